/* Two searchers that differ in weights or margins play each other. */
#ifndef TTT_TESTS_TUNE_DUEL_H
#define TTT_TESTS_TUNE_DUEL_H

#include "games.h"

/** One side of a duel. */
typedef struct {
    search_team *team;
    uint64_t nodes; /* a move */
} duellist;

/** Plays a fair random opening from both sides; returns the first's wins minus its losses. */
int duel_pair(const duellist sides[2], ttt_game *game, uint64_t *seed);

#endif
