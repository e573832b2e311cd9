/* The best move: a proof decides where there is one, and the search elsewhere. */
#include "engine/solver.h"

enum {
    TINY_POSITION_NODES = 1000000,
    /* Following a proof is mostly looking it up, so it is allowed even when time is short. */
    FOLLOWING_NODES = 20000,
    /* Choosing among moves that cannot change the result deserves only a moment. */
    SETTLED_NODES = 8000
};

/* Larger is better: wins by how soon, then draws, then losses by how late. */
static int rank(ttt_outcome outcome) {
    const int base = (int)outcome.verdict * ANY_NUMBER;
    return outcome.verdict == TTT_VERDICT_WIN ? base - outcome.moves : base + outcome.moves;
}

/* How many replies to `cell` would leave the mover better off than `verdict`. */
static int count_traps(ttt_solver *solver, ttt_game *game, ttt_cell cell, ttt_verdict verdict,
                       budget *work) {
    ttt_game_play(game, cell);
    ttt_cell replies[TTT_MAX_CELLS];
    const bool matters = verdict != TTT_VERDICT_WIN && ttt_game_state(game) == TTT_CONTINUE;
    int traps = 0;
    for (int i = matters ? ttt_game_legal_moves(game, replies) - 1 : -1; i >= 0; i--)
        traps += flipped(ttt_solver_outcome(solver, game, replies[i], work).verdict) > verdict;
    ttt_game_undo(game);
    return traps;
}

/* Draws lots among the best moves, with a ticket for each way that the opponent can go wrong. */
static void choose_perfectly(ttt_solver *solver, ttt_game *game, budget *work, ttt_report *report) {
    ttt_cell cells[TTT_MAX_CELLS];
    ttt_outcome outcomes[TINY_POSITION];
    ttt_outcome best = {TTT_VERDICT_UNKNOWN, 0};
    const int count = ttt_game_legal_moves(game, cells);
    for (int i = 0; i < count; i++) {
        outcomes[i] = ttt_solver_outcome(solver, game, cells[i], work);
        if (rank(outcomes[i]) > rank(best))
            best = outcomes[i];
    }
    uint64_t seed = work->request->seed;
    const ttt_mark opponent = ttt_opponent(ttt_game_turn(game));
    uint32_t tickets = 0;
    uint32_t equals = 0;
    for (int i = 0; i < count; i++) {
        if (rank(outcomes[i]) != rank(best))
            continue;
        /* With no defence left, blocking one line still looks less foolish than not. */
        const uint32_t own =
            (uint32_t)count_traps(solver, game, cells[i], best.verdict, work) +
            (best.verdict == TTT_VERDICT_LOSS && game->kind.makes_line(game, opponent, cells[i])) *
                1000U;
        tickets += own;
        equals++;
        if (tickets > 0 ? ttt_random_below(&seed, tickets) < own
                        : ttt_random_below(&seed, equals) == 0)
            report->move = cells[i];
    }
    report->verdict = work->stopped ? TTT_VERDICT_UNKNOWN : best.verdict;
    report->moves = best.moves;
}

static void solve_tiny(ttt_solver *solver, const ttt_game *game, budget *work, ttt_report *report) {
    ttt_game *scratch = NULL;
    solver->out_of_memory = ttt_game_copy(&scratch, game) != TTT_OK;
    if (!scratch)
        return;
    const limit whole = ttt_budget_grant(work, TINY_POSITION_NODES);
    choose_perfectly(solver, scratch, work, report);
    ttt_budget_restore(work, whole);
    ttt_game_free(scratch);
}

/* Whether the last move that it chose had a proof, and was in this game a turn ago. */
static bool on_proved_path(const ttt_solver *solver, const ttt_game *game) {
    return solver->proved_with == ttt_game_empty_cells(game, NULL) + 2;
}

/* The percentage of the time worth spending on a proof, which is likelier the fewer the cells. */
static int share_for_proof(ttt_solver *solver, const ttt_game *game) {
    const int live = ttt_prover_prepare(&solver->exhaustive, game);
    if (on_proved_path(solver, game))
        return 80;
    if (live <= 64)
        return 50;
    return live <= 128 || solver->rules.k < 5 ? 15 : 3;
}

static knowledge look_for_proof(ttt_solver *solver, const ttt_game *game, budget *work) {
    knowledge known = {0};
    ttt_report found = {0};
    const limit whole = ttt_budget_share(work, share_for_proof(solver, game));
    ttt_solver_prove(solver, game, work, &known);
    ttt_knowledge_report(&known, solver->rules, &found);
    if (found.verdict == TTT_VERDICT_UNKNOWN && on_proved_path(solver, game) &&
        work->nodes < FOLLOWING_NODES) {
        ttt_budget_grant(work, FOLLOWING_NODES - work->nodes);
        ttt_solver_prove(solver, game, work, &known);
    }
    ttt_budget_restore(work, whole);
    return known;
}

/* Whether the opponent is proved to have no win after `cell`. */
static bool is_safe(ttt_solver *solver, const ttt_game *game, ttt_cell cell, budget *work) {
    ttt_game *after = NULL;
    if (ttt_game_copy(&after, game) != TTT_OK) {
        solver->out_of_memory = true;
        return false;
    }
    ttt_game_play(after, cell);
    bool safe = ttt_game_state(after) != TTT_CONTINUE;
    if (!safe) {
        knowledge known = {
            .loses = {NO, NO_CELL, 0}}; /* not asked: only the opponent's win matters */
        const limit whole = ttt_budget_slice(work, SETTLED_NODES);
        ttt_solver_prove(solver, after, work, &known);
        ttt_budget_restore(work, whole);
        safe = known.wins.found == NO;
    }
    ttt_game_free(after);
    return safe;
}

/* Whether the opponent is about to win, which leaves nothing to think about. */
static bool is_forced(const ttt_game *game) {
    return ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), NULL) > 0;
}

void ttt_solver_best_move(ttt_solver *solver, const ttt_game *game, budget *work,
                          ttt_report *report) {
    if (ttt_game_empty_cells(game, NULL) <= TINY_POSITION) {
        solve_tiny(solver, game, work, report);
        return;
    }
    const bool forced = is_forced(game);
    const limit whole = ttt_budget_slice(work, forced ? SETTLED_NODES : UINT64_MAX);
    const knowledge known = look_for_proof(solver, game, work);
    ttt_budget_restore(work, whole);
    const bool has_move = ttt_knowledge_report(&known, solver->rules, report);
    const bool holds = known.loses.found == NO && has_move;
    const bool is_proved =
        (forced && on_proved_path(solver, game)) || report->verdict > TTT_VERDICT_LOSS || holds;
    solver->proved_with = is_proved ? ttt_game_empty_cells(game, NULL) : 0;
    if (report->verdict == TTT_VERDICT_WIN)
        return;

    /* The search picks the move that presses hardest, but it must not give up a proved draw. */
    const ttt_cell proved = report->move;
    const limit all = ttt_budget_share(work, holds ? 80 : 100);
    ttt_solver_guess(solver, game, work, report->verdict == TTT_VERDICT_UNKNOWN ? 0 : SETTLED_NODES,
                     report);
    ttt_budget_restore(work, all);
    if (holds && !same_cell(report->move, proved) && !is_safe(solver, game, report->move, work))
        report->move = proved;
}
