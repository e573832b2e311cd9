/* The moves that renju forbids to X. Both functions suppose an X in `cell`, whatever it holds. */
#ifndef TTT_RULES_RENJU_H
#define TTT_RULES_RENJU_H

#include "rules/lines.h"

/** Judges the move. */
ttt_foul ttt_renju_foul(const grid *marks, ttt_cell cell);

/** Whether the move makes a three along `direction` that X may turn into a straight four. */
bool ttt_renju_is_three(const grid *marks, ttt_cell cell, int direction);

#endif
