/* Who can play: the table of player names, and what a computer may spend on a move. */
#ifndef TTT_APP_PLAYERS_PLAYERS_H
#define TTT_APP_PLAYERS_PLAYERS_H

#include "app/os/message.h"

#include <ttt/strategy.h>

#define HUMAN "human"
#define HARD "hard"

/** The two sides, as indexes. */
typedef enum { SEAT_X, SEAT_O, SEATS } seat;

typedef struct {
    int time_ms;
    int engine_time_ms; /* for external engines */
    int grace_ms;
    uint64_t nodes; /* 0 to go by time */
    uint64_t seed;
    size_t memory; /* for the tables of one solver; 0 is the library's default */
} limits;

typedef struct {
    const char *name;      /* not owned */
    ttt_strategy strategy; /* zeroed for a human */
} player;

/** The seat of a side. */
static inline seat seat_of(ttt_mark side) {
    return side == TTT_X ? SEAT_X : SEAT_O;
}

/** The side of a seat. */
static inline ttt_mark side_at(seat place) {
    return place == SEAT_X ? TTT_X : TTT_O;
}

/** The built-in name at `index` of the table, or NULL past its end. */
const char *player_name_at(int index);

/** The table's own copy of a built-in name, or NULL. */
const char *player_name_find(const char *name);

/** Whether `name` is a built-in player or a well-formed engine:COMMAND. */
bool player_name_check(const char *name, message *why);

/** Whether `name` is that of a person at the keyboard. */
bool is_human(const char *name);

/** Whether `name` is engine:COMMAND. */
bool is_engine(const char *name);

/** Makes the player that `name` stands for. */
bool player_open(player *out, const char *name, const limits *allowed, message *why);

/** Whether the player can play by `rules`. Only an external engine can fail, or take time. */
bool player_admit(const player *self, ttt_rules rules, message *why);

/** The request for one move. Its seed depends only on `allowed`, the game's number and the ply. */
ttt_request player_request(const char *name, const limits *allowed, int game_number, int ply);

/** Why a player gave no move, with its name. */
message player_failure(const char *name, ttt_status status, const ttt_report *report);

/** How much of `bytes`, a limit on the whole program, is left for tables. Never 0. */
size_t table_memory(size_t bytes);

#endif
