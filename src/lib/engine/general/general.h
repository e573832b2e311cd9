/* The parts of the general engine, which knows a game only through its variant's table. */
#ifndef TTT_ENGINE_GENERAL_GENERAL_H
#define TTT_ENGINE_GENERAL_GENERAL_H

#include "engine/solver.h"

/** Tries every legal move, and takes no shortcut that some game could make unsound. */
prover_of_engine ttt_prove_plainly;

/** Monte Carlo tree search: it looks hardest at the moves after which random games go best. */
estimate ttt_search_by_playouts(ttt_solver *solver, const search_goal *goal);

#endif
