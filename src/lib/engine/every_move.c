/* The outcome of every move in a position. A foul has one too, but is never the best move. */
#include "engine/solver.h"

#include <string.h>

enum { FIRST_ROUND_NODES = 4096 };

static ttt_outcome *outcome_at(ttt_analysis *analysis, ttt_cell cell) {
    return &analysis->at[cell.row][cell.column];
}

/* A verdict on the position proves its best move, and a loss proves every move. */
static void apply_verdict(const ttt_report *report, const ttt_game *game, ttt_analysis *analysis) {
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--) {
        ttt_outcome *outcome = outcome_at(analysis, cells[i]);
        const bool proved =
            report->verdict == TTT_VERDICT_LOSS || same_cell(cells[i], report->move);
        if (proved && outcome->verdict == TTT_VERDICT_UNKNOWN)
            *outcome = (ttt_outcome){report->verdict, report->moves};
    }
}

/* A winning move proves the position, and so does a verdict on every move. */
static void derive_verdict(const ttt_game *game, ttt_analysis *analysis, ttt_report *report) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, cells);
    bool complete = true;
    ttt_cell best = cells[0];
    for (int i = 0; i < count; i++) {
        complete &= outcome_at(analysis, cells[i])->verdict != TTT_VERDICT_UNKNOWN;
        if (outcome_at(analysis, cells[i])->verdict > outcome_at(analysis, best)->verdict)
            best = cells[i];
    }
    const ttt_outcome outcome = *outcome_at(analysis, best);
    if (complete || outcome.verdict == TTT_VERDICT_WIN) {
        report->move = best;
        report->verdict = outcome.verdict;
        report->moves = outcome.verdict == TTT_VERDICT_WIN ? outcome.moves : 0;
    }
}

static void prove_moves(ttt_solver *solver, ttt_game *game, budget *work, uint64_t nodes,
                        ttt_analysis *analysis) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_empty_cells(game, cells);
    for (int i = 0; i < count && !work->stopped; i++) {
        ttt_outcome *outcome = outcome_at(analysis, cells[i]);
        if (outcome->verdict != TTT_VERDICT_UNKNOWN)
            continue;
        const limit whole = ttt_budget_slice(work, nodes);
        *outcome = ttt_solver_outcome(solver, game, cells[i], work);
        ttt_budget_restore(work, whole);
    }
}

bool ttt_solver_round(ttt_solver *solver, ttt_game *game, budget *work, uint64_t nodes,
                      uint64_t nodes_a_cell, knowledge *known, ttt_analysis *analysis) {
    ttt_report *report = work->report;
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = ttt_game_winning_cells(game, ttt_game_turn(game), cells) - 1; i >= 0; i--)
        *outcome_at(analysis, cells[i]) = (ttt_outcome){TTT_VERDICT_WIN, 1};
    if (report->verdict == TTT_VERDICT_UNKNOWN && nodes > 0) {
        const limit whole = ttt_budget_slice(work, nodes);
        ttt_solver_prove(solver, game, work, known);
        ttt_budget_restore(work, whole);
        if (!ttt_knowledge_report(known, solver->rules, report) && report->move.row < 0)
            ttt_solver_guess(solver, game, work, GUESS_NODES, report);
    }
    if (nodes_a_cell > 0)
        prove_moves(solver, game, work, nodes_a_cell, analysis);
    if (report->verdict == TTT_VERDICT_UNKNOWN)
        derive_verdict(game, analysis, report);
    apply_verdict(report, game, analysis);
    bool open = false;
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--)
        open |= outcome_at(analysis, cells[i])->verdict == TTT_VERDICT_UNKNOWN;
    return open;
}

ttt_status ttt_solve_all(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                         ttt_report *report, ttt_analysis *analysis) {
    memset(analysis, 0, sizeof *analysis);
    if (ttt_game_state(game) != TTT_CONTINUE)
        return ttt_solve(solver, game, request, report);
    budget work;
    ttt_game *scratch = NULL;
    const ttt_status begun = ttt_solver_begin(solver, game, request, report, &work);
    if (begun != TTT_OK || ttt_game_copy(&scratch, game) != TTT_OK)
        return begun != TTT_OK ? begun : TTT_NO_MEMORY;

    knowledge known = {0};
    bool open = true;
    for (uint64_t nodes = FIRST_ROUND_NODES; open; nodes *= 2) {
        open = ttt_solver_round(solver, scratch, &work, 8 * nodes, nodes, &known, analysis);
        ttt_budget_report(&work);
        open &= !work.stopped && !solver->out_of_memory;
    }
    ttt_game_free(scratch);
    return ttt_solver_end(solver, &work);
}
