/* A search that ends at a time, a count of nodes or a depth, whichever comes first. */
#ifndef TTT_APP_GOMOCUP_LEASH_H
#define TTT_APP_GOMOCUP_LEASH_H

#include <ttt/strategy.h>

/** The nodes of the first round, which takes a few hundredths of a second. */
enum { FIRST_ROUND_NODES = 20000 };

/** As ttt_strategy_choose, but also within `nodes` on each thread, and within `depth`. */
ttt_status choose_on_leash(const ttt_strategy *strategy, const ttt_game *game,
                           const ttt_request *request, int64_t nodes, int depth,
                           ttt_report *report);

#endif
