/* The general engine's table. Its operations call each other through the solver's own. */
#include "engine/general/general.h"

enum { FEW_CELLS = 20, NODES_TO_EXPECT = 300 };

static int prepare(ttt_solver *solver) {
    return solver->game.empty_cells;
}

static void ask(ttt_solver *solver, int live, uint64_t nodes, knowledge *known) {
    (void)live;
    ttt_solver_ask(solver, nodes, known);
}

static int proved_move(ttt_solver *solver) {
    (void)solver;
    return NO_CELL;
}

static int share_for_proof(ttt_solver *solver) {
    return solver->game.empty_cells <= solver->engine.few_cells ? 75 : 15;
}

static int expected_move(ttt_solver *solver) {
    return ttt_solver_search(solver, &(search_goal){0}, NODES_TO_EXPECT).move;
}

engine ttt_general_engine(void) {
    return (engine){.few_cells = FEW_CELLS,
                    .prepare = prepare,
                    .prove = ttt_prove_plainly,
                    .round = ask,
                    .proved_move = proved_move,
                    .share_for_proof = share_for_proof,
                    .search = ttt_search_by_playouts,
                    .expected_move = expected_move};
}
