/* The game from inside, for its variant and for those who ask that variant. */
#ifndef TTT_RULES_GAME_H
#define TTT_RULES_GAME_H

#include "rules/board.h"

struct ttt_game {
    variant kind;
    ttt_rules rules;
    /* The variant keeps these four. */
    ttt_board board;
    int empty_cells;
    ttt_state state;
    ttt_mark winner;

    ttt_mark first_mover;
    ttt_cell before_first; /* the last move of the start position */
    int ply;               /* moves on the board */
    int length;            /* and those after them that can be redone */
    ttt_cell moves[TTT_MAX_CELLS];
    char cells[TTT_MAX_CELLS]; /* the board's */
};

/** As ttt_game_copy, into a game that the caller holds. `=` would leave them sharing a board. */
void ttt_game_assign(ttt_game *to, const ttt_game *from);

/** Starts `game` from a copy of a board of a sound shape. Says why it cannot; else NULL. */
const char *ttt_game_start(ttt_game *game, const ttt_board *start, ttt_mark turn);

/** Whether it is the plain game, under any rule. */
static inline bool is_plain(const ttt_game *game) {
    return game->board.variant == 0;
}

/** Whether the last move was a pass, so that another would draw. */
static inline bool follows_pass(const ttt_game *game) {
    return ttt_is_pass(game->board.last_move);
}

/** Visits every line of the board, whatever it holds. Returns false if the visitor stopped it. */
bool ttt_game_each_line(const ttt_game *game, line_visitor *visit, void *context);

/** Whether `side` has a line that ends the game. */
bool ttt_game_has_line(const ttt_game *game, ttt_mark side);

/** Whether `side`, on its turn, could win at once in `cell`. */
static inline bool wins_at(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    return !game->kind.line_loses && game->kind.makes_line(game, side, cell) &&
           !game->kind.refuses(game, cell, NULL);
}

#endif
