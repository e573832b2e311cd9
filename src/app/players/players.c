#include "app/players/players.h"

#include "app/gomocup/external.h"
#include "app/os/words.h"
#include "app/players/auto.h"

#include <ttt/notation.h>

#include <math.h>
#include <string.h>

static const char ANY_PROGRAM[] = ENGINE_PREFIX; /* as a record has it */
static const char HUMAN_PREFIX[] = "human:";

const player_id NAMELESS_HUMAN = {PLAYER_HUMAN, "human", ""};

/* A level goes by the first of its names. */
static const struct {
    const char *word;
    int level;
    ttt_status (*make)(ttt_strategy *out); /* for one that is not on the ladder */
} BUILT_IN[] = {
    {"easy", TTT_EASY_LEVEL, NULL},
    {"medium", TTT_MEDIUM_LEVEL, NULL},
    {"hard", TTT_LEVELS, NULL},
    {"level1", 1, NULL},
    {"level2", 2, NULL},
    {"level3", 3, NULL},
    {"level4", 4, NULL},
    {"level5", 5, NULL},
    {"level6", 6, NULL},
    {"level7", 7, NULL},
    {"level8", 8, NULL},
    {"level9", 9, NULL},
    {"level10", 10, NULL},
    {"auto", 0, ttt_strategy_hard},
    {"first", 0, ttt_strategy_first},
    {"random", 0, ttt_strategy_random},
};

enum { BUILT_IN_COUNT = sizeof BUILT_IN / sizeof *BUILT_IN };

static int row_of(const char *word) {
    int row = 0;
    while (row < BUILT_IN_COUNT && strcmp(word, BUILT_IN[row].word) != 0)
        row++;
    return row;
}

const char *player_word_at(int index) {
    return index < BUILT_IN_COUNT ? BUILT_IN[index].word : NULL;
}

bool player_set_name(player_id *person, const char *name, message *why) {
    char checked[NAME_CAPACITY];
    name += strspn(name, " ");
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    if (length >= NAME_CAPACITY)
        return fail(why, "the name '%.20s...' is too long: the most is %d bytes", name,
                    NAME_CAPACITY - 1);
    if (!ttt_printable(checked, sizeof checked, name, length))
        return fail(why, "the name '%s' must be UTF-8 text, with no control characters", name);
    memcpy(person->name, checked, length + 1);
    return true;
}

bool player_parse(const char *text, player_id *out, message *why) {
    *out = NAMELESS_HUMAN;
    if (strcmp(text, out->word) == 0)
        return true;
    if (starts_with(text, HUMAN_PREFIX))
        return player_set_name(out, text + strlen(HUMAN_PREFIX), why) &&
               (out->name[0] || fail(why, "a name must follow, as in %sAnn", HUMAN_PREFIX));
    if (names_program(text))
        return program_parse(text, out, why);
    if (row_of(text) < BUILT_IN_COUNT) {
        *out = (player_id){PLAYER_BUILT_IN, BUILT_IN[row_of(text)].word, ""};
        return true;
    }
    *why = say("there is no player '%s'; choose human, human:NAME, level1 to level%d,", text,
               TTT_LEVELS);
    for (int row = 0; row < BUILT_IN_COUNT; row++)
        if (!starts_with(BUILT_IN[row].word, "level"))
            say_more(why, " %s,", BUILT_IN[row].word);
    say_more(why, " %sFILE or %sCOMMAND", PLUGIN_PREFIX, ENGINE_PREFIX);
    return false;
}

player_id player_at_level(int level) {
    int row = 0;
    while (BUILT_IN[row].level != clamp(level, 1, TTT_LEVELS))
        row++;
    return (player_id){PLAYER_BUILT_IN, BUILT_IN[row].word, ""};
}

int player_level(const player_id *who) {
    return who->kind == PLAYER_BUILT_IN ? BUILT_IN[row_of(who->word)].level : 0;
}

bool is_auto(const player_id *who) {
    return who->kind == PLAYER_BUILT_IN && strcmp(who->word, "auto") == 0;
}

const char *player_label(const player_id *who) {
    return who->name[0] ? who->name : who->word;
}

bool same_player(const player_id *a, const player_id *b) {
    if (player_level(a) > 0)
        return player_level(a) == player_level(b);
    return a->kind == b->kind && (!is_computer(a) || strcmp(a->word, b->word) == 0);
}

static ttt_text name_text(side_id side) {
    return side == SIDE_X ? TTT_TEXT_PLAYER_X : TTT_TEXT_PLAYER_O;
}

/* The word of the player that a record's name stands for. */
static const char *word_for(const char *name) {
    if (starts_with(name, ENGINE_PREFIX) || starts_with(name, PLUGIN_PREFIX))
        return ANY_PROGRAM;
    return row_of(name) < BUILT_IN_COUNT ? BUILT_IN[row_of(name)].word : NAMELESS_HUMAN.word;
}

void players_to_record(const player_id who[SIDES], bool keeps_names, ttt_tree *tree) {
    const char *words[SIDES];
    bool names_say = true;
    for (side_id side = SIDE_X; side < SIDES; side++) {
        if (!keeps_names)
            ttt_tree_set_text(tree, TTT_ROOT, name_text(side),
                              say("%s", player_label(&who[side])).text);
        words[side] = is_external(&who[side])   ? ANY_PROGRAM
                      : is_computer(&who[side]) ? word_for(who[side].word)
                                                : NAMELESS_HUMAN.word;
        names_say &=
            strcmp(word_for(ttt_tree_text(tree, TTT_ROOT, name_text(side))), words[side]) == 0;
    }
    ttt_tree_set_text(tree, TTT_ROOT, TTT_TEXT_SEATS,
                      names_say ? "" : say("%s %s", words[SIDE_X], words[SIDE_O]).text);
}

bool player_from_record(const ttt_tree *tree, side_id side, player_id *out) {
    const char *name = ttt_tree_text(tree, TTT_ROOT, name_text(side));
    const char *seats = ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SEATS);
    const char *space = strchr(seats, ' ');
    const char *word = word_for(!space           ? name
                                : side == SIDE_O ? space + 1
                                                 : say("%.*s", (int)(space - seats), seats).text);
    message unused;
    if (word == ANY_PROGRAM)
        *out = player_at_level(TTT_LEVELS);
    else if (player_parse(word, out, &unused) && out->kind == PLAYER_HUMAN &&
             strcmp(name, word) != 0)
        player_set_name(out, name, &unused);
    return word != ANY_PROGRAM;
}

bool player_open(player *out, const player_id *who, const limits *allowed, message *why) {
    *out = (player){.id = *who, .level = follower_at_first().level};
    ttt_status status = TTT_OK;
    if (is_external(who))
        status = program_open(&out->strategy, who, allowed, false);
    else if (player_level(who) == TTT_LEVELS)
        status = ttt_strategy_hard_on(&out->strategy, allowed->threads);
    else if (player_level(who) > 0)
        status = ttt_strategy_level(&out->strategy, player_level(who));
    else if (who->kind == PLAYER_BUILT_IN)
        status = BUILT_IN[row_of(who->word)].make(&out->strategy);
    return status == TTT_OK || fail(why, "%s: %s", who->word, ttt_status_message(status));
}

bool player_admit(const player *self, const ttt_game *game, message *why) {
    return !is_external(&self->id) || external_admit(&self->strategy, game, why) ||
           fail(why, "%s %s", self->id.word, why->text);
}

ttt_request player_request(const player_id *who, const limits *allowed, int game_number, int ply) {
    uint64_t seed = allowed->seed;
    ttt_random_below(&seed, 1); /* stirs it, so that neighbouring seeds share no moves */
    return (ttt_request){.time_ms = is_external(who) ? allowed->engine_time_ms : allowed->time_ms,
                         .nodes = allowed->nodes,
                         .memory = allowed->memory,
                         .seed = seed + (uint64_t)game_number * TTT_MAX_CELLS + (uint64_t)ply};
}

static ttt_status play_opening(const player *self, const ttt_game *game, swap2_stage stage,
                               ttt_request request, swap2_answer *answer, ttt_report *report) {
    enum { NODES_A_LEVEL = 3000 };
    if (self->id.kind == PLAYER_ENGINE)
        return external_swap2(&self->strategy, game, &request, answer, report);
    const double level = is_auto(&self->id) ? self->level : player_level(&self->id);
    if (level < TTT_LEVELS)
        request.nodes = 1 + (uint64_t)(NODES_A_LEVEL * level);
    return swap2_think(stage, game, &request, answer);
}

ttt_status player_act(const player *self, const ttt_game *game, swap2_stage stage,
                      const ttt_request *request, swap2_answer *answer, message *why) {
    ttt_report report = {0};
    ttt_status status = TTT_OK;
    if (stage == SWAP2_OVER) {
        if (is_auto(&self->id))
            ttt_strategy_set_level(&self->strategy, fmax(1, fmin(self->level, TTT_LEVELS)));
        status = ttt_strategy_choose(&self->strategy, game, request, &report);
        const bool must_foul =
            !is_external(&self->id) && ttt_game_foul(game, report.move) != TTT_NO_FOUL;
        *answer = (swap2_answer){PLACES_MARKS, 1, {must_foul ? ttt_pass() : report.move}};
    } else if ((status = play_opening(self, game, stage, *request, answer, &report)) == TTT_OK &&
               !swap2_allows(stage, game, answer)) {
        fail(why, "%s gave an answer that swap2 does not allow", self->id.word);
        return TTT_FAILED;
    }
    if (report.problem.text[0])
        fail(why, "%s %s", self->id.word, report.problem.text);
    else if (status != TTT_OK)
        fail(why, "%s cannot move: %s", self->id.word, ttt_status_message(status));
    return status;
}
