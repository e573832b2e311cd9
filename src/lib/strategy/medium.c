/* Never misses a win or a block, but does not see a fork coming. */
#include "strategy/glance.h"

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    (void)self;
    const habits style = {.block_percent = 100, .defence_percent = 80, .choosy_percent = 70};
    report->move = ttt_instinct(game, style, request->seed);
    return TTT_OK;
}

ttt_status ttt_strategy_medium(ttt_strategy *out) {
    *out = (ttt_strategy){.choose = choose};
    return TTT_OK;
}
