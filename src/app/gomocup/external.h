/* A Gomocup engine, or a plug-in, as a strategy. Either runs in a process of its own. */
#ifndef TTT_APP_GOMOCUP_EXTERNAL_H
#define TTT_APP_GOMOCUP_EXTERNAL_H

#include "app/gomocup/outsider.h"
#include "app/players/swap2.h"

#include <ttt/strategy.h>

/** Makes the strategy. */
ttt_status external_open(ttt_strategy *out, const external_plan *plan);

/**
 * Starts the engine before its first move, to learn whether it exists and, for a variant or a K
 * other than 5, plays that. Any other fault is left for its first move. A plug-in must load.
 */
bool external_admit(const ttt_strategy *strategy, const ttt_game *game, message *why);

/** What the engine's ABOUT has called it; or "". */
const char *external_name(const ttt_strategy *strategy);

/** Whether it is a plug-in that has printed something, with no log to keep that. */
bool external_prints_unseen(const ttt_strategy *strategy);

/** Asks the engine for its part in a swap2 opening. TTT_FAILED has its cause in `report`. */
ttt_status external_swap2(const ttt_strategy *strategy, const ttt_game *game,
                          const ttt_request *request, swap2_answer *answer, ttt_report *report);

/** A new game that reaches a set-up position from the empty board; NULL if no way is found. */
ttt_game *played_from_empty(const ttt_game *goal, message *why);

#endif
