/* What every strategy goes through. */
#include <ttt/notation.h>
#include <ttt/strategy.h>

#include "formats/text.h"

ttt_status ttt_strategy_choose(const ttt_strategy *strategy, const ttt_game *game,
                               const ttt_request *request, ttt_report *report) {
    *report = (ttt_report){0};
    if (!strategy->choose)
        return TTT_BAD_ARGUMENT;
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    const ttt_status status = strategy->choose(strategy->self, game, request, report);
    if (status != TTT_OK)
        return status;
    const ttt_status legality = ttt_game_check(game, report->move);
    if (legality == TTT_OK)
        return TTT_OK;
    ttt_complain(&report->problem, 0, "made an illegal move at row %ld, column %ld: %s",
                 report->move.row + 1L, report->move.column + 1L, ttt_status_message(legality));
    return TTT_FAILED;
}

void ttt_strategy_free(ttt_strategy *strategy) {
    if (strategy->destroy)
        strategy->destroy(strategy->self);
    *strategy = (ttt_strategy){0};
}
