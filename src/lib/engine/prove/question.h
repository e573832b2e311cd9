/* The one question that every proof answers: can this side force a win? */
#ifndef TTT_ENGINE_PROVE_QUESTION_H
#define TTT_ENGINE_PROVE_QUESTION_H

#include "engine/budget.h"
#include "engine/prove/proof_table.h"

typedef struct {
    const ttt_game *game; /* not over */
    ttt_mark attacker;    /* it need not be the side to move */
    int moves;            /* the most that the attacker may use, or ANY_NUMBER */
    proof_table *table;
    budget *work;
    /*
     * Lets the defender only block. Any win holds K in a row, so a NO then stands under every rule
     * that leaves the defender all its moves. A YES then means nothing.
     */
    bool only_blocking;
} question;

typedef struct {
    answer found;
    /* If the answer favours the side to move: the cell that achieves it, or -1 if any does. */
    int cell;
    int moves; /* after YES, how many the attacker needs at most; 0 if not known */
} reply;

/** Whether the side that is to win has the move. */
static inline bool attacker_moves(const question *asked) {
    return ttt_game_turn(asked->game) == asked->attacker;
}

/** Whether `found` is the answer that the side to move wants. */
static inline bool favours_mover(const question *asked, answer found) {
    return found == (attacker_moves(asked) ? YES : NO);
}

#endif
