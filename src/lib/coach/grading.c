/*
 * Grades a game from its end. A position is worth the better of the move that was played, which is
 * known by then, and the best of the others, so hindsight reaches back through the whole game.
 */
#include "coach/opinion.h"

#include <string.h>

enum {
    DOUBTFUL_LOSS = 15,
    BLUNDER_LOSS = 30,
    FIRST_PASS_MS = 1600,
    DEEPENING = 5,
    TINY_POSITION_NODES = 20000
};

const ttt_graded_move *ttt_coach_graded(const ttt_coach *coach, int index) {
    return index >= coach->graded_from && index < coach->graded_end ? &coach->graded[index] : NULL;
}

static bool is_proved(const ttt_line *line) {
    return line->outcome.verdict != TTT_VERDICT_UNKNOWN;
}

/* The line that plays `cell` and goes on as `response`, for the side that plays it. */
static ttt_line through(ttt_cell cell, const ttt_line *response) {
    const ttt_outcome after = response->outcome;
    const bool counts_itself =
        after.verdict == TTT_VERDICT_LOSS && (after.moves > 0 || response->length == 0);
    ttt_line line = {100 - response->chance,
                     {flipped(after.verdict), after.moves + counts_itself},
                     min_of(response->length + 1, TTT_LINE_MOVES),
                     {cell}};
    memcpy(line.moves + 1, response->moves, (size_t)(line.length - 1) * sizeof *line.moves);
    return line;
}

static void prove_for(ttt_solver *solver, const ttt_game *game, int percent, knowledge *known,
                      budget *work) {
    const limit whole = ttt_game_empty_cells(game, NULL) <= TINY_POSITION
                            ? ttt_budget_grant(work, TINY_POSITION_NODES)
                            : ttt_budget_share(work, percent);
    ttt_solver_prove(solver, game, work, known);
    ttt_budget_restore(work, whole);
}

/* The best line in a position that is not over; `played` is the game's own, if it went on. */
static ttt_line best_line(ttt_solver *solver, ttt_game *game, const ttt_line *played,
                          budget *work) {
    knowledge known = {0};
    ttt_report report = {0};
    prove_for(solver, game, ttt_game_empty_cells(game, NULL) <= FEW_CELLS ? 75 : 5, &known, work);
    bool has_move = ttt_knowledge_report(&known, solver->rules, &report);
    estimate other = {NO_CELL, 0, 0};
    const bool is_settled = report.verdict != TTT_VERDICT_UNKNOWN && (has_move || played);
    if (!is_settled && ttt_solver_team(solver)) {
        search_goal goal = {.needs_score = true};
        if (played)
            set_add(&goal.skipped, cell_index(solver->rules, played->moves[0]));
        other = ttt_search(solver->team, game, &goal, work);
    }
    if (report.verdict == TTT_VERDICT_UNKNOWN && is_decided(other.score) &&
        (other.score > 0 || !played || played->chance <= 1)) {
        prove_for(solver, game, 100, &known, work);
        has_move = ttt_knowledge_report(&known, solver->rules, &report);
    }

    const bool proved = report.verdict != TTT_VERDICT_UNKNOWN;
    ttt_line best = proved ? ttt_proved_line((ttt_outcome){report.verdict, report.moves})
                           : ttt_estimated_line(game, other.score, &known);
    if (played && !(proved && has_move) &&
        (proved || played->chance >= best.chance || other.move == NO_CELL)) {
        const ttt_line own = *played;
        best = (ttt_line){
            proved ? best.chance : max_of(own.chance, 1), best.outcome, own.length, {{0, 0}}};
        memcpy(best.moves, own.moves, sizeof best.moves);
    } else if (has_move || other.move != NO_CELL) {
        ttt_follow_line(solver, game,
                        proved && has_move ? report.move : cell_at(solver->rules, other.move),
                        &best, work);
    }
    return best;
}

static void judge(ttt_graded_move *move, ttt_line played) {
    const ttt_line *best = &move->best;
    /* A proof's own move keeps its result, and in a lost position so does every move. */
    if (is_proved(best) &&
        (same_cell(best->moves[0], played.moves[0]) || best->outcome.verdict == TTT_VERDICT_LOSS))
        played = *best;
    move->proof = (ttt_reviewed_move){TTT_MOVE_UNKNOWN, best->outcome.verdict,
                                      played.outcome.verdict, best->moves[0]};
    if (is_proved(best) && is_proved(&played))
        move->proof.judgement = played.chance < best->chance ? TTT_MOVE_MISTAKE : TTT_MOVE_OK;
    move->before = best->chance;
    move->after = min_of(played.chance, best->chance);
    const int lost = move->before - move->after;
    move->grade = lost >= BLUNDER_LOSS    ? TTT_BLUNDER
                  : lost >= DOUBTFUL_LOSS ? TTT_DOUBTFUL
                                          : TTT_GOOD;
}

static bool is_only_move(const ttt_game *game, const ttt_line *played) {
    ttt_cell cells[TTT_MAX_CELLS];
    return ttt_game_legal_moves(game, cells) == 1 && same_cell(cells[0], played->moves[0]);
}

/* Sets `line`, unless that is proved already, to the best one where `game` stands. */
static ttt_status assess(ttt_solver *solver, ttt_game *game, const ttt_line *played,
                         const ttt_request *request, ttt_line *line) {
    ttt_report unused;
    budget work;
    const ttt_status begun = ttt_solver_begin(solver, game, request, &unused, &work);
    if (begun != TTT_OK)
        return begun;
    ttt_line found = *line;
    if (ttt_game_state(game) != TTT_CONTINUE)
        found = ttt_proved_line((ttt_outcome){final_verdict(game), 0});
    else if (played && (played->outcome.verdict == TTT_VERDICT_WIN || is_only_move(game, played)))
        found = *played;
    else if (!is_proved(line))
        found = best_line(solver, game, played, &work);
    const ttt_status status = ttt_solver_end(solver, &work);
    if (status == TTT_OK)
        *line = found;
    return status;
}

static ttt_status grade_once(ttt_coach *coach, const ttt_game *game, ttt_game *scratch,
                             const ttt_request *request, int first) {
    const int end = coach->graded_end;
    ttt_game_seek(scratch, 0);
    for (int index = 0; index < end; index++)
        ttt_game_play(scratch, ttt_game_move(game, index));
    ttt_line response = coach->graded[end - 1].reply;
    ttt_status status = assess(coach->solver, scratch, NULL, request, &response);
    for (int index = end - 1; index >= first && status == TTT_OK; index--) {
        ttt_graded_move move = coach->graded[index];
        const ttt_line played = through(ttt_game_move(game, index), &response);
        ttt_game_undo(scratch);
        status = assess(coach->solver, scratch, &played, request, &move.best);
        if (status != TTT_OK)
            break;
        move.reply = response;
        judge(&move, played);
        coach->graded[index] = move;
        coach->graded_from = min_of(coach->graded_from, index);
        response = move.best;
        if (request->progress)
            request->progress(request->context, &(ttt_report){.move = played.moves[0]});
    }
    return status;
}

ttt_status ttt_coach_grade(ttt_coach *coach, const ttt_game *game, const ttt_request *request,
                           int first) {
    const int end = coach->graded_from = coach->graded_end = ttt_game_ply(game);
    if (first < 0 || first >= end)
        return first < 0 ? TTT_BAD_ARGUMENT : TTT_OK;
    memset(coach->graded, 0, (size_t)end * sizeof *coach->graded);
    ttt_game *scratch = NULL;
    ttt_status status = ttt_game_copy(&scratch, game);
    ttt_request pass = *request;
    int64_t time_ms = request->progress && request->nodes == 0 ? FIRST_PASS_MS / (end - first + 1)
                                                               : request->time_ms;
    for (bool is_last = false; status == TTT_OK && !is_last; time_ms *= DEEPENING) {
        is_last = 2 * time_ms >= request->time_ms &&
                  (time_ms >= request->time_ms || coach->graded_from < end);
        pass.time_ms = is_last ? request->time_ms : (int)time_ms;
        status = grade_once(coach, game, scratch, &pass, first);
    }
    ttt_game_free(scratch);
    return status;
}
