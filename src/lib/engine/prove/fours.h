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

/** As ttt_find_fours, for the shortest win that it can see. */
int ttt_shortest_fours(four_search *search);

/** Whether `side` has a four that may lead somewhere: to another, or to a forbidden block. */
static inline bool may_win_by_fours(const position *board, side_id side) {
    return threat_count(board, side, THREAT_FOUR_PLUS) +
                   threat_count(board, side, THREAT_FOUR_THREE) >
               0 ||
           (board->line_rules[other(side)].has_fouls && threat_count(board, side, THREAT_FOUR) > 0);
}

#endif
