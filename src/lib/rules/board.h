/* The board from inside, for the game on top of it. */
#ifndef TTT_RULES_BOARD_H
#define TTT_RULES_BOARD_H

#include "rules/lines.h"
#include "rules/variant.h"

struct ttt_board {
    ttt_rules rules;
    ttt_rule rule;
    variant_maker *make_variant; /* for the games that start from it */
    char cells[];                /* in reading order */
};

/** A view of the marks, good for as long as the board is. */
static inline grid grid_of(const ttt_board *board) {
    return (grid){board->rules, board->cells};
}

/** A copy to free with ttt_board_free, or NULL if memory is short. */
ttt_board *ttt_board_copy(const ttt_board *board);

#endif
