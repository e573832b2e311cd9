/*
 * Threat-space search: proofs of a win on boards too large to search in full. It tries few moves
 * for the attacker, so it never proves that there is no win; but it tries every defence.
 */
#ifndef TTT_ENGINE_PROVE_THREATS_H
#define TTT_ENGINE_PROVE_THREATS_H

#include "engine/position/position.h"
#include "engine/prove/question.h"

/** Answers YES or UNKNOWN, using `board` as scratch. It ignores the question's move limit. */
reply ttt_prove_by_threats(position *board, const question *asked);

#endif
