/* The order in which the prover tries moves. It is all guesswork, and so can change no result. */
#ifndef TTT_ENGINE_PROVE_ORDERING_INC
#define TTT_ENGINE_PROVE_ORDERING_INC

#include "engine/prove/weighing.inc"

/** A move is its worth above its cell, so the largest is the next to try. */
typedef uint64_t listed_move;

enum { CELL_BITS = 10, LEAST_WORTH = -(1 << 30) };

static inline int cell_of_move(listed_move move) {
    return (int)(move & low_bits(CELL_BITS));
}

/* Loops here run as often for every line, with a spare cell for the excess, as a wrong guess costs
 * more. */
enum { WEIGHED_CELLS = MAX_CELLS + 1 };

static inline void add_partners(cellset gaps, const line_worth *worth,
                                int heat[PARTIES][WEIGHED_CELLS], int *worths) {
    int cells[MOST_MISSING_WITH_PARTNERS];
    int shares[MOST_MISSING_WITH_PARTNERS];
    int total = 0;
#pragma GCC unroll 3
    for (int i = 0; i < MOST_MISSING_WITH_PARTNERS; i++) {
        cells[i] = set_pop(&gaps);
        total += shares[i] = heat[ATTACKER][cells[i]] * worth->partners[ATTACKER] +
                             heat[DEFENDER][cells[i]] * worth->partners[DEFENDER];
    }
#pragma GCC unroll 3
    for (int i = 0; i < MOST_MISSING_WITH_PARTNERS; i++)
        worths[cells[i]] += total - shares[i];
}

/** Lists the live cells, or those of them in `only`. Lines lack from two marks to `k`. Returns
 * their number. */
__attribute__((noinline)) static int list_moves(const proof_order *order, int k,
                                                const line_list lists[PARTIES], party turn,
                                                const cellset *only, listed_move *moves) {
    int heat[PARTIES][WEIGHED_CELLS] = {{0}};
    int worths[WEIGHED_CELLS] = {0};
    cellset live = {{0}};
    int cell = NO_CELL;
    for (party side = ATTACKER; side < PARTIES; side++) {
        for (const line *each = lists[side].lines; each < lists[side].lines + lists[side].count;
             each++) {
            const int base = order->of[turn][side][min_of(each->missing, MOST_MISSING) - 2].base;
            cellset gaps = each->gaps;
            live = set_or(live, gaps);
            for (int i = 0; i < k; i++)
                heat[side][set_pop(&gaps)] += base;
        }
        heat[side][MAX_CELLS] = 0;
    }
    for (party side = ATTACKER; side < PARTIES; side++)
        for (const line *each = lists[side].lines; each < lists[side].lines + lists[side].count;
             each++)
            if (each->missing <= MOST_MISSING_WITH_PARTNERS)
                add_partners(each->gaps, &order->of[turn][side][each->missing - 2], heat, worths);
    live = only ? set_and(live, *only) : live;
    int count = 0;
    for (cell_walk each = walk(&live); next_cell(&each, &cell);) {
        const int worth = 256 * (heat[ATTACKER][cell] + heat[DEFENDER][cell]) + worths[cell];
        moves[count++] = (listed_move)(worth - LEAST_WORTH) << CELL_BITS | (listed_move)cell;
    }
    return count;
}

/** Brings the best of the moves from `index` on to that place, and returns its cell. */
static inline int next_move(listed_move *moves, int index, int count) {
    int best = index;
    listed_move chosen = moves[index];
    for (int i = index + 1; i < count; i++) {
        best = moves[i] > chosen ? i : best;
        chosen = moves[i] > chosen ? moves[i] : chosen;
    }
    moves[best] = moves[index];
    moves[index] = chosen;
    return cell_of_move(chosen);
}

/** Makes the move in `cell`, if there is one, the best of all. */
static inline void promote(listed_move *moves, int count, int cell) {
    for (int i = 0; i < count; i++)
        moves[i] |= (listed_move)(cell_of_move(moves[i]) == cell) << 63;
}

/** Drops the moves that are not in `cells`. Returns how many are left. */
static inline int keep_moves(listed_move *moves, int count, const cellset *cells) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += set_has(cells, cell_of_move(moves[i]));
    }
    return kept;
}

#endif
