/* Any legal move. */
#include <ttt/strategy.h>

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    (void)self;
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, cells);
    uint64_t seed = request->seed;
    report->move = cells[ttt_random_below(&seed, (uint32_t)count)];
    return TTT_OK;
}

ttt_status ttt_strategy_random(ttt_strategy *out) {
    *out = (ttt_strategy){.choose = choose};
    return TTT_OK;
}
