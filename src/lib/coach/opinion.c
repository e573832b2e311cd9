#include "coach/opinion.h"

#include "coach/chance.h"
#include "rules/allocate.h"

enum { NODES_TO_FOLLOW = 4000 };

ttt_status ttt_coach_new(ttt_coach **out) {
    *out = ttt_allocate(sizeof **out);
    if (*out && ttt_solver_new(&(*out)->solver) == TTT_OK)
        return TTT_OK;
    ttt_release(*out);
    *out = NULL;
    return TTT_NO_MEMORY;
}

void ttt_coach_free(ttt_coach *coach) {
    if (coach)
        ttt_solver_free(coach->solver);
    ttt_release(coach);
}

ttt_solver *ttt_coach_solver(const ttt_coach *coach) {
    return coach->solver;
}

ttt_line ttt_proved_line(ttt_outcome outcome) {
    return (ttt_line){.chance = 50 * ((int)outcome.verdict - TTT_VERDICT_LOSS), .outcome = outcome};
}

ttt_line ttt_estimated_line(const ttt_game *game, int score, const knowledge *known) {
    const int chance = ttt_chance_of(game, score);
    return (ttt_line){.chance = known->wins.found == NO ? min_of(chance, 50) : chance};
}

/* The next move of a proof, if one is at hand. */
static int proved_move(ttt_solver *solver) {
    const ttt_game *game = &solver->game;
    knowledge known = {0};
    ttt_solver_prove(solver, ALL_NODES, &known);
    if (known.move != NO_CELL)
        return known.move;
    ttt_cell cells[TTT_MAX_CELLS];
    const bool any_will_do =
        known.outcome.verdict != TTT_VERDICT_UNKNOWN && solver->rule != TTT_RENJU &&
        is_plain(game) &&
        (ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), cells) > 0 ||
         (known.outcome.verdict == TTT_VERDICT_DRAW && ttt_game_legal_moves(game, cells) > 0));
    return any_will_do ? cell_index(solver->rules, cells[0]) : NO_CELL;
}

static int expected_move(ttt_solver *solver, bool is_proved) {
    if (ttt_game_state(&solver->game) != TTT_CONTINUE)
        return NO_CELL;
    const limit whole = ttt_budget_grant(&solver->work, NODES_TO_FOLLOW);
    int cell = is_proved && has_few_cells(solver) ? proved_move(solver) : NO_CELL;
    if (cell == NO_CELL)
        cell = solver->engine.expected_move(solver);
    ttt_budget_restore(&solver->work, whole);
    return cell;
}

void ttt_follow_line(ttt_solver *solver, int first, ttt_line *line) {
    line->length = 0;
    for (int cell = first; cell != NO_CELL && line->length < TTT_LINE_MOVES &&
                           ttt_game_play(&solver->game, cell_at(solver->rules, cell)) == TTT_OK;
         cell = expected_move(solver, line->outcome.verdict != TTT_VERDICT_UNKNOWN))
        line->moves[line->length++] = cell_at(solver->rules, cell);
    ttt_game_seek(&solver->game, ttt_game_ply(&solver->game) - line->length);
}
