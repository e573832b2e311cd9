/* The exact length of a win. */
#include "engine/solver.h"

ttt_status ttt_solve_shortest(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                              ttt_report *report, int *moves) {
    const ttt_status status = ttt_solve(solver, game, request, report);
    const bool is_won = report->verdict == TTT_VERDICT_WIN || report->verdict == TTT_VERDICT_LOSS;
    *moves = is_won && ttt_game_state(game) != TTT_CONTINUE ? 0 : -1;
    if (status != TTT_OK || !is_won || *moves == 0)
        return status;
    const ttt_mark mover = ttt_game_turn(game);
    const ttt_mark winner = report->verdict == TTT_VERDICT_WIN ? mover : ttt_opponent(mover);
    const reply found = ttt_solver_soonest(solver, question_of(solver, winner, ANY_NUMBER - 1),
                                           solver->engine.prove);
    if (found.found == YES)
        *moves = report->moves = found.moves;
    if (found.found == YES && found.cell != NO_CELL)
        report->move = cell_at(solver->rules, found.cell);
    return ttt_solver_end(solver);
}
