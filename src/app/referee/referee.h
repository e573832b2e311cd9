/*
 * The referee keeps a game: its tree, the position on show, the players, the opening and the score.
 * It does no I/O, asks no player for a move, and knows of no mode. It announces each change of
 * play to those who have subscribed. A call that returns false has changed nothing, and `why` is
 * then a sentence for the player.
 */
#ifndef TTT_APP_REFEREE_REFEREE_H
#define TTT_APP_REFEREE_REFEREE_H

#include "app/referee/setup.h"

#include <ttt/record.h>

typedef struct referee referee;

/** The games so far of these players on this board. */
typedef struct {
    int wins[SIDES];
    int draws;
    int streak; /* a person's wins in a row; below 0, games without one */
} score;

/** A game with all that goes with it, which is what undoing a new game brings back. */
typedef struct {
    ttt_tree *tree;
    game_setup setup;
    swap2_stage stage;
    int settled;      /* no undo goes back past this ply */
    bool is_bound;    /* play goes on only from where it stands, a move at a time */
    bool is_record;   /* it has names of its own, or none */
    bool is_touched;  /* it has been played in during this run, so it is saved and scored */
    bool is_edited;   /* it was set up or commented on here, so it is saved all the same */
    bool is_helped;   /* advice was given in it, or a move taken back */
    bool is_arranged; /* it began elsewhere, or its moves are not each their player's own */
    bool had_result;  /* now or earlier, here or in its record; only the first one counts */
    int own_from;     /* the ply from which each side has made its own moves */
    int number;
    score earlier;  /* of the games before it */
    bool is_scored; /* `scored` holds, whatever is played, until play is back at `scored_at` */
    score scored;
    ttt_node scored_at;
    ttt_node claimed;            /* where it was resigned, forfeited or lost on time in this run */
    ttt_node left_line, left_at; /* where play stood before it went on from an earlier node */
} open_game;

/** What the position on show is for. */
typedef enum {
    PLAY_GOES_ON,
    PLAY_WAITS,  /* the computer waits, and a person may play on from here */
    PLAY_IS_HELD /* it is only looked at: a move, undo or redo acts on the end of its line */
} play_state;

/** How things stand. */
typedef struct {
    open_game open;
    play_state play;
    const ttt_game *game; /* at the position on show; the rest of its line can be redone */
    int played;           /* how many moves of that line stand; any after them were undone */
    const char *comment;
    int branch, branches; /* which of how many moves tried at `fork_ply`; 0 with no fork */
    int fork_ply;
    ttt_claim claim; /* an ending off the board, or what a record says of this position */
    bool is_over;
    swap2_stage stage;
    side_id actor; /* who acts next */
    score score;
} snapshot;

typedef enum {
    CHANGE_VIEW, /* only what is on show */
    CHANGE_NOTES,
    CHANGE_PLAYERS,
    CHANGE_PLAY, /* where play stands, as by an undo */
    CHANGE_MOVES,
    CHANGE_CHOICE,
    CHANGE_ENDING,
    CHANGE_NEW_GAME, /* from here on, it is another game */
    CHANGE_GAME_BACK /* the game before the new one */
} change_kind;

/** What has just happened. */
typedef struct {
    change_kind kind;
    const referee *judge;
    bool is_own;     /* a person at this keyboard did it */
    int count;       /* of moves */
    bool drops_game; /* no person had moved in the game that has gone, and it cannot come back */
    swap2_choice choice;
    player_id chooser;
    bool changes_sides;
    bool is_first_result; /* the game has one, and never had one before */
} change;

typedef void listener(void *context, const change *what);

/* Games: games.c. */

/** A game of `tree`, for the referee to take over. */
open_game game_of(ttt_tree *tree, const player_id players[SIDES]);

/** Makes a referee; NULL if memory is short. It takes over the tree even then. */
referee *referee_open(open_game first);

/** Frees a referee. NULL is allowed. */
void referee_free(referee *self);

/** Has `hear` called after every change, in the order of subscribing. */
void referee_subscribe(referee *self, listener *hear, void *context);

/** How things stand. It is kept up to date. */
const snapshot *referee_look(const referee *self);

/** The game last played in this run; NULL if no move was made. */
const ttt_tree *referee_last_played(const referee *self);

/** Puts `next` in the place of the game, which undo can bring back. It takes over the tree. */
bool referee_begin(referee *self, open_game next, message *why);

/** Begins a game on an empty board. The score follows the players. */
bool referee_new_game(referee *self, const game_setup *setup, bool changes_sides, message *why);

/** Changes the players. A game that has been scored keeps its own, and a new one starts. */
bool referee_set_players(referee *self, const player_id players[SIDES], message *why);

/** Replaces the game with a copy that has the same tree, and other players, opening or score. */
void referee_amend(referee *self, const open_game *altered);

/** Notes that advice was given. */
void referee_note_advice(referee *self);

/** Notes that what the tree says of its positions has changed, so that it is saved. */
void referee_note_edit(referee *self);

/** What an autosave must say of a game, as SGF, for game_of to know how it counts; or nothing. */
message how_it_counts(const open_game *game);

/* Moves: moves.c. */

/** Plays a person's move; or several, for both sides in turn. */
bool referee_play(referee *self, const ttt_cell *cells, int count, message *why);

/** Makes a person's choice in a swap2 opening. */
bool referee_choose(referee *self, swap2_choice choice, message *why);

/** Carries out the turn of a player who is not at this keyboard. A foul is played, and loses. */
bool referee_take_turn(referee *self, const swap2_answer *turn, message *why);

/** Gives the game up for the person here, or for the one to move if both are. */
bool referee_resign(referee *self, message *why);

/** Has `loser` lose where play stands, off the board; with TTT_NO_CLAIM, withdraws such an end. */
void referee_set_loser(referee *self, ttt_mark loser, ttt_ending how);

/* History: history.c. */

/** Goes back to a person's turn. Right after a new game, the old game comes back. */
bool referee_undo(referee *self, message *why);

/** Goes forward to a person's turn. */
bool referee_redo(referee *self, message *why);

/** Shows the position after `ply` moves of this line, or the nearest one. */
void referee_browse(referee *self, int ply);

/** Shows the next or, with a `step` of -1, the previous branch of the nearest fork. */
bool referee_switch_branch(referee *self, int step, message *why);

/** Says what the position on show is for. */
void referee_set_play(referee *self, play_state play);

/** The node after `ply` moves of the line on show. */
ttt_node referee_node(const referee *self, int ply);

/** Makes play stand at one node, and shows another. */
void referee_go_to(referee *self, ttt_node standing, ttt_node shown);

/** Whether it has ended off the board, where play stands. */
static inline bool ends_by_claim(const open_game *game) {
    return game->claimed == ttt_tree_current(game->tree);
}

/** Whether the game has ended where play stands. */
static inline bool has_ended(const open_game *game) {
    return ttt_game_state(ttt_tree_standing(game->tree)) != TTT_CONTINUE || ends_by_claim(game);
}

/** Whether it has ended, or nobody can win it any more. */
static inline bool has_result(const open_game *game) {
    return has_ended(game) || is_dead_draw(ttt_tree_standing(game->tree));
}

/** Who has won where play stands; or TTT_EMPTY. */
static inline ttt_mark winner_of(const open_game *game) {
    return ends_by_claim(game) ? ttt_tree_claim(game->tree, game->claimed).winner
                               : ttt_game_winner(ttt_tree_standing(game->tree));
}

/** Whether its result says how well its players play. Nobody knows what another machine does. */
static inline bool is_fair(const open_game *game) {
    return !game->is_helped && !game->is_arranged && !game->is_bound;
}

/** Whether nothing stands on the board or has happened on it. */
static inline bool is_blank(const open_game *game) {
    return ttt_tree_child(game->tree, TTT_ROOT) == TTT_NO_NODE &&
           !has_marks(ttt_tree_start(game->tree)) && game->claimed == TTT_NO_NODE &&
           !ttt_tree_text(game->tree, TTT_ROOT, TTT_TEXT_COMMENT)[0];
}

/** Whether the game goes on with this kind of player to act. */
static inline bool is_turn_of(const snapshot *now, player_kind kind) {
    return !now->is_over && now->open.setup.players[now->actor].kind == kind;
}

/** Whether the game goes on with a computer to act, waiting or not. */
static inline bool is_computers_turn(const snapshot *now) {
    return !now->is_over && is_computer(&now->open.setup.players[now->actor]);
}

/** Whether that computer is to move now. */
static inline bool computer_is_due(const snapshot *now) {
    return now->play == PLAY_GOES_ON && is_computers_turn(now);
}

/** Whether it waits to be told to go on. */
static inline bool computer_waits(const snapshot *now) {
    return now->play == PLAY_WAITS && is_computers_turn(now);
}

#endif
