/* The referee from inside. Only the files of this folder include it. */
#ifndef TTT_APP_REFEREE_STATE_H
#define TTT_APP_REFEREE_STATE_H

#include "app/referee/worker.h"
#include "app/remote/link.h"
#include "app/storage/autosave.h"
#include "app/storage/save_file.h"

/** A game with all that goes with it, which is what undoing a new game brings back. */
typedef struct {
    ttt_tree *tree;
    player_id players[SEATS];
    bool swap2;
    swap2_stage stage;
    int settled;        /* the ply at which swap2 ended; there is no undoing that */
    ttt_node resigned;  /* where somebody resigned in this run, or TTT_NO_NODE */
    ttt_node left_line; /* where play stood before it went on from `left_at`; or TTT_NO_NODE */
    ttt_node left_at;
    int number;
    bool touched;
    bool keeps_names;    /* it came from a record */
    score earlier;       /* of the games before it */
    size_t save_offset;  /* where it begins in the --save file */
    file_stamp own_copy; /* a file that holds nothing but this game, as it once was */
    path_name resumed;   /* the slot that it came from */
} open_game;

/** The line on show. */
typedef struct {
    ttt_game *game;
    ttt_node nodes[TTT_MAX_CELLS + 1]; /* by ply */
    int length;
} shown_line;

/** What the coach is asked for. */
typedef struct {
    ttt_coach *coach;
    bool wants_tip, is_analysing, has_analysed, has_reviewed;
    int analysis_ms, review_ms; /* 0 for a move's time */
    referee_mode mode_before_review;
    int retried_ply; /* that is being tried again, counted from 1; or 0 */
    bool wants_retry_graded;
    ttt_graded_move first_try;
    int wanted_puzzle; /* a number of moves, or 0 */
    ttt_game *puzzle_start;
    bool chooses_puzzle;
    int puzzles_set, puzzles_solved;
    analysis analysis;
    review review;
} coaching;

/** The game against another machine. */
typedef struct {
    remote_link *link;
    remote_facts facts;
    player_id person, friend;
    int number;       /* of the game, as the host counts them; -1 until a guest has had one */
    bool awaits_game; /* a guest takes one only when it has just joined, or agreed to a rematch */
    bool may_have_undone;
} remote_game;

enum { MOST_NEWS = 8 };

struct referee {
    referee_mode mode;
    open_game now;
    open_game before; /* its tree is NULL until a new game is started */
    open_game paused; /* the game that a puzzle has taken the place of */
    bool just_begun;  /* nobody has done anything since the new game */
    int games_begun, wins;
    puzzle puzzle;
    shown_line shown;

    limits allowed;
    player players[SEATS];
    int pace_ms, ticks;
    int64_t next_move_at;
    remote_game remote;

    save_file file; /* --save */
    bool file_is_behind, autosave_is_behind;
    autosave autosave;

    news news[MOST_NEWS];
    int news_count;
    snapshot snapshot;
    coaching coaching;
    worker worker;
};

/** The node on show. */
static inline ttt_node shown_node(const struct referee *self) {
    return self->shown.nodes[ttt_game_ply(self->shown.game)];
}

/** Whether one of the players is on another machine. */
static inline bool has_remote_player(const open_game *game) {
    return game->players[SEAT_X].kind == PLAYER_REMOTE ||
           game->players[SEAT_O].kind == PLAYER_REMOTE;
}

/** Whether the game has ended where play stands. */
static inline bool has_ended(const open_game *game) {
    return ttt_game_state(ttt_tree_standing(game->tree)) != TTT_CONTINUE ||
           game->resigned == ttt_tree_current(game->tree);
}

/** Adds news, and returns it to be filled in further. */
news *tell(struct referee *self, news_kind kind, message text);

/** A game that is not begun yet, for `tree`. Its number is for begin_game to give. */
open_game game_of(ttt_tree *tree, const player_id players[SEATS]);

/** Puts `next` in the place of the game, which undo can bring back. It takes over the tree, even on
 * failure. */
bool begin_game(struct referee *self, open_game next, message *why);

/** Starts a game on an empty board, as begin_game does. */
bool begin_empty_game(struct referee *self, const game_setup *setup, bool changes_seats,
                      message *why);

/** Makes `game`, with its players, the one on show. */
bool put_on_show(struct referee *self, const open_game *game, message *why);

/** Brings back the game before this one. */
bool bring_back_game(struct referee *self, message *why);

/** The score, with the game as it stands. */
score current_score(const open_game *game);

/** Shows a node, and the line that was last played from it. */
void show_node(struct referee *self, ttt_node node);

/** Makes play stand at a node, shows it, and saves the game. */
void stand_at(struct referee *self, ttt_node node);

/** Plays a legal move from a node. */
bool make_move(struct referee *self, ttt_node from, ttt_cell cell, message *why);

/** Carries out a choice that the stage allows, and tells of it. */
void make_choice(struct referee *self, swap2_choice choice);

/** Ends the game where play stands. */
void make_resignation(struct referee *self, ttt_mark loser);

/** Drops what the coach knew of the position on show or, with `of_game`, of all of them. */
void forget_coaching(struct referee *self, bool of_game);

/** The job that the state of things calls for. */
job_kind due_job(const struct referee *self);

/** Takes in a puzzle that has been set, or the answer to a move in one. */
void take_puzzle(struct referee *self, job_kind kind, const job_result *result);

/** Notes that a person has moved in a puzzle. */
void follow_puzzle(struct referee *self);

/** Brings back the game that a puzzle interrupted, if there is one. */
void close_puzzle(struct referee *self);

/** Whether the other machine lets a person move or choose now. */
bool remote_allows_move(const struct referee *self, message *why);

/** Asks the other side for an undo or a rematch. */
bool remote_ask(struct referee *self, request_kind request, message *why);

/** Takes in what the other machine has said. */
void remote_attend(struct referee *self);

/** Keeps the games in `path` from now on. A file that holds anything else is refused. */
bool keep_in_file(struct referee *self, const char *path, const char *loaded, message *why);

/** Brings the autosave and the --save file up to date. */
void keep_game(struct referee *self);

#endif
