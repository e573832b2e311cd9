/* ttt_solve_with_proof: finds the winner, writes its proof, and keeps whatever there is. */
#include "engine/write/steps.h"

#include "rules/allocate.h"

static void find_winner(draft *self) {
    const ttt_game *game = self->start;
    knowledge known = {.takes_any_win = true};
    if (game->state != TTT_CONTINUE)
        known.outcome = final_outcome(game);
    else
        ttt_draft_prove(self, &known);
    if (known.outcome.verdict == TTT_VERDICT_DRAW && game->state == TTT_CONTINUE)
        ttt_solver_report(self->solver, &known);
    if (known.outcome.verdict == TTT_VERDICT_DRAW)
        self->solver->work.report->verdict = TTT_VERDICT_DRAW;
    else if (known.outcome.verdict != TTT_VERDICT_UNKNOWN)
        self->winner = known.outcome.verdict == TTT_VERDICT_WIN ? ttt_game_turn(game)
                                                                : ttt_opponent(ttt_game_turn(game));
}

/* Returns whether the proof is whole. */
static bool go_on(draft *self) {
    ttt_budget_renew(&self->solver->work); /* however long the reading took, there is progress */
    if (self->winner == TTT_EMPTY)
        find_winner(self);
    const bool is_whole =
        self->trouble == TTT_OK && self->winner != TTT_EMPTY && ttt_write_steps(self);
    if (self->trouble == TTT_OK && self->solver->work.report->verdict != TTT_VERDICT_DRAW)
        ttt_draft_save(self, is_whole);
    return is_whole;
}

ttt_status ttt_solve_with_proof(ttt_solver *solver, const ttt_game *game,
                                const ttt_request *request, ttt_report *report, const char *earlier,
                                size_t length, ttt_proof_keeper *keep) {
    draft self = {solver,
                  game,
                  keep,
                  TTT_EMPTY,
                  .taken_up.depth = END_OF_STEPS,
                  .save_due = FIRST_SAVE_NODES,
                  .trouble = ttt_solver_begin(solver, game, request, report)};
    const bool was_whole =
        self.trouble == TTT_OK && length > 0 && ttt_draft_resume(&self, earlier, length);
    const bool is_whole = was_whole || (self.trouble == TTT_OK && go_on(&self));
    const proof_step first = self.count > 0 ? self.steps[0].step : self.taken_up;
    ttt_release(self.steps);
    /* A real lack of memory must not pass for a proof that is too large. */
    if (self.trouble == TTT_NO_MEMORY || solver->out_of_memory)
        report->problem = (ttt_problem){0};
    if (self.trouble != TTT_OK || self.is_full)
        return self.trouble != TTT_OK ? self.trouble : TTT_NO_MEMORY;
    if (is_whole) {
        report->verdict = self.winner == ttt_game_turn(game) ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS;
        report->problem = (ttt_problem){0};
    }
    if (first.depth == 0 && ttt_game_check(game, cell_at(game->rules, first.answer)) == TTT_OK)
        report->move = cell_at(game->rules, first.answer);
    ttt_game_assign(&solver->game, game);
    ttt_solver_ensure_move(solver);
    return ttt_solver_end(solver);
}
