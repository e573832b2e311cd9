/* The whole engine. Its solver is kept from move to move, and with it every proof. */
#include "engine/solver.h"

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    ttt_solver *solver = self;
    budget work;
    const ttt_status begun = ttt_solver_begin(solver, game, request, report, &work);
    if (begun != TTT_OK)
        return begun;
    ttt_solver_best_move(solver, game, &work, report);
    return ttt_solver_end(solver, &work);
}

static void destroy(void *self) {
    ttt_solver_free(self);
}

ttt_status ttt_strategy_hard_on(ttt_strategy *out, int threads) {
    ttt_solver *solver = NULL;
    ttt_status status = ttt_solver_new(&solver);
    if (status == TTT_OK)
        status = ttt_solver_set_threads(solver, threads);
    *out = (ttt_strategy){choose, destroy, solver};
    if (status != TTT_OK)
        ttt_strategy_free(out);
    return status;
}

ttt_status ttt_strategy_hard(ttt_strategy *out) {
    return ttt_strategy_hard_on(out, 1);
}
