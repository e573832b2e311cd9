/* The exact length of a win. */
#include "engine/solver.h"

/* Coming down needs one proof that fails, and going up needs them all, but each of those is cheap
 * if the win is short. So most nodes go to the first. */
enum { DOWN_PER_UP = 64 };

/** The winner needs from `least` to `most` moves. */
typedef struct {
    int least, most;
} length;

/* Asks for a win within `asked.moves`, for `nodes` at most. Returns whether there is an answer. */
static bool narrow(ttt_solver *solver, question asked, uint64_t nodes, length *known) {
    if (known->least >= known->most)
        return false;
    const limit whole = ttt_budget_slice(asked.work, nodes);
    const reply said = solver->engine.prove(solver, &asked);
    ttt_budget_restore(asked.work, whole);
    if (said.found == YES)
        known->most = said.moves > 0 ? min_of(said.moves, asked.moves) : asked.moves;
    else if (said.found == NO)
        known->least = asked.moves + 1;
    else
        return false;
    if (favours_mover(&asked, said.found) && said.cell != NO_CELL)
        asked.work->report->move = cell_at(solver->rules, said.cell);
    return true;
}

/* Returns the winner's moves, or -1 if the budget runs out first. */
static int find_length(ttt_solver *solver, ttt_mark winner, int most) {
    length known = {1, most};
    for (uint64_t nodes = FIRST_ROUND_NODES;
         known.least < known.most && has_round_left(&solver->work, nodes) && !solver->out_of_memory;
         nodes *= 2) {
        const uint64_t up = known.most < ANY_NUMBER ? nodes / DOWN_PER_UP : nodes;
        while (narrow(solver, question_of(solver, winner, known.least), up, &known))
            continue;
        while (known.most < ANY_NUMBER &&
               narrow(solver, question_of(solver, winner, known.most - 1), nodes, &known))
            continue;
    }
    return known.least == known.most ? known.most : -1;
}

ttt_status ttt_solve_shortest(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                              ttt_report *report, int *moves) {
    *moves = -1;
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    ttt_solver_solve(solver, &(knowledge){.takes_any_win = true});
    const bool mover_wins = report->verdict == TTT_VERDICT_WIN;
    const ttt_mark winner = mover_wins ? ttt_game_turn(game) : ttt_opponent(ttt_game_turn(game));
    if (mover_wins || report->verdict == TTT_VERDICT_LOSS)
        *moves = ttt_is_decided_now(game)
                     ? 0
                     : find_length(solver, winner, report->moves > 0 ? report->moves : ANY_NUMBER);
    if (*moves > 0)
        report->moves = *moves;
    ttt_solver_ensure_move(solver); /* last, since the longest defence often comes up on the way */
    return ttt_solver_end(solver);
}
