/* The cube's engine: a prover and a search over quiet moves, with forcing wins at their leaves. */
#ifndef TTT_ENGINE_CUBE_CUBE_H
#define TTT_ENGINE_CUBE_CUBE_H

#include "engine/solver.h"

/**
 * Answers a question that has no limit on moves: a win quickly, and a draw slowly. It keeps its
 * work, unfinished work too, in the prover's room.
 */
prover_of_engine ttt_cube_prove;

/** The engine's `search`. */
estimate ttt_cube_search(ttt_solver *solver, const search_goal *goal);

#endif
