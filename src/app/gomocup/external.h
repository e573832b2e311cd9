/* Any Gomocup engine as a strategy. */
#ifndef TTT_APP_GOMOCUP_EXTERNAL_H
#define TTT_APP_GOMOCUP_EXTERNAL_H

#include "app/os/message.h"
#include "app/players/swap2.h"

#include <ttt/strategy.h>

/** Makes the strategy, which `command` must outlive. The engine may overrun by `grace_ms`. */
ttt_status external_open(ttt_strategy *out, const char *command, int grace_ms);

/**
 * Starts the engine before its first move, to learn whether it exists and, for a variant or a K
 * other than 5, plays that. Any other fault is left for its first move.
 */
bool external_admit(const ttt_strategy *strategy, const ttt_game *game, message *why);

/** Asks the engine for its part in a swap2 opening. TTT_FAILED has its cause in `report`. */
ttt_status external_swap2(const ttt_strategy *strategy, const ttt_game *game,
                          const ttt_request *request, swap2_answer *answer, ttt_report *report);

/** A new game that reaches a set-up position from the empty board; NULL if no way is found. */
ttt_game *played_from_empty(const ttt_game *goal, message *why);

#endif
