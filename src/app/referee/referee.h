/*
 * One game and those around it: whose turn it is, undo, new games, the coach and saving. Full
 * screen and line mode both drive this, and decide nothing themselves.
 */
#ifndef TTT_APP_REFEREE_REFEREE_H
#define TTT_APP_REFEREE_REFEREE_H

#include "app/players/players.h"
#include "app/referee/worker.h"
#include "app/storage/autosave.h"
#include "app/storage/save_file.h"

typedef struct {
    int wins[SEATS];
    int draws;
} score;

/** A game with all that goes with it, which is what undoing a new game brings back. */
typedef struct {
    ttt_game *game;
    int reached; /* the ply that play has come to; stepping back only looks, and leaves this */
    const char *names[SEATS];
    ttt_record_info info; /* as loaded; empty for a game begun here */
    int number;           /* counts the games of this run, from 0 */
    bool touched;         /* a move was made or taken back in this run */
    score earlier;        /* of the games before it */
    size_t save_offset;   /* where it begins in the --save file */
    file_stamp own_copy;  /* a file that holds this game and nothing else */
} sitting;

/** What the coach is asked for, and what it has found about the position on the board. */
typedef struct {
    ttt_solver *solver;
    bool wants_tip, analysing, reviewing;
    bool analysed, reviewed;    /* the job has finished */
    int own_time_ms[JOB_KINDS]; /* unless 0, replaces the usual limits for that job */
    ttt_tip tip;
    ttt_analysis analysis;
    ttt_review review;
} coaching;

typedef struct {
    sitting now;
    sitting before;  /* its game is NULL until a new game is started */
    ttt_game *uncut; /* the game as it was before a move cut off its end, or NULL */
    int uncut_reached;
    bool just_begun; /* nobody has done anything since the new game */
    int games_begun;
    bool paused; /* the computer waits */
    limits allowed;
    player players[SEATS];
    coaching coach;
    worker thinker;
    int ticks;       /* counts the progress reports of the job at hand */
    message trouble; /* the latest failure, for the front end to show and clear */
    bool has_failed; /* a save to the --save file has */
    save_file file;  /* --save */
    autosave shelf;
} referee;

/** What referee_collect has to tell. */
typedef enum {
    NEWS_NONE,
    NEWS_MOVE,    /* the computer has moved */
    NEWS_NO_MOVE, /* it could not, and waits: see `trouble` */
    NEWS_TIP,     /* see `coach.tip` */
    NEWS_PROOFS   /* the analysis or the review has grown */
} news;

/* Turns and games: referee.c. */

/** Takes over `game`, even on failure. After a success, referee_close must follow. */
bool referee_open(referee *self, ttt_game *game, const char *const names[SEATS], limits allowed,
                  message *why);

/** Stops all work, and frees everything. */
void referee_close(referee *self);

/** Whether the game goes on with a computer to move, waiting or not. */
bool referee_computer_to_move(const referee *self);

/** How many of the players are people. */
int referee_humans(const referee *self);

/** Plays a person's move, from whatever position is on the board. */
bool referee_play(referee *self, ttt_cell cell, message *why);

/** Goes back to a person's turn. Right after a new game or a cut, the old game comes back. */
bool referee_undo(referee *self, message *why);

/** Goes forward to a person's turn. */
bool referee_redo(referee *self, message *why);

/** Shows the position after `ply` moves, or the nearest one, and makes the computer wait. */
void referee_browse(referee *self, int ply);

/** Starts a game on an empty board. */
bool referee_new_game(referee *self, ttt_rules rules, const char *const names[SEATS], message *why);

/** Changes the players and keeps the game. */
bool referee_seat(referee *self, const char *const names[SEATS], message *why);

/** The games finished so far by these players on this board. */
score referee_score(const referee *self);

/** Plays a legal move for whoever is to move. */
void referee_record_move(referee *self, ttt_cell cell);

/* Jobs for the worker: thinking.c. */

/** The job that the state of things calls for. */
job_kind referee_due_job(const referee *self);

/** Starts the due job in place of any other. Returns the news that a failure to start makes. */
news referee_think(referee *self);

/** Takes in what the worker has found. It does not wait. */
news referee_collect(referee *self);

/** Does the due job to its end. */
news referee_wait(referee *self);

/* Saving: keeping.c. */

typedef enum { SAVE_DONE, SAVE_NEEDS_CONSENT, SAVE_FAILED } save_outcome;

/** Keeps the game in `path` from now on. A file that holds anything else is refused. */
bool referee_keep_in(referee *self, const char *path, message *why);

/** Saves once. A file that holds anything else is replaced only with `consent`. */
save_outcome referee_save_as(referee *self, const char *typed, bool consent, message *why);

/** Brings the autosave and the --save file up to date. */
void referee_keep(referee *self);

#endif
