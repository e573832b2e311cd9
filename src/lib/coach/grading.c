/*
 * Grades a game from its end. A position is worth the better of the move that was played, which is
 * known by then, and the best of the others, so hindsight reaches back through the whole game.
 */
#include "coach/opinion.h"

#include "strategy/foresight.h"

#include <ttt/fact.h>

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

/* The game's last move and then `response`, for the side that made that move. */
static ttt_line through(const ttt_game *game, const ttt_line *response) {
    ttt_line line = {100 - response->chance,
                     outcome_before(response->outcome, ttt_is_decided_now(game)),
                     min_of(response->length + 1, TTT_LINE_MOVES),
                     {ttt_game_move(game, ttt_game_ply(game) - 1)}};
    memcpy(line.moves + 1, response->moves, (size_t)(line.length - 1) * sizeof *line.moves);
    return line;
}

static void prove_for(ttt_solver *solver, int percent, knowledge *known) {
    const limit whole = ttt_game_empty_cells(&solver->game, NULL) <= TINY_POSITION
                            ? ttt_budget_grant(&solver->work, TINY_POSITION_NODES)
                            : ttt_budget_share(&solver->work, percent);
    ttt_solver_prove(solver, ALL_NODES, known);
    ttt_budget_restore(&solver->work, whole);
}

/* The best line in a position that is not over; `played` is the game's own, if it went on. */
static ttt_line best_line(ttt_solver *solver, const ttt_line *played) {
    knowledge known = {0};
    prove_for(solver, has_few_cells(solver) ? 75 : 5, &known);
    if (follows_pass(&solver->game) && known.outcome.verdict == TTT_VERDICT_DRAW)
        return (ttt_line){50, known.outcome, 1, {ttt_pass()}};
    estimate other = {NO_CELL, 0, 0};
    if (known.outcome.verdict == TTT_VERDICT_UNKNOWN || (known.move == NO_CELL && !played)) {
        search_goal goal = {.needs_score = true};
        if (played && !ttt_is_pass(played->moves[0]))
            set_add(&goal.skipped, cell_index(solver->rules, played->moves[0]));
        other = ttt_solver_search(solver, &goal, ALL_NODES);
    }
    if (known.outcome.verdict == TTT_VERDICT_UNKNOWN && is_decided(other.score) &&
        (other.score > 0 || !played || played->chance <= 1))
        prove_for(solver, 100, &known);

    const bool proved = known.outcome.verdict != TTT_VERDICT_UNKNOWN;
    const bool has_move = proved && known.move != NO_CELL;
    ttt_line best = proved ? ttt_proved_line(known.outcome)
                           : ttt_estimated_line(&solver->game, other.score, &known);
    const bool others_lose = other.move == NO_CELL || (is_decided(other.score) && other.score < 0);
    if (played && !has_move && (proved || played->chance >= best.chance || others_lose)) {
        best.chance = proved ? best.chance : max_of(played->chance, 1);
        best.length = played->length;
        memcpy(best.moves, played->moves, sizeof best.moves);
    } else {
        ttt_follow_line(solver, has_move ? known.move : other.move, &best);
    }
    return best;
}

static void judge(ttt_graded_move *move, ttt_line played) {
    const ttt_line *best = &move->best;
    /* A proof's own move keeps its result, and in a lost position so does every move. */
    if (is_proved(best) &&
        (same_cell(best->moves[0], played.moves[0]) || best->outcome.verdict == TTT_VERDICT_LOSS))
        played = *best;
    move->proof =
        (ttt_reviewed_move){judgement_of(best->outcome.verdict, played.outcome.verdict),
                            best->outcome.verdict, played.outcome.verdict, best->moves[0]};
    move->before = best->chance;
    move->after = min_of(played.chance, best->chance);
    const int lost = move->before - move->after;
    const bool loses_most = lost > move->after && !same_cell(best->moves[0], played.moves[0]);
    move->grade = lost >= BLUNDER_LOSS                  ? TTT_BLUNDER
                  : lost >= DOUBTFUL_LOSS || loses_most ? TTT_DOUBTFUL
                                                        : TTT_GOOD;
}

/* How soon a move plainly loses. Only where lines are long is an open three as plain as a four. */
typedef enum { NOT_PLAINLY, TO_A_FORK, AT_ONCE } haste;

static haste haste_of(ttt_game *game, ttt_cell cell) {
    enum { LEAST_K_WITH_THREES = 5 };
    if (ttt_gift_of(game, cell) == GAINS_GAME)
        return AT_ONCE;
    const ttt_mark mover = ttt_game_turn(game);
    ttt_game_play(game, cell);
    const bool is_forked = is_plain(game) && game->rules.k >= LEAST_K_WITH_THREES &&
                           ttt_game_winning_cells(game, mover, NULL) == 0 &&
                           ttt_game_fork_cells(game, ttt_opponent(mover), NULL) > 0;
    ttt_game_undo(game);
    return is_forked ? TO_A_FORK : NOT_PLAINLY;
}

/* Even in a lost game, a move that plainly loses is not good if a block would have played on. */
static void judge_haste(ttt_graded_move *move, ttt_game *before, ttt_cell played) {
    const haste own = haste_of(before, played);
    if (own == NOT_PLAINLY)
        return;
    ttt_cell cells[TTT_MAX_CELLS + 1] = {move->best.moves[0]};
    const int count =
        1 + (own == AT_ONCE
                 ? ttt_game_legal_moves(before, cells + 1)
                 : ttt_game_fork_cells(before, ttt_opponent(ttt_game_turn(before)), cells + 1));
    int safe = 0;
    while (safe < count && haste_of(before, cells[safe]) >= own)
        safe++;
    if (safe == count)
        return;
    if (safe > 0) {
        move->best.moves[0] = move->proof.better = cells[safe];
        move->best.length = 1;
        move->best.outcome.moves = 0;
    }
    move->grade = move->grade == TTT_GOOD ? TTT_DOUBTFUL : move->grade;
}

static bool is_only_move(const ttt_game *game, const ttt_line *played) {
    ttt_cell cells[TTT_MAX_CELLS];
    return ttt_game_legal_moves(game, cells) == 1 && same_cell(cells[0], played->moves[0]);
}

/* A win needs no better, unless it passes over one on the spot. */
static bool is_win_enough(const ttt_game *game, const ttt_line *played) {
    return played->outcome.verdict == TTT_VERDICT_WIN &&
           (played->outcome.moves == 1 ||
            ttt_game_winning_cells(game, ttt_game_turn(game), NULL) == 0);
}

/* Sets `line`, unless that is proved already, to the best one where `game` stands. */
static ttt_status assess(ttt_solver *solver, const ttt_game *game, const ttt_line *played,
                         const ttt_request *request, ttt_line *line) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    solver->reads_book = true;
    ttt_line found = *line;
    if (ttt_game_state(game) != TTT_CONTINUE)
        found = ttt_proved_line(final_outcome(game));
    else if (played && (is_win_enough(game, played) || is_only_move(game, played)))
        found = *played;
    else if (!is_proved(line))
        found = best_line(solver, played);
    const ttt_status status = ttt_solver_end(solver);
    if (status == TTT_OK)
        *line = found;
    return status;
}

/* The proof that `winning` wins also shows that `next` had nothing left to lose. */
static void judge_as_lost(ttt_graded_move *move, ttt_game *game, ttt_cell winning, ttt_cell next) {
    move->best.chance = 0;
    move->best.outcome = (ttt_outcome){TTT_VERDICT_LOSS, 0};
    judge(move, move->best);
    ttt_game_play(game, winning);
    judge_haste(move, game, next);
    ttt_game_undo(game);
}

static ttt_status grade_once(ttt_coach *coach, const ttt_game *game, const ttt_request *request,
                             int first) {
    const int end = coach->graded_end;
    ttt_game scratch;
    ttt_game_assign(&scratch, game);
    ttt_line response = coach->graded[end - 1].reply;
    ttt_status status = assess(coach->solver, game, NULL, request, &response);
    for (int index = end - 1; index >= first && status == TTT_OK; index--) {
        ttt_graded_move move = coach->graded[index];
        const ttt_line played = through(&scratch, &response);
        ttt_game_undo(&scratch);
        status = assess(coach->solver, &scratch, &played, request, &move.best);
        if (status != TTT_OK)
            break;
        move.reply = response;
        judge(&move, played);
        judge_haste(&move, &scratch, played.moves[0]);
        if (move.proof.after == TTT_VERDICT_WIN && !is_proved(&response) && index + 1 < end)
            judge_as_lost(&coach->graded[index + 1], &scratch, played.moves[0],
                          ttt_game_move(game, index + 1));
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
    ttt_status status = TTT_OK;
    ttt_request pass = *request;
    int64_t time_ms = request->progress && request->nodes == 0 ? FIRST_PASS_MS / (end - first + 1)
                                                               : request->time_ms;
    for (bool is_last = false; status == TTT_OK && !is_last; time_ms *= DEEPENING) {
        is_last = 2 * time_ms >= request->time_ms &&
                  (time_ms >= request->time_ms || coach->graded_from < end);
        pass.time_ms = is_last ? request->time_ms : (int)time_ms;
        status = grade_once(coach, game, &pass, first);
    }
    return status;
}
