/* How the exhaustive prover guesses which move leads to the shortest proof. */
#ifndef TTT_ENGINE_PROVE_ORDER_H
#define TTT_ENGINE_PROVE_ORDER_H

#include <stdint.h>

/** The side that is to force a win, and the other. */
typedef enum { ATTACKER, DEFENDER, PARTIES } party;

/** Lines are told apart that lack from two marks to this many; and their partners count up to here.
 */
enum { MOST_MISSING = 6, MOST_MISSING_WITH_PARTNERS = 3 };

/** What a line adds to each of its cells. A cell's heat, for a side, is the sum of its lines'
 * bases. */
typedef struct {
    int16_t base;
    int16_t partners[PARTIES]; /* in 256ths of each side's heat in the line's other cells */
} line_worth;

/** By the side to move, the side whose line it is, and the marks that it lacks less two. */
typedef struct {
    line_worth of[PARTIES][PARTIES][MOST_MISSING - 1];
} proof_order;

/** The weights in use. tests/tune/proof_order.c settles them. */
extern const proof_order ttt_proof_order;

#endif
