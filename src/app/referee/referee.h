/*
 * One game and those around it: turns, history, the coach, saving and the other machine. Verbs go
 * in, and a snapshot and news come out. The screen and line mode decide nothing themselves.
 * A verb that returns false has changed nothing, and `why` is then a sentence for the player.
 */
#ifndef TTT_APP_REFEREE_REFEREE_H
#define TTT_APP_REFEREE_REFEREE_H

#include "app/os/system.h"
#include "app/referee/snapshot.h"
#include "app/storage/hosting.h"

typedef struct referee referee;

/** What a referee starts with. */
typedef struct {
    ttt_tree *tree; /* it takes this over, even on failure */
    player_id players[SEATS];
    bool swap2;
    limits allowed;
    const char *loaded;  /* the file that the game came from, or NULL */
    bool loaded_whole;   /* the tree holds all of that file */
    const char *resumed; /* or its slot */
    const char *save_to; /* a file to keep the games in, or NULL */
    bool autosaves;
} referee_start;

/* Games: referee.c. */

/** Makes a referee; NULL on failure. */
referee *referee_open(const referee_start *start, message *why);

/** Stops all work, and waits for the disk. False if the file that was to be kept is not up to date.
 */
bool referee_finish(referee *self, message *why);

/** Frees a referee that has finished. */
void referee_free(referee *self);

/** How things stand. It is good until the next verb. */
const snapshot *referee_look(referee *self);

/** Takes the oldest news; false if there is none. */
bool referee_news(referee *self, news *out);

/** The game last played in this run, where play stands in it; NULL if no move was made. */
const ttt_tree *referee_last_played(const referee *self);

/** Starts a game on an empty board. Against another machine, it asks for a rematch. */
bool referee_new_game(referee *self, const game_setup *setup, bool changes_seats, message *why);

/** Changes the players. A game that is over keeps its own, and a new one starts. */
bool referee_seat(referee *self, const player_id players[SEATS], message *why);

/** Opens a kept game by its slot, as a new game that undo can take back. */
bool referee_open_kept(referee *self, const char *slot, message *why);

/* Moves: moves.c. */

/** Plays a person's move, from whatever position is on show. */
bool referee_play(referee *self, ttt_cell cell, message *why);

/** Plays several moves, for both sides in turn; or, if one is refused, none. */
bool referee_play_all(referee *self, const ttt_cell *cells, int count, message *why);

/** Makes a person's choice in a swap2 opening. */
bool referee_choose(referee *self, swap2_choice choice, message *why);

/** Gives the game up for the person here, or for the one to move if both are. */
bool referee_resign(referee *self, message *why);

/* History: history.c. */

/** Goes back to a person's turn. Right after a new game, the old game comes back. */
bool referee_undo(referee *self, message *why);

/** Goes forward to a person's turn. */
bool referee_redo(referee *self, message *why);

/** Shows the position after `ply` moves of this line, or the nearest one. */
void referee_browse(referee *self, int ply);

/** Shows the next or, with a `step` of -1, the previous branch of the nearest fork. */
bool referee_switch_branch(referee *self, int step, message *why);

/** Lets the computer play on from the position on show, or makes it wait. */
void referee_let_play(referee *self, bool plays);

/* The coach: coaching.c. */

/** Asks for a tip, which comes as news. */
bool referee_ask_tip(referee *self, message *why);

/** Analyses every position on show from now on, for `time_ms` or else a move's time; or stops. */
bool referee_analyse(referee *self, bool analyses, int time_ms, message *why);

/** Opens a review, with `time_ms` or else a move's time for each move. */
bool referee_review(referee *self, int time_ms, message *why);

/** Takes back the reviewed move on show, so that another can be tried and graded. */
bool referee_try_again(referee *self, message *why);

/** Closes a review or a puzzle. */
void referee_back_to_game(referee *self);

/* Puzzles: puzzles.c. */

/** Asks for a win in `moves`; with 0, for a win that the player missed, or one to suit them. It is
 * found by playing on from the game as it stands, or else from an empty board. */
bool referee_ask_puzzle(referee *self, int moves, bool grows_from_game, message *why);

/* Another machine: remote.c. */

/** Waits for a guest, who will take the seat that is not `own`, in the game as it stands. `resumed`
 * may be NULL. */
bool referee_host(referee *self, const char *address, seat own, const player_id *person,
                  const hosting *resumed, message *why);

/** Calls a host, whose game will take this one's place. */
bool referee_join(referee *self, const char *address, const char *code, const player_id *person,
                  message *why);

/** Answers the other side's question. */
bool referee_answer(referee *self, bool agrees, message *why);

/** Hangs up. The game stays, for two people at this keyboard. */
bool referee_hang_up(referee *self, message *why);

/* Waiting: jobs.c. */

/** Makes a game between computers wait this long after each move. */
void referee_set_pace(referee *self, int pace_ms);

/** Starts whatever work is due, and adds what there is to wait for. */
void referee_watch(referee *self, watch_list *list);

/** Takes in what the worker and the other machine have to say. It does not wait. */
void referee_attend(referee *self);

/* Saving: saving.c. */

typedef enum { SAVE_DONE, SAVE_NEEDS_CONSENT, SAVE_FAILED } save_outcome;

/** Saves once. A file that holds anything else is replaced only with `consent`. */
save_outcome referee_save_as(referee *self, const char *typed, bool consent, message *why);

#endif
