/* The one question that every proof answers: can this side force a win? */
#ifndef TTT_ENGINE_PROVE_QUESTION_H
#define TTT_ENGINE_PROVE_QUESTION_H

#include "engine/budget.h"
#include "engine/prove/proof_table.h"

/** YES and NO are proofs. UNKNOWN is all that an unfinished search may say. */
typedef enum { UNKNOWN, NO, YES } answer;

/** More moves than any game has. */
enum { ANY_NUMBER = 1000 };

typedef struct {
    const ttt_game *game; /* not over */
    ttt_mark attacker;    /* it need not be the side to move */
    int moves;            /* the most that the attacker may use, or ANY_NUMBER */
    proof_table *table;
    budget *work;
} question;

typedef struct {
    answer found;
    /* If the answer favours the side to move: the cell that achieves it, or -1 if any does. */
    int cell;
    int moves; /* after YES, how many the attacker needs at most; 0 if not known */
} reply;

#endif
