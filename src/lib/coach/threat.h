/* What the facts of a move and the threats on a board share. */
#ifndef TTT_COACH_THREAT_H
#define TTT_COACH_THREAT_H

#include "engine/position/shape.h"

/** As ttt_shape_in_game, but a three that renju would never let become a four is a closed one. */
shape ttt_true_shape(const ttt_game *game, ttt_mark side, ttt_cell cell, int direction);

/** Copies a game, as it would stand if it were the turn of `side`. */
void ttt_give_turn(ttt_game *out, const ttt_game *game, ttt_mark side);

#endif
