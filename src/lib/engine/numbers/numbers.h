/*
 * Proofs of a win on boards too large to search in full: depth-first proof-number search. Each
 * position has a cost, a guess at the work that is left: that of the attacker's cheapest move, or
 * the sum over the defender's. The search stays below a move until its cost passes that of a rival.
 * Guesses decide only the order, and which attacks are given up; so it never proves that there is
 * no win. It ignores a question's limit on moves.
 */
#ifndef TTT_ENGINE_NUMBERS_NUMBERS_H
#define TTT_ENGINE_NUMBERS_NUMBERS_H

#include "engine/prove/question.h"
#include "engine/search/search.h"

/** Work that is left, in no particular unit. */
typedef uint64_t cost;

/** A power is the logarithm of a cost, or of a factor, in 64ths of a doubling. */
enum { DOUBLING = 64 };

/** What makes up a guess, in powers. Slopes are per 64 of a value, and per 4 of an order. */
typedef enum {
    ATTACK_BASE,
    ATTACK_BY_VALUE,
    ATTACK_BY_ORDER,
    ATTACK_UNDER_THREAT,
    ATTACK_PER_COUNTER, /* for each four that the defender has in hand */
    ATTACK_WITH_FOUR,
    /* These stay on a move once it is tried, so that the search does not stray far or deep. */
    HANDICAP_BASE,
    HANDICAP_BY_ORDER,
    HANDICAP_IF_QUIET,
    RIVAL_MARGIN,
    DEFENCE_BASE,
    DEFENCE_BY_VALUE,
    DEFENCE_IF_QUIET,
    REPLY_BASE,
    REPLY_BY_ORDER,
    REPLY_WITH_FOUR,
    PASS_BASE,
    PASS_URGENCY,
    COST_WEIGHTS
} cost_weight;

/** The weights in use. tests/tune/proof_costs.c settles them. */
extern const int ttt_cost_weights[COST_WEIGHTS];

/** What the prover keeps from one question to the next, besides the question's table. */
typedef struct {
    search_team *team; /* whose boards it uses, and whose judges guide it */
    const int *weights;
    void *zones; /* zeroed at first, and shared out among the team */
    size_t zone_bytes;
} number_prover;

/** The least that `zone_bytes` may be, for each of the team. */
enum { LEAST_ZONE_BYTES = 16 << 10 };

/** Works on a question until it is proved or given up, or the budget runs out: YES or UNKNOWN. */
reply ttt_prove_by_numbers(const number_prover *memory, const question *asked);

/** The power of what that is expected to cost from now on. */
int ttt_power_of_proof(const number_prover *memory, const question *asked);

/** The side to move's win, if it is by fours or in the table; else NO_CELL. */
int ttt_numbers_move(const number_prover *memory, const question *asked);

#endif
