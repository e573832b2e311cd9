/* All that a front end may know of the referee: how things stand, and what has just happened. */
#ifndef TTT_APP_REFEREE_SNAPSHOT_H
#define TTT_APP_REFEREE_SNAPSHOT_H

#include "app/players/players.h"

#include <ttt/opinion.h>
#include <ttt/record.h>

typedef enum {
    MODE_PLAYING,
    MODE_BROWSING, /* the computer waits */
    MODE_REVIEWING,
    MODE_PUZZLE
} referee_mode;

typedef enum {
    JOB_NONE,
    JOB_MOVE,
    JOB_TIP,
    JOB_ANALYSIS,
    JOB_REVIEW,
    JOB_RETRY,
    JOB_PUZZLE,
    JOB_DEFENCE
} job_kind;

/** What a new game is to be. */
typedef struct {
    ttt_rules rules;
    ttt_rule rule;
    bool swap2;
    player_id players[SEATS];
} game_setup;

/** The games so far of these players on this board. */
typedef struct {
    int wins[SEATS];
    int draws;
    int streak; /* a person's wins in a row against a computer; below 0, games without one */
} score;

enum { ANALYSIS_LINES = 3 };

typedef struct {
    bool is_ready; /* the rest is about the position on show */
    ttt_line assessment;
    ttt_line lines[ANALYSIS_LINES];
    int line_count;
    ttt_analysis outcomes;
} analysis;

/** The grades of a line of play. Those from `from` to before `end` are ready. */
typedef struct {
    int from, end;
    ttt_graded_move moves[TTT_MAX_CELLS];
} review;

/** Takes the grades that the coach has of a game's first `end` moves. */
static inline void review_gather(const ttt_coach *coach, int end, review *out) {
    for (out->from = out->end = end; ttt_coach_graded(coach, out->from - 1); out->from--)
        out->moves[out->from - 1] = *ttt_coach_graded(coach, out->from - 1);
}

typedef enum { PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_FAILED } puzzle_result;

typedef struct {
    ttt_mark side; /* that is to win */
    int moves;     /* in all */
    int start;     /* the ply at which it was set */
    bool is_own;   /* a win that the player missed */
    puzzle_result result;
} puzzle;

typedef enum {
    LINK_NONE,
    LINK_CALLING,
    LINK_WAITING,
    LINK_CONNECTED,
    LINK_LOST,
    LINK_GONE
} link_state;

typedef enum { ASKS_NOTHING, ASKS_UNDO, ASKS_REMATCH } request_kind;

typedef struct {
    link_state state;
    bool is_host;
    request_kind asked, question; /* of the other side, and by it */
    message join_command;
} remote_facts;

typedef struct {
    referee_mode mode;
    const ttt_game *game; /* at the position on show; the rest of its line can be redone */
    int played;           /* how many moves of that line stand; any after them were undone */
    const char *comment;
    const char *recorded[SEATS]; /* who played a game that came from a record; else empty */
    int branch,
        branches; /* which of how many moves tried at the fork at `fork_ply`; 0 with no fork */
    int fork_ply;
    ttt_claim claim; /* a resignation, or what a record says of this position */
    bool is_over;
    bool is_touched; /* a move was made or taken back in this run */
    int game_number; /* counts the games of this run, from 0 */
    int wins;        /* counts the moves of this run that completed a line */
    game_setup setup;
    swap2_stage stage;
    seat actor; /* who acts next */
    score score;
    bool is_unsaved; /* the autosave has failed */

    bool has_news;
    job_kind job; /* that is running, or is about to */
    int ticks;    /* counts its reports of progress */
    bool is_analysing;
    const analysis *analysis;
    const review *review;
    puzzle puzzle;
    remote_facts remote;
} snapshot;

typedef enum {
    NEWS_MOVE,     /* the computer or the other machine has played `cell` for `side` */
    NEWS_POSITION, /* the board has changed in some other way that nobody here asked for */
    NEWS_NO_MOVE,  /* the computer could not move, and waits */
    NEWS_TIP,
    NEWS_RETRY,   /* a move was tried again, and is graded */
    NEWS_PUZZLE,  /* one was set, solved or failed */
    NEWS_HUNG_UP, /* the link has ended for good; the text is only the cause */
    NEWS_NOTE,
    NEWS_TROUBLE
} news_kind;

typedef struct {
    news_kind kind;
    message text; /* a sentence, if the kind does not say it all */
    ttt_mark side;
    ttt_cell cell;
    ttt_tip tip;
    ttt_graded_move first_try, second_try;
} news;

/** Whether the game goes on with this kind of player to act. */
static inline bool is_turn_of(const snapshot *now, player_kind kind) {
    return !now->is_over && now->setup.players[now->actor].kind == kind;
}

/** Whether the game goes on with a computer to act, waiting or not. */
static inline bool is_computers_turn(const snapshot *now) {
    return !now->is_over && is_computer(&now->setup.players[now->actor]);
}

/** How many of the players are people at this keyboard. */
static inline int people_here(const game_setup *setup) {
    return (setup->players[SEAT_X].kind == PLAYER_HUMAN) +
           (setup->players[SEAT_O].kind == PLAYER_HUMAN);
}

/** A move's grade, if a review is open and has come to it; else NULL. */
static inline const ttt_graded_move *graded_move(const snapshot *now, int index) {
    const review *grades = now->review;
    return now->mode == MODE_REVIEWING && index >= grades->from && index < grades->end
               ? &grades->moves[index]
               : NULL;
}

#endif
