/* What makes a threat hard for a person to see. */
#ifndef TTT_STRATEGY_SIGHT_H
#define TTT_STRATEGY_SIGHT_H

#include <ttt/game.h>

/**
 * How many things hide the fullest line that `side` has through `cell`: a slant, a gap between its
 * marks, a way through the layers, and being far from the last move.
 */
int ttt_disguises(const ttt_game *game, ttt_mark side, ttt_cell cell);

#endif
