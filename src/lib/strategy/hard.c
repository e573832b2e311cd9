/* The whole engine. Its solver is kept from move to move, and with it every proof. */
#include "engine/solver.h"

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    ttt_solver *solver = self;
    budget work;
    if (!ttt_solver_begin(solver, game, request, report, &work))
        return TTT_NO_MEMORY;
    ttt_solver_best_move(solver, game, &work, report);
    return ttt_solver_end(solver, &work);
}

static void destroy(void *self) {
    ttt_solver_free(self);
}

ttt_status ttt_strategy_hard(ttt_strategy *out) {
    ttt_solver *solver = NULL;
    const ttt_status status = ttt_solver_new(&solver);
    *out = status == TTT_OK ? (ttt_strategy){choose, destroy, solver} : (ttt_strategy){0};
    return status;
}
