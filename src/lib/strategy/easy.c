/* Minds its own lines, and too seldom the opponent's. */
#include "strategy/glance.h"

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    (void)self;
    const habits style = {.block_percent = 35, .defence_percent = 5, .choosy_percent = 25};
    report->move = ttt_instinct(game, style, request->seed);
    return TTT_OK;
}

ttt_status ttt_strategy_easy(ttt_strategy *out) {
    *out = (ttt_strategy){.choose = choose};
    return TTT_OK;
}
