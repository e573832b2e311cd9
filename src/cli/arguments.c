/* Reads the command line, and checks it against the tables of commands and options. */
#include "cli/commands.h"

#include "app/os/system.h"
#include "app/os/words.h"
#include "app/peer/address.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { DEFAULT_GRACE_MS = 3000, DEFAULT_MEGABYTES = 112, MOST_USUAL_THREADS = 4 };
enum { MOST_MEGABYTES = sizeof(size_t) > 4 ? 1 << 20 : 2047 };

const option_info OPTION_TABLE[OPTIONS] = {
#define OPTION(id, ...) {__VA_ARGS__},
#include "cli/options.inc"
};

static message flag_of(option_id id) {
    const option_info *option = &OPTION_TABLE[id];
    return option->letter && id != OPTION_SIZE ? say("-%c", option->letter)
                                               : say("--%s", option->name);
}

static bool read_size(arguments *out, const char *text, message *why) {
    const ttt_rules before = out->setup.rules;
    return setup_read_size(&out->setup, text, why) &&
           (before.rows == 0 || same_rules(before, out->setup.rules) ||
            fail(why, "two sizes, '%s' and '%s': give one", out->given[OPTION_SIZE], text));
}

/* The option gets the word as `words` spells it. */
static bool read_word(arguments *out, option_id id, const char *const *words, message *why) {
    const int index = word_index(out->given[id], words);
    if (index < 0)
        return refuse_word(flag_of(id).text, out->given[id], words, why);
    out->numbers[id] = (uint64_t)index;
    out->given[id] = words[index];
    return true;
}

static bool read_value(arguments *out, option_id id, const char *value, message *why) {
    player_id person;
    switch (id) {
    case OPTION_SIZE:
        return read_size(out, value, why);
    case OPTION_X:
    case OPTION_O:
        return player_parse(value, &out->setup.players[id == OPTION_X ? SIDE_X : SIDE_O], why);
    case OPTION_NAME:
        return player_set_name(&person, value, why);
    case OPTION_CLOCK:
        return time_control_read(value, &out->setup.clock, why);
    case OPTION_LISTEN:
        return address_check(value, true, why);
    case OPTION_RULE:
        return ttt_rule_parse(value, &out->setup.rule) ||
               fail(why, "bad --rule '%s': choose %s", value, OPTION_TABLE[id].summary);
    case OPTION_VARIANT:
        out->setup.variant = ttt_variant_find(value);
        return !out->given[id] || ttt_variant_find(out->given[id]) == out->setup.variant ||
               fail(why, "two games, %s and %s: give one", out->given[id], value);
    case OPTION_LOAD:
    case OPTION_POSITION:
        return !out->given[id] ||
               fail(why, "two games to start from, '%s' and '%s': give one", out->given[id], value);
    default:
        return true;
    }
}

static bool set_option(arguments *out, option_id id, const char *value, message *why) {
    const option_info *option = &OPTION_TABLE[id];
    if (option->value && value[0] == '\0' && id != OPTION_MOVES)
        return fail(why, "%s needs a value: %s", flag_of(id).text, option->summary);
    if (option->most > 0 && !read_number(value, option->least, option->most, &out->numbers[id]))
        return id == OPTION_WIN
                   ? fail(why, "bad -k '%s': K is 1 to the longer side of the board", value)
                   : fail(why, "bad %s '%s': give a whole number from %" PRIu64 " to %" PRIu64,
                          flag_of(id).text, value, option->least, option->most);
    if (!read_value(out, id, value, why))
        return false;
    out->given[id] = value;
    return !option->words || read_word(out, id, option->words, why);
}

static const command_info *command_named(const char *word) {
    const char *name = strcmp(word, "analyze") == 0 ? "analyse" : word;
    for (const command_info *info = COMMAND_TABLE; info->name; info++)
        if (strcmp(name, info->name) == 0)
            return info;
    return NULL;
}

/* Tournament managers start an engine by this name, and without arguments. */
static bool is_engine_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return strncmp(slash ? slash + 1 : path, "pbrain-", strlen("pbrain-")) == 0;
}

static bool looks_like_size(const char *word) {
    return word[0] == '\0' || strchr("0123456789+-", word[0]);
}

/* A word that is surely meant as a file, even if there is none such. A position has dots too. */
static bool looks_like_file(const char *word) {
    const char *dot = strrchr(word, '.');
    player_id who;
    if (setup_read_size(&(game_setup){0}, word, &(message){0}) ||
        player_parse(word, &who, &(message){0}))
        return false;
    return is_stdin(word) || access(word, F_OK) == 0 ||
           (dot && isalpha((unsigned char)dot[1]) && !strchr("XxOo", dot[1]));
}

/* The option that a word will do for: help, or a game's name. OPTIONS if there is none. */
static option_id option_meant(const char *word) {
    ttt_rule rule;
    if (ttt_variant_find(word) > 0)
        return OPTION_VARIANT;
    if (strcasecmp(word, "gomoku") == 0)
        return OPTION_GOMOKU;
    if (isalpha((unsigned char)word[0]) && ttt_rule_parse(word, &rule) && ttt_rule_k(rule) != 0)
        return OPTION_RULE;
    return strcmp(word, "help") == 0 ? OPTION_HELP : OPTIONS;
}

static bool take_contestant(arguments *out, const char *word, message *why) {
    player_id who;
    if (!out->given[OPTION_O])
        return set_option(out, out->given[OPTION_X] ? OPTION_O : OPTION_X, word, why);
    if (out->further_count == MOST_CONTESTANTS - SEATS)
        return fail(why, "a match has at most %d players", MOST_CONTESTANTS);
    out->further_players[out->further_count++] = word;
    return player_parse(word, &who, why) &&
           (is_computer(&who) || fail(why, "match takes only computer players, not %s", word));
}

static bool take_operand(arguments *out, const char *word, message *why) {
    if (!out->has_command && command_named(word)) {
        out->command = command_named(word);
        out->has_command = true;
        return true;
    }
    const option_id meant = option_meant(word);
    if (out->command->id == REVIEW && (meant == OPTIONS || access(word, F_OK) == 0))
        return set_option(out, OPTION_LOAD, word, why);
    if (out->command->id == JOIN && !out->operands[1]) {
        out->operands[out->operands[0] != NULL] = word;
        return out->operands[1] || address_check(word, false, why);
    }
    if (out->command->id & (LEARN | VERIFY) && !out->operands[0] && meant != OPTION_HELP) {
        out->operands[0] = word;
        return true;
    }
    if (meant != OPTIONS)
        return set_option(out, meant, word, why);
    if (out->command->id & ON_A_GAME && looks_like_file(word))
        return set_option(out, OPTION_LOAD, word, why);
    if (looks_like_size(word) && out->command->id != JOIN &&
        !player_parse(word, &(player_id){0}, &(message){0}))
        return set_option(out, OPTION_SIZE, word, why);
    if (out->command->id == MATCH)
        return take_contestant(out, word, why);
    if (out->command->id != PLAY)
        return fail(why, "unexpected '%s'; usage: tictactoe %s %s", word, out->command->name,
                    out->command->operands);
    if (names_program(word))
        return fail(why, "'%s' is a player: to play against it, put -O before it", word);
    *why = say("'%s' is not a size (1 to %d, or such as 4x6), a file, a game (gomoku, renju, %s) "
               "or a command (",
               word, TTT_MAX_SIDE, variant_names("", ", ").text);
    for (const command_info *info = COMMAND_TABLE + 1; info->name; info++)
        say_more(why, "%s%s", info->name, info[1].name ? ", " : "); see --help");
    return false;
}

static bool check_match(const arguments *asked, message *why) {
    const int most_games = (int)OPTION_TABLE[OPTION_GAMES].most;
    if (!is_computer(&asked->setup.players[SIDE_X]) || !is_computer(&asked->setup.players[SIDE_O]))
        return fail(why, "match needs two computer players or more, as in `match hard easy`");
    if (asked->given[OPTION_SPRT] && asked->further_count > 0)
        return fail(why, "--sprt compares two players, and there are %d",
                    SEATS + asked->further_count);
    return argument_or(asked, OPTION_GAMES, 1) <=
               most_games / pairs_among(SEATS + asked->further_count) ||
           fail(why, "--games for every pair would make over %d games in all", most_games);
}

static bool check_combination(arguments *asked, message *why) {
    const char *const *given = asked->given;
    const char *name = asked->command->name;
    for (int id = 0; id < OPTIONS; id++) {
        const bool operand = asked->command->id == MATCH && (id == OPTION_X || id == OPTION_O);
        if (given[id] && !operand && !(OPTION_TABLE[id].commands & asked->command->id))
            return fail(why, "%s does not take %s; `tictactoe %s --help` lists what it does", name,
                        id == OPTION_VARIANT ? given[id] : flag_of((option_id)id).text, name);
    }
    if (!!given[OPTION_POSITION] + !!given[OPTION_LOAD] + !!given[OPTION_RESUME] > 1)
        return fail(why, "give only one of --position, --load and --resume");
    if (asked->command->id == REVIEW && !given[OPTION_LOAD])
        return fail(why, "review needs a FILE: a record such as SGF, or - for standard input");
    if (given[OPTION_TURN] && !given[OPTION_POSITION])
        return fail(why, "--turn says who moves in a position, so it needs --position POS");
    if (given[OPTION_GAME] && !given[OPTION_LOAD])
        return fail(why, "--game picks from a record, so it needs --load FILE");
    if (given[OPTION_FORMAT] && !read_word(asked, OPTION_FORMAT, asked->command->formats, why))
        return false;
    if (asked->command->id == JOIN && !asked->operands[1])
        return fail(why, "join needs ADDRESS:PORT and CODE, as the host shows them");
    if (given[OPTION_LIST] && (asked->operands[0] || given[OPTION_FORMAT]))
        return fail(why, "--list names every lesson, so it takes no lesson and no --format");
    if (asked->command->id == LEARN && given[OPTION_FORMAT] && !asked->operands[0])
        return fail(why, "--format prints one lesson, so name it; --list has the names");
    if (given[OPTION_OPENING] && given[OPTION_OPENINGS])
        return fail(why, "give only one of --opening and --openings");
    if (given[OPTION_VARIANT] && given[OPTION_GOMOKU])
        return fail(why, "two games, %s and gomoku: give one", given[OPTION_VARIANT]);
    if (asked->command->id == VERIFY && !asked->operands[0])
        return fail(why, "verify needs a FILE, as `solve --proof FILE` writes it");
    if (given[OPTION_PROOF] && (given[OPTION_EACH] || given[OPTION_ALL] || given[OPTION_SHORTEST]))
        return fail(why, "--proof is of one win, so it takes no --each, --all or --shortest");
    if (is_stdin(given[OPTION_PROOF]))
        return fail(why, "--proof needs a file, in which to keep its work");
    if (given[OPTION_EACH] && given[OPTION_ALL])
        return fail(why, "give only one of --each and --all");
    if (is_stdin(given[OPTION_EACH]) && is_stdin(given[OPTION_LOAD]))
        return fail(why, "only one of --each and --load can read standard input");
    if (asked->command->id & (PLAY | HOST | MATCH) && is_stdin(given[OPTION_LOAD]))
        return fail(why, "--load - is for show, solve, analyse and review; %s needs a file", name);
    return asked->command->id != MATCH || check_match(asked, why);
}

/* getopt_long gives a long option as FIRST_LONG and its id, a short one as its letter. */
enum { OPERAND = 1, FIRST_LONG = 256 };

static bool take_option(arguments *out, int found, const char *word, message *why) {
    const int code = found == '?' || found == ':' ? optopt : found;
    option_id id = code >= FIRST_LONG ? (option_id)(code - FIRST_LONG) : OPTION_SIZE;
    while (code < FIRST_LONG && id < OPTIONS && (code == 0 || OPTION_TABLE[id].letter != code))
        id++;
    if (id == OPTIONS && word[1] == '-' && ttt_variant_find(word + 2) > 0)
        return set_option(out, OPTION_VARIANT, word + 2, why);
    if (id == OPTIONS) /* a negative number is a bad size */
        return isdigit(code) ? take_operand(out, word, why)
                             : fail(why, "unknown option '%s'; --help lists the options", word);
    if (found == '?')
        return fail(why, "'%s': %s takes no value", word, flag_of(id).text);
    if (found == ':')
        return fail(why, "%s needs a value: %s", flag_of(id).text, OPTION_TABLE[id].summary);
    return set_option(out, id, optarg ? optarg : "", why);
}

bool arguments_parse(arguments *out, int count, char **words, message *why) {
    struct option long_forms[OPTIONS + 1] = {0};
    struct option *next = long_forms;
    message letters = say("-:");
    for (int id = 0; id < OPTIONS; id++) {
        const option_info *option = &OPTION_TABLE[id];
        if (option->name)
            *next++ = (struct option){option->name, option->value != NULL, NULL, FIRST_LONG + id};
        if (option->letter)
            say_more(&letters, "%c%s", option->letter, option->value ? ":" : "");
    }
    *out = (arguments){.command = count > 0 && is_engine_name(words[0]) ? command_named("engine")
                                                                        : COMMAND_TABLE};
    for (int found = 0, at = 1; at < count; at = optind) {
        found = found < 0 ? found : getopt_long(count, words, letters.text, long_forms, NULL);
        if (found < 0 && optind == at) /* after --, all are operands */
            optind++;
        else if (found < 0)
            continue;
        if (found > OPERAND ? !take_option(out, found, words[at], why)
                            : !take_operand(out, words[at], why))
            return false;
        if (out->given[OPTION_VERSION] || out->given[OPTION_HELP_ALL] ||
            (out->given[OPTION_HELP] && out->has_command))
            return true;
    }
    out->setup.rules.k = argument_or(out, OPTION_WIN, 0);
    out->setup.is_gomoku = out->given[OPTION_GOMOKU];
    return out->given[OPTION_HELP] || check_combination(out, why);
}

int argument_or(const arguments *asked, option_id option, int otherwise) {
    return asked->given[option] ? (int)asked->numbers[option] : otherwise;
}

puzzle_wish arguments_puzzle(const arguments *asked) {
    return (puzzle_wish){argument_or(asked, OPTION_WIN_IN, 0), asked->given[OPTION_KIND],
                         (ttt_puzzle_kind)argument_or(asked, OPTION_KIND, TTT_PUZZLE_WIN)};
}

/* A node limit is for results that repeat, which they do only on one thread. */
static int usual_threads(const arguments *asked) {
    return asked->command->id & (SOLVE | ANALYSE | REVIEW) && !asked->given[OPTION_NODES]
               ? clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_USUAL_THREADS)
               : 1;
}

/* How much of `bytes`, a limit on the whole program, is left for the tables. Never 0. */
static size_t table_memory(size_t bytes, int threads) {
    const size_t rest_of_program = (size_t)(4 + 4 * threads) << 20;
    return bytes > 2 * rest_of_program ? bytes - rest_of_program : bytes / 4 + 1;
}

limits arguments_limits(const arguments *asked, int default_ms, size_t solvers) {
    const int time_ms = argument_or(asked, OPTION_TIME, default_ms);
    const size_t bytes = (size_t)argument_or(asked, OPTION_MEMORY, DEFAULT_MEGABYTES) << 20;
    const int threads = argument_or(asked, OPTION_THREADS, usual_threads(asked));
    const uint64_t fresh_seed = (uint64_t)date_now() ^ (uint64_t)getpid() << 44;
    return (limits){.threads = threads,
                    .time_ms = time_ms,
                    .engine_time_ms = argument_or(asked, OPTION_ENGINE_TIME, time_ms),
                    .grace_ms = argument_or(asked, OPTION_GRACE, DEFAULT_GRACE_MS),
                    .nodes = asked->numbers[OPTION_NODES],
                    .seed = asked->given[OPTION_SEED] ? asked->numbers[OPTION_SEED] : fresh_seed,
                    .memory = table_memory(bytes / solvers, threads)};
}
