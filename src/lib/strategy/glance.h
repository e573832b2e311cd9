/* Play at a glance, without looking ahead. easy and medium differ only in habit. */
#ifndef TTT_STRATEGY_GLANCE_H
#define TTT_STRATEGY_GLANCE_H

#include <ttt/strategy.h>

typedef struct {
    int block_percent;   /* how often it sees that the opponent is about to win */
    int defence_percent; /* how much the opponent's lines count, beside its own */
    int choosy_percent;  /* it picks at random among cells this near to the most appealing */
} habits;

/** Wins if it can, blocks if it notices, and otherwise takes a cell on promising lines. */
ttt_cell ttt_instinct(const ttt_game *game, habits style, uint64_t seed);

#endif
