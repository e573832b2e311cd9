/* What a move leads to at once, in any variant. It asks only the variant's table. */
#ifndef TTT_STRATEGY_FORESIGHT_H
#define TTT_STRATEGY_FORESIGHT_H

#include <ttt/game.h>

/** How much one move can bring. */
typedef enum { GAINS_NOTHING, GAINS_GROUP, GAINS_GAME } gain;

/** What the mover gains with `cell`, a legal move. `game` is left as it was, but for its redo. */
gain ttt_gain_of(ttt_game *game, ttt_cell cell);

/** The most that the other side gains by that move, or with its answer. */
gain ttt_gift_of(ttt_game *game, ttt_cell cell);

/** How many ways to win at once `side` has with a mark in `cell` that it would not have without. */
int ttt_new_wins(const ttt_game *game, ttt_mark side, ttt_cell cell);

#endif
