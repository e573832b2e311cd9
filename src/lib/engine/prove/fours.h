/* Wins by continuous fours (VCF): every move must be blocked, until one cannot be. */
#ifndef TTT_ENGINE_PROVE_FOURS_H
#define TTT_ENGINE_PROVE_FOURS_H

#include "engine/budget.h"
#include "engine/position/position.h"
#include "engine/prove/proof_table.h"

enum { MAX_FOURS = 64 };

typedef struct {
    position *board;
    budget *work;
    /*
     * With a table every four is tried, and failures are kept there. Without one, only fours that
     * build on the one before: far quicker, and it finds nearly all wins.
     */
    proof_table *table;
    int line[MAX_FOURS]; /* the winner's moves, up to the one that leaves two ways to win */
} four_search;

/**
 * Looks for a win by fours for the side to move, within `moves` of its moves. Returns how many it
 * needs, the last included, or 0 if none was found. A win that it finds is a proof.
 */
int ttt_find_fours(four_search *search, int moves);

#endif
