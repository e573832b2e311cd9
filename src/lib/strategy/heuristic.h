/* Play by rules of thumb, without looking ahead. What it misses, it misses as a person would. */
#ifndef TTT_STRATEGY_HEURISTIC_H
#define TTT_STRATEGY_HEURISTIC_H

#include <ttt/strategy.h>

/** All are percentages. The first two are of a line in plain sight, and others are missed more. */
typedef struct {
    int overlooks; /* a line of two that is about to win; each further mark makes it as much plainer
                    */
    int notices;   /* an open three, of either side; in a variant, a fork or a small board */
    int defence;   /* how much the opponent's lines count, beside its own */
    int choosy;    /* it picks at random among cells this near to the most appealing */
} habits;

/** Wins if it can, blocks what it notices, and otherwise takes a promising cell near the play. */
ttt_cell ttt_heuristic_move(const ttt_game *game, habits style, uint64_t seed);

/** Never misses a win, a block or an open three, but does not see a fork coming. */
static const habits CAREFUL = {.overlooks = 0, .notices = 100, .defence = 80, .choosy = 70};

#endif
