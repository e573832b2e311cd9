/*
 * Exhaustive proofs under any rule. Where a mark can hurt its owner, the prover's shortcuts are
 * unsound, so this tries every legal move unless a line must be completed or blocked at once.
 */
#ifndef TTT_ENGINE_PROVE_BY_RULE_H
#define TTT_ENGINE_PROVE_BY_RULE_H

#include "engine/position/position.h"
#include "engine/prove/question.h"

/** Answers a question, using `board` as scratch. */
reply ttt_prove_by_rule(position *board, const question *asked);

#endif
