#include "app/players/players.h"

#include "app/gomocup/external.h"
#include "app/os/command_line.h"

#include <string.h>

static const char ENGINE_PREFIX[] = "engine:";

/* A new strategy needs a row here and nothing else. */
static const struct {
    const char *name;
    ttt_status (*make)(ttt_strategy *out);
} PLAYERS[] = {
    {HUMAN, NULL},
    {"first", ttt_strategy_first},
    {"random", ttt_strategy_random},
    {"easy", ttt_strategy_easy},
    {"medium", ttt_strategy_medium},
    {HARD, ttt_strategy_hard},
};

enum { PLAYER_COUNT = sizeof PLAYERS / sizeof *PLAYERS };

static int row_of(const char *name) {
    int row = 0;
    while (row < PLAYER_COUNT && strcmp(name, PLAYERS[row].name) != 0)
        row++;
    return row;
}

const char *player_name_at(int index) {
    return index < PLAYER_COUNT ? PLAYERS[index].name : NULL;
}

const char *player_name_find(const char *name) {
    return player_name_at(row_of(name));
}

bool is_human(const char *name) {
    return strcmp(name, HUMAN) == 0;
}

bool is_engine(const char *name) {
    return strncmp(name, ENGINE_PREFIX, strlen(ENGINE_PREFIX)) == 0;
}

bool player_name_check(const char *name, message *why) {
    if (is_engine(name)) {
        command_line command;
        return command_line_split(&command, name + strlen(ENGINE_PREFIX), why) ||
               fail(why, "player '%s': %s", name, why->text);
    }
    if (player_name_find(name))
        return true;
    *why = say("there is no player '%s'; choose", name);
    for (int row = 0; row < PLAYER_COUNT; row++)
        say_more(why, " %s,", PLAYERS[row].name);
    say_more(why, " or %sCOMMAND", ENGINE_PREFIX);
    return false;
}

bool player_open(player *out, const char *name, const limits *allowed, message *why) {
    *out = (player){.name = name};
    if (!player_name_check(name, why))
        return false;
    if (is_engine(name))
        return external_open(&out->strategy, name + strlen(ENGINE_PREFIX), allowed->grace_ms, why);
    const ttt_status status = is_human(name) ? TTT_OK : PLAYERS[row_of(name)].make(&out->strategy);
    return status == TTT_OK || fail(why, "%s: %s", name, ttt_status_message(status));
}

bool player_admit(const player *self, ttt_rules rules, message *why) {
    return !is_engine(self->name) || external_admit(&self->strategy, rules, why) ||
           fail(why, "%s %s", self->name, why->text);
}

ttt_request player_request(const char *name, const limits *allowed, int game_number, int ply) {
    uint64_t seed = allowed->seed;
    ttt_random_below(&seed, 1); /* stirs it, so that neighbouring seeds share no moves */
    return (ttt_request){.time_ms = is_engine(name) ? allowed->engine_time_ms : allowed->time_ms,
                         .nodes = allowed->nodes,
                         .memory = allowed->memory,
                         .seed = seed + (uint64_t)game_number * TTT_MAX_CELLS + (uint64_t)ply};
}

message player_failure(const char *name, ttt_status status, const ttt_report *report) {
    if (status == TTT_FAILED)
        return say("%s %s", name, report->problem.text);
    return say("%s cannot move: %s", name, ttt_status_message(status));
}

size_t table_memory(size_t bytes) {
    const size_t rest_of_program = 8 << 20;
    return bytes > 2 * rest_of_program ? bytes - rest_of_program : bytes / 4 + 1;
}
