/* The outcome of every move in a position. A foul has one too, but is never the best move. */
#include "engine/solver.h"

#include <string.h>

enum { FIRST_NODES_A_CELL = 4096 };

/* The legal moves and the fouls. */
static int playable_cells(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    return ttt_game_rule(game) == TTT_RENJU ? ttt_game_empty_cells(game, cells)
                                            : ttt_game_legal_moves(game, cells);
}

static ttt_outcome *outcome_at(ttt_analysis *analysis, ttt_cell cell) {
    return &analysis->at[cell.row][cell.column];
}

/* A verdict proves the best move, and a loss every move. Returns whether any is still open. */
static bool apply_verdict(const ttt_report *report, const ttt_game *game, ttt_analysis *analysis) {
    ttt_cell cells[TTT_MAX_CELLS];
    bool open = false;
    for (int i = playable_cells(game, cells) - 1; i >= 0; i--) {
        ttt_outcome *outcome = outcome_at(analysis, cells[i]);
        const bool proved =
            report->verdict == TTT_VERDICT_LOSS || same_cell(cells[i], report->move);
        if (proved && outcome->verdict == TTT_VERDICT_UNKNOWN)
            *outcome = (ttt_outcome){report->verdict, report->moves};
        open |= outcome->verdict == TTT_VERDICT_UNKNOWN;
    }
    return open;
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
    complete &= outcome.verdict != TTT_VERDICT_LOSS || game->board.rule != TTT_RENJU; /* or pass */
    if (complete || outcome.verdict == TTT_VERDICT_WIN) {
        report->move = best;
        report->verdict = outcome.verdict;
        report->moves = outcome.verdict == TTT_VERDICT_WIN ? outcome.moves : 0;
    }
}

bool ttt_solver_round(ttt_solver *solver, uint64_t nodes, uint64_t nodes_a_cell, knowledge *known,
                      ttt_analysis *analysis) {
    const ttt_game *game = &solver->game;
    ttt_report *report = solver->work.report;
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = ttt_game_winning_cells(game, ttt_game_turn(game), cells) - 1; i >= 0; i--)
        *outcome_at(analysis, cells[i]) = (ttt_outcome){TTT_VERDICT_WIN, 1};
    if (report->verdict == TTT_VERDICT_UNKNOWN && nodes > 0) {
        ttt_solver_prove(solver, nodes, known);
        ttt_solver_report(solver, known);
        ttt_solver_ensure_move(solver);
    }
    const int count = nodes_a_cell > 0 ? playable_cells(game, cells) : 0;
    for (int i = 0; i < count && !solver->work.stopped; i++)
        if (outcome_at(analysis, cells[i])->verdict == TTT_VERDICT_UNKNOWN)
            *outcome_at(analysis, cells[i]) = ttt_solver_outcome(solver, cells[i], nodes_a_cell);
    if (report->verdict == TTT_VERDICT_UNKNOWN)
        derive_verdict(game, analysis, report);
    return apply_verdict(report, game, analysis);
}

ttt_status ttt_solve_all(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                         ttt_report *report, ttt_analysis *analysis) {
    memset(analysis, 0, sizeof *analysis);
    if (ttt_game_state(game) != TTT_CONTINUE)
        return ttt_solve(solver, game, request, report);
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    knowledge known = {0};
    bool open = true;
    for (uint64_t nodes = FIRST_NODES_A_CELL; open; nodes *= 2) {
        open = ttt_solver_round(solver, 8 * nodes, nodes, &known, analysis);
        ttt_budget_report(&solver->work);
        open &= has_round_left(&solver->work, nodes) && !solver->out_of_memory;
    }
    return ttt_solver_end(solver);
}
