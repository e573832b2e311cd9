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
    int ply;    /* moves on the board */
    int length; /* and those after them that can be redone */
    ttt_cell moves[TTT_MAX_CELLS];
    char cells[TTT_MAX_CELLS]; /* the board's */
};

/** As ttt_game_copy, into a game that the caller holds. `=` would leave them sharing a board. */
void ttt_game_assign(ttt_game *to, const ttt_game *from);

#endif
