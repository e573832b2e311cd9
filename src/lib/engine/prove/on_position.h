/* The provers that work on the engine's position, into which each loads the question's game. */
#ifndef TTT_ENGINE_PROVE_ON_POSITION_H
#define TTT_ENGINE_PROVE_ON_POSITION_H

#include "engine/position/position.h"
#include "engine/prove/question.h"

/** Looks for a win by fours for the side to move, and a short one if it can: YES or UNKNOWN. */
reply ttt_prove_by_fours(position *board, const question *asked);

/**
 * Answers in full under any rule. Where a mark can hurt its owner, ttt_prove's shortcuts are
 * unsound, so this tries every legal move unless a line must be completed or blocked at once.
 */
reply ttt_prove_by_rule(position *board, const question *asked);

#endif
