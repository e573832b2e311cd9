/* Who can play: the table of player names, and what a computer may spend on a move. */
#ifndef TTT_APP_PLAYERS_PLAYERS_H
#define TTT_APP_PLAYERS_PLAYERS_H

#include "app/os/message.h"
#include "app/players/swap2.h"

#include <ttt/tree.h>

#include <stdio.h>

enum { NAME_CAPACITY = 100 };

typedef enum {
    PLAYER_HUMAN,
    PLAYER_BUILT_IN,
    PLAYER_ENGINE,
    PLAYER_PLUGIN,
    PLAYER_REMOTE
} player_kind;

/** Who a player is. */
typedef struct {
    player_kind kind;
    const char *word; /* "human", a built-in name, or a program as it was named; lasts the run */
    char name[NAME_CAPACITY]; /* a person's, or in a match an engine's own; or empty */
} player_id;

typedef struct {
    int time_ms;
    int engine_time_ms; /* for external engines */
    int grace_ms;
    uint64_t nodes; /* 0 to go by time */
    uint64_t seed;
    size_t memory; /* for the tables of one solver; 0 is the library's default */
    int threads;
    FILE *log; /* for what programs print and are sent; or NULL */
} limits;

/** A player at the board. */
typedef struct {
    player_id id;
    ttt_strategy strategy; /* zeroed for a person */
    double level;          /* at which `auto` makes its next move */
} player;

/** A person at this keyboard, with no name. */
extern const player_id NAMELESS_HUMAN;

/** Reads a PLAYER argument. */
bool player_parse(const char *text, player_id *out, message *why);

/** Gives a person a name, if it is fit to be one. */
bool player_set_name(player_id *person, const char *name, message *why);

/** The built-in name at `index` of the table, or NULL past its end. */
const char *player_word_at(int index);

/** A level of the ladder, by its word if it has one, such as "easy". */
player_id player_at_level(int level);

/** A player's level, or 0 if it is not on the ladder. */
int player_level(const player_id *who);

/** Whether it is the player that follows its opponent's strength. */
bool is_auto(const player_id *who);

/** What to call a player. */
const char *player_label(const player_id *who);

/** Whether two are the same player. */
bool same_player(const player_id *a, const player_id *b);

/** Whether it runs in a process of its own. */
static inline bool is_external(const player_id *who) {
    return who->kind == PLAYER_ENGINE || who->kind == PLAYER_PLUGIN;
}

/** Whether the program makes this player's moves. */
static inline bool is_computer(const player_id *who) {
    return who->kind == PLAYER_BUILT_IN || is_external(who);
}

/** Writes the players into a record; with `keeps_names`, only which kinds of player go on. */
void players_to_record(const player_id who[SIDES], bool keeps_names, ttt_tree *tree);

/** Who goes on with a saved game. No file starts a program: one gives hard, and false. */
bool player_from_record(const ttt_tree *tree, side_id side, player_id *out);

/** Makes a player ready to play. */
bool player_open(player *out, const player_id *who, const limits *allowed, message *why);

/** Whether the player can play such a game. Only an external one can fail, or take time. */
bool player_admit(const player *self, const ttt_game *game, message *why);

/** The request for one move. Its seed depends only on `allowed`, the game's number and the ply. */
ttt_request player_request(const player_id *who, const limits *allowed, int game_number, int ply);

/** Asks a computer for its move, or in an opening for its part of that, and checks the answer. */
ttt_status player_act(const player *self, const ttt_game *game, swap2_stage stage,
                      const ttt_request *request, swap2_answer *answer, message *why);

/* programs.c */

/** How the word of an engine begins. */
#define ENGINE_PREFIX "engine:"

/** How that of a plug-in does. */
#define PLUGIN_PREFIX "plugin:"

/** Whether a PLAYER argument is meant as an engine or a plug-in. */
bool names_program(const char *text);

/** Reads such an argument. */
bool program_parse(const char *text, player_id *out, message *why);

/** Makes a program's strategy. Its process starts when it is first needed. */
ttt_status program_open(ttt_strategy *out, const player_id *who, const limits *allowed,
                        bool asks_name);

/** A plug-in by its whole path, which means the same from any folder. Any other is itself. */
player_id from_anywhere(const player_id *who);

/** As player_admit for a program, in a process that then ends. An engine gets its own name. */
bool player_try_out(player_id *who, const ttt_game *game, const limits *allowed, message *why);

/** Whether a plug-in loads. Any other player does. */
bool player_loads(const player_id *who, message *why);

/** What to tell the author of a plug-in whose printing goes nowhere; else empty. */
message player_remark(const player *self);

#endif
