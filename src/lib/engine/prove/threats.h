/*
 * Proofs of a win on boards too large to search in full. The timed search chooses the attacker's
 * moves, so this never proves that there is no win; but it tries every defence.
 */
#ifndef TTT_ENGINE_PROVE_THREATS_H
#define TTT_ENGINE_PROVE_THREATS_H

#include "engine/prove/question.h"
#include "engine/search/search.h"

/** Looks for a win by fours for the side to move, and a short one if it can: YES or UNKNOWN. */
reply ttt_prove_by_fours(position *board, const question *asked);

/** Checks a win that the guide has seen: YES or UNKNOWN. It ignores the question's move limit. */
reply ttt_prove_by_threats(searcher *guide, const question *asked);

#endif
