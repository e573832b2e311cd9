/*
 * Turns a win into the steps of a proof. It asks the solver for one move at a time, and leaves out
 * what the checker will, so it serves every engine whatever theorems that one relies on.
 */
#ifndef TTT_ENGINE_WRITE_STEPS_H
#define TTT_ENGINE_WRITE_STEPS_H

#include "engine/write/draft.h"

/** Adds the steps of the winner's proof to a draft. Returns whether they are all there. */
bool ttt_write_steps(draft *paper);

#endif
