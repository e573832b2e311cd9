/* The best move, with a reason that is checked on the plain board. */
#include <ttt/coach.h>

#include "engine/solver.h"

static bool forks(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    const ttt_threat made = ttt_game_threat(game, side, cell, NULL);
    return made == TTT_THREAT_DOUBLE_FOUR || made == TTT_THREAT_OPEN_FOUR;
}

static bool has_fork(const ttt_game *game, ttt_mark side) {
    ttt_cell cells[TTT_MAX_CELLS];
    int left = ttt_game_empty_cells(game, cells);
    while (left > 0 && !forks(game, side, cells[left - 1]))
        left--;
    return left > 0;
}

static bool stops_fork(ttt_game *game, ttt_cell move) {
    const ttt_mark opponent = ttt_opponent(ttt_game_turn(game));
    const bool before = has_fork(game, opponent);
    ttt_game_play(game, move);
    const bool after = has_fork(game, opponent);
    ttt_game_undo(game);
    return before && !after;
}

static bool all_others_lose(ttt_solver *solver, ttt_cell move) {
    enum { NODES_FOR_EACH = 20000 };
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(&solver->game, cells);
    /* A foul is another move that loses. */
    bool lose = (solver->rule == TTT_RENJU ? solver->game.empty_cells : count) > 1;
    for (int i = 0; i < count && lose; i++)
        lose = same_cell(cells[i], move) ||
               ttt_solver_outcome(solver, cells[i], NODES_FOR_EACH).verdict == TTT_VERDICT_LOSS;
    return lose;
}

static ttt_reason explain(ttt_solver *solver, const ttt_report *report) {
    ttt_game *game = &solver->game;
    const ttt_mark mover = ttt_game_turn(game);
    if (ttt_is_pass(report->move))
        return TTT_REASON_HOLDS_DRAW;
    if (wins_at(game, mover, report->move))
        return TTT_REASON_COMPLETES_LINE;
    if (wins_at(game, ttt_opponent(mover), report->move))
        return TTT_REASON_BLOCKS_LINE;
    if (forks(game, mover, report->move))
        return TTT_REASON_MAKES_FORK;
    if (report->verdict == TTT_VERDICT_WIN)
        return TTT_REASON_FORCES_WIN;
    if (report->verdict == TTT_VERDICT_LOSS)
        return TTT_REASON_LOST_ANYWAY;
    if (stops_fork(game, report->move))
        return TTT_REASON_STOPS_FORK;
    if (report->verdict == TTT_VERDICT_UNKNOWN)
        return TTT_REASON_GUESS;
    return all_others_lose(solver, report->move) ? TTT_REASON_ONLY_MOVE : TTT_REASON_HOLDS_DRAW;
}

/* Where every move loses at once, a block is still the one to learn. */
static void prefer_block(const ttt_game *game, ttt_report *report) {
    ttt_cell cells[TTT_MAX_CELLS];
    if (report->verdict == TTT_VERDICT_LOSS && report->moves == 1 &&
        ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), cells) > 0 &&
        ttt_game_is_legal(game, cells[0], NULL, NULL))
        report->move = cells[0];
}

ttt_status ttt_coach_tip(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                         ttt_tip *tip) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    const ttt_status begun = ttt_solver_begin(solver, game, request, &tip->report);
    if (begun != TTT_OK)
        return begun;
    ttt_solver_best_move(solver);
    prefer_block(game, &tip->report);
    if (ttt_solver_end(solver) == TTT_OK)
        tip->reason = explain(solver, &tip->report);
    return ttt_solver_end(solver);
}
