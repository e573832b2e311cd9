/* The one question that every proof answers: can this side force a win? */
#ifndef TTT_ENGINE_PROVE_QUESTION_H
#define TTT_ENGINE_PROVE_QUESTION_H

#include "engine/budget.h"
#include "engine/prove/proof_table.h"

/** YES and NO are proofs. An unfinished search says UNKNOWN, and a narrow one UNLIKELY. */
typedef enum { UNKNOWN, NO, YES, UNLIKELY } answer;

/** More moves than any game has. */
enum { ANY_NUMBER = 1000 };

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

/** What the table knows of a win within `moves`. It sets `move` either way. */
static inline answer recall_answer(const proof_table *table, uint64_t key, int moves, int *move) {
    const proof known = ttt_proof_find(table, key);
    *move = known.move;
    if (known.wins_within > 0 && known.wins_within <= moves)
        return YES;
    return known.fails_within >= moves ? NO : UNKNOWN;
}

/** Keeps an answer that took `nodes`. A search cut short proves nothing, so UNKNOWN is not kept. */
static inline void record_answer(proof_table *table, uint64_t key, int moves, answer found,
                                 int move, uint64_t nodes) {
    const proof entry = {(uint16_t)(found == YES ? moves : 0), (uint16_t)(found == NO ? moves : 0),
                         (int16_t)move, 0};
    if (found != UNKNOWN)
        ttt_proof_keep(table, key, entry, nodes);
}

#endif
