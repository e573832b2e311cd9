#include "cli/arguments.h"

#include "app/os/words.h"
#include "app/peer/address.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_GRACE_MS = 3000, DEFAULT_MEGABYTES = 112, MOST_USUAL_THREADS = 4 };

static message name_of(option_id id) {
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

/* Finds `value` among `words`, which have a space between them, or says what it may be. */
static bool read_word(option_id id, const char *value, const char *words, uint64_t *index,
                      message *why) {
    message choices = {0};
    for (*index = 0; *words; ++*index) {
        const size_t length = strcspn(words, " ");
        if (strlen(value) == length &&
            (id == OPTION_SIDE ? strncasecmp : strncmp)(value, words, length) == 0)
            return true;
        say_more(&choices, "%s%.*s",
                 *index == 0     ? ""
                 : words[length] ? ", "
                                 : " or ",
                 (int)length, words);
        words += length + (words[length] == ' ');
    }
    return fail(why, "bad %s '%s': choose %s", name_of(id).text, value, choices.text);
}

static bool read_value(arguments *out, option_id id, const char *value, message *why) {
    player_id person;
    switch (id) {
    case OPTION_SIZE:
        return read_size(out, value, why);
    case OPTION_X:
    case OPTION_O:
        return player_parse(value, &out->setup.players[id == OPTION_X ? SEAT_X : SEAT_O], why);
    case OPTION_NAME:
        return player_set_name(&person, value, why);
    case OPTION_LISTEN:
        return address_check(value, true, why);
    case OPTION_RULE:
        return ttt_rule_parse(value, &out->setup.rule) ||
               fail(why, "bad --rule '%s': choose %s", value, OPTION_TABLE[id].summary);
    case OPTION_LOAD:
    case OPTION_POSITION:
        return !out->given[id] ||
               fail(why, "two games to start from, '%s' and '%s': give one", out->given[id], value);
    default:
        return !OPTION_TABLE[id].words ||
               read_word(id, value, OPTION_TABLE[id].words, &out->numbers[id], why);
    }
}

static bool set_option(arguments *out, option_id id, const char *value, message *why) {
    const option_info *option = &OPTION_TABLE[id];
    if (option->value && value[0] == '\0' && id != OPTION_MOVES)
        return fail(why, "%s needs a value: %s", name_of(id).text, option->summary);
    if (option->most > 0 && !read_number(value, option->least, option->most, &out->numbers[id]))
        return id == OPTION_WIN
                   ? fail(why, "bad -k '%s': K is 1 to the longer side of the board", value)
                   : fail(why, "bad %s '%s': give a whole number from %" PRIu64 " to %" PRIu64,
                          name_of(id).text, value, option->least, option->most);
    if (!read_value(out, id, value, why))
        return false;
    out->given[id] = value;
    return true;
}

static bool take_command(arguments *out, const char *word) {
    for (int id = 0; id < COMMANDS; id++)
        if (strcmp(strcmp(word, "analyze") == 0 ? "analyse" : word, COMMAND_TABLE[id].name) == 0) {
            out->command = (command_id)id;
            out->has_command = true;
            return true;
        }
    return false;
}

static bool looks_like_size(const char *word) {
    return word[0] == '\0' || strchr("0123456789+-", word[0]);
}

static bool take_operand(arguments *out, const char *word, message *why) {
    if (out->command == COMMAND_REVIEW)
        return set_option(out, OPTION_LOAD, word, why);
    if (out->command == COMMAND_JOIN && !out->operands[1]) {
        out->operands[out->operands[0] != NULL] = word;
        return out->operands[1] || address_check(word, false, why);
    }
    if (looks_like_size(word) && out->command != COMMAND_JOIN)
        return set_option(out, OPTION_SIZE, word, why);
    if (out->command == COMMAND_MATCH && !out->given[OPTION_O])
        return set_option(out, out->given[OPTION_X] ? OPTION_O : OPTION_X, word, why);
    if (out->command != COMMAND_PLAY)
        return fail(why, "unexpected '%s'; usage: tictactoe %s %s", word,
                    COMMAND_TABLE[out->command].name, COMMAND_TABLE[out->command].operands);
    *why =
        say("'%s' is neither a size (1 to %d, or such as 4x6) nor a command (", word, TTT_MAX_SIDE);
    for (int id = COMMAND_PLAY + 1; id < COMMANDS; id++)
        say_more(why, "%s%s", COMMAND_TABLE[id].name, id + 1 < COMMANDS ? ", " : "); see --help");
    return false;
}

static bool check_combination(arguments *asked, message *why) {
    const char *const *given = asked->given;
    const char *command = COMMAND_TABLE[asked->command].name;
    for (int id = 0; id < OPTIONS; id++) {
        const bool operand = asked->command == COMMAND_MATCH && (id == OPTION_X || id == OPTION_O);
        if (given[id] && !operand && !(OPTION_TABLE[id].commands & 1U << asked->command))
            return fail(why, "%s does not take %s; `tictactoe %s --help` lists what it does",
                        command, name_of((option_id)id).text, command);
    }
    if (!!given[OPTION_POSITION] + !!given[OPTION_LOAD] + !!given[OPTION_RESUME] > 1)
        return fail(why, "give only one of --position, --load and --resume");
    if (asked->command == COMMAND_REVIEW && !given[OPTION_LOAD])
        return fail(why, "review needs a FILE: a record such as SGF, or - for standard input");
    if (given[OPTION_GAME] && !given[OPTION_LOAD])
        return fail(why, "--game picks from a record, so it needs --load FILE");
    if (given[OPTION_FORMAT] &&
        !read_word(OPTION_FORMAT, given[OPTION_FORMAT], COMMAND_TABLE[asked->command].formats,
                   &asked->numbers[OPTION_FORMAT], why))
        return false;
    if (asked->command == COMMAND_JOIN && !asked->operands[1])
        return fail(why, "join needs ADDRESS:PORT and CODE, as the host shows them");
    if (given[OPTION_OPENING] && given[OPTION_OPENINGS])
        return fail(why, "give only one of --opening and --openings");
    const bool plays = asked->command == COMMAND_PLAY || asked->command == COMMAND_HOST ||
                       asked->command == COMMAND_MATCH;
    if (plays && given[OPTION_LOAD] && strcmp(given[OPTION_LOAD], "-") == 0)
        return fail(why, "--load - is for show, solve, analyse and review; %s needs a file",
                    command);
    if (asked->command == COMMAND_MATCH &&
        !(is_computer(&asked->setup.players[SEAT_X]) && is_computer(&asked->setup.players[SEAT_O])))
        return fail(why, "match needs two computer players, as in `match hard easy`");
    return true;
}

/* getopt_long gives a long option as FIRST_LONG and its id, a short one as its letter. */
enum { OPERAND = 1, FIRST_LONG = 256 };

static bool take_option(arguments *out, int found, const char *word, message *why) {
    const int code = found == '?' || found == ':' ? optopt : found;
    option_id id = code >= FIRST_LONG ? (option_id)(code - FIRST_LONG) : OPTION_SIZE;
    while (code < FIRST_LONG && id < OPTIONS && (code == 0 || OPTION_TABLE[id].letter != code))
        id++;
    if (id == OPTIONS) /* a negative number is a bad size */
        return isdigit(code) ? take_operand(out, word, why)
                             : fail(why, "unknown option '%s'; --help lists the options", word);
    if (found == '?')
        return fail(why, "'%s': %s takes no value", word, name_of(id).text);
    if (found == ':')
        return fail(why, "%s needs a value: %s", name_of(id).text, OPTION_TABLE[id].summary);
    return set_option(out, id, optarg ? optarg : "", why);
}

bool arguments_parse(arguments *out, command_id usual, int count, char **words, message *why) {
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
    *out = (arguments){.command = usual};
    for (int found = 0, at = 1; at < count; at = optind) {
        found = found < 0 ? found : getopt_long(count, words, letters.text, long_forms, NULL);
        if (found < 0 && optind == at) /* after --, all are operands */
            optind++;
        else if (found < 0)
            continue;
        if (found > OPERAND ? !take_option(out, found, words[at], why)
                            : (out->has_command || !take_command(out, words[at])) &&
                                  !take_operand(out, words[at], why))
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

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 44;
}

/* A node limit is for results that repeat, which they do only on one thread. */
static int usual_threads(const arguments *asked) {
    const command_id command = asked->command;
    const bool studies =
        command == COMMAND_SOLVE || command == COMMAND_ANALYSE || command == COMMAND_REVIEW;
    return studies && !asked->given[OPTION_NODES]
               ? clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_USUAL_THREADS)
               : 1;
}

limits arguments_limits(const arguments *asked, int default_ms, size_t solvers) {
    const int time_ms = argument_or(asked, OPTION_TIME, default_ms);
    const size_t bytes = (size_t)argument_or(asked, OPTION_MEMORY, DEFAULT_MEGABYTES) << 20;
    const int threads = argument_or(asked, OPTION_THREADS, usual_threads(asked));
    return (limits){.threads = threads,
                    .time_ms = time_ms,
                    .engine_time_ms = argument_or(asked, OPTION_ENGINE_TIME, time_ms),
                    .grace_ms = argument_or(asked, OPTION_GRACE, DEFAULT_GRACE_MS),
                    .nodes = asked->numbers[OPTION_NODES],
                    .seed = asked->given[OPTION_SEED] ? asked->numbers[OPTION_SEED] : fresh_seed(),
                    .memory = table_memory(bytes / solvers, threads)};
}
