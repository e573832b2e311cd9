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
static int proved_move(ttt_solver *solver, const ttt_game *game, budget *work) {
    knowledge known = {0};
    ttt_report report = {0};
    ttt_solver_prove(solver, game, work, &known);
    if (ttt_knowledge_report(&known, solver->rules, &report))
        return cell_index(solver->rules, report.move);
    ttt_cell cells[TTT_MAX_CELLS];
    const bool any_will_do =
        report.verdict != TTT_VERDICT_UNKNOWN && solver->rule != TTT_RENJU &&
        (ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), cells) > 0 ||
         (report.verdict == TTT_VERDICT_DRAW && ttt_game_legal_moves(game, cells) > 0));
    return any_will_do ? cell_index(solver->rules, cells[0]) : NO_CELL;
}

static int expected_move(ttt_solver *solver, const ttt_game *game, bool is_proved, budget *work) {
    const limit whole = ttt_budget_grant(work, NODES_TO_FOLLOW);
    int cell = is_proved && ttt_game_empty_cells(game, NULL) <= FEW_CELLS
                   ? proved_move(solver, game, work)
                   : NO_CELL;
    if (cell == NO_CELL && solver->team) {
        ttt_position_load(solver->team->members[0]->board, game);
        cell = ttt_expected_move(solver->team->members[0], work);
    }
    ttt_budget_restore(work, whole);
    return cell;
}

void ttt_follow_line(ttt_solver *solver, ttt_game *game, ttt_cell first, ttt_line *line,
                     budget *work) {
    line->length = 0;
    for (ttt_cell next = first;
         line->length < TTT_LINE_MOVES && ttt_game_play(game, next) == TTT_OK;) {
        line->moves[line->length++] = next;
        const int cell =
            ttt_game_state(game) == TTT_CONTINUE
                ? expected_move(solver, game, line->outcome.verdict != TTT_VERDICT_UNKNOWN, work)
                : NO_CELL;
        if (cell == NO_CELL)
            break;
        next = cell_at(solver->rules, cell);
    }
    ttt_game_seek(game, ttt_game_ply(game) - line->length);
}
