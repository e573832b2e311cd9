/* The cube's engine: which of its provers gets how much. */
#include "engine/cube/cube.h"

#include "engine/cube/forcing.h"

enum { FEW_CELLS = 64, FORCING_NODES = 2000 };

/* A node of the plain game's prover takes as long as this many of ours, and counts as that. */
enum { SLOW_NODE = 10 };

/*
 * The plain game's prover sees only open lines, so it serves here too. Its pairings make it the
 * quicker to prove that there is no win, or none within a limit.
 */
static reply prove_by_lines(ttt_solver *solver, const question *asked) {
    if (attacker_moves(asked)) {
        cube_lines lines[2];
        const cube_position at = ttt_cube_load(asked->game, lines);
        const forced_win win = ttt_cube_forced_win(&at, asked->moves, FORCING_NODES, asked->work);
        if (win.moves > 0)
            return (reply){YES, win.cell, win.moves};
    }
    budget *work = asked->work;
    const uint64_t before = work->nodes;
    const limit whole = ttt_budget_slice(work, (work->stop.nodes - before) / SLOW_NODE + 1);
    const reply found = ttt_prove(&solver->exhaustive, asked);
    work->nodes += (work->nodes - before) * (SLOW_NODE - 1);
    ttt_budget_restore(work, whole);
    return found;
}

/* Most of the nodes go to a win for the side that the search favours. */
static void ask(ttt_solver *solver, int live, uint64_t nodes, knowledge *known) {
    (void)live;
    ttt_solver_ask(solver, FIRST_ROUND_NODES / 4 + nodes / 32, known);
    if (verdict_of(known) != TTT_VERDICT_UNKNOWN)
        return;
    const search_goal goal = {.needs_score = true};
    const bool leads = ttt_solver_search(solver, &goal, nodes / 64).score >= 0;
    ttt_solver_ask_one(solver, ttt_cube_prove, nodes, known, leads ? &known->wins : &known->loses);
    ttt_solver_ask_one(solver, ttt_cube_prove, nodes / 16, known,
                       leads ? &known->loses : &known->wins);
}

engine ttt_cube_engine(void) {
    engine table = ttt_general_engine();
    table.few_cells = FEW_CELLS;
    table.has_book = true;
    table.prepare = ttt_rows_engine().prepare;
    table.prove = prove_by_lines;
    table.round = ask;
    table.search = ttt_cube_search;
    return table;
}
