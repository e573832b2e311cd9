/* The best move: a proof decides where there is one, and the search elsewhere. */
#include "engine/solver.h"

enum {
    TINY_POSITION_NODES = 1000000,
    /* Following a proof is mostly looking it up, so it is allowed even when time is short. */
    FOLLOWING_NODES = 20000,
    SHARE_TO_FOLLOW = 80,
    /* Choosing among moves that cannot change the result deserves only a moment. */
    SETTLED_NODES = 8000
};

/* Larger is better: wins by how soon, then draws, then losses by how late. */
static int rank(ttt_outcome outcome) {
    const int base = (int)outcome.verdict * ANY_NUMBER;
    return outcome.verdict == TTT_VERDICT_WIN ? base - outcome.moves : base + outcome.moves;
}

/* How many replies to `cell` would leave the mover better off than `verdict`. */
static int count_traps(ttt_solver *solver, ttt_cell cell, ttt_verdict verdict) {
    ttt_game *game = &solver->game;
    ttt_game_play(game, cell);
    ttt_cell replies[TTT_MAX_CELLS];
    const bool matters = verdict != TTT_VERDICT_WIN && ttt_game_state(game) == TTT_CONTINUE;
    int traps = 0;
    for (int i = matters ? ttt_game_legal_moves(game, replies) - 1 : -1; i >= 0; i--)
        traps += flipped(ttt_solver_outcome(solver, replies[i], ALL_NODES).verdict) > verdict;
    ttt_game_undo(game);
    return traps;
}

/* Draws lots among the best moves, with a ticket for each way that the opponent can go wrong. */
static void choose_perfectly(ttt_solver *solver) {
    const ttt_game *game = &solver->game;
    budget *work = &solver->work;
    const limit whole = ttt_budget_grant(work, TINY_POSITION_NODES);
    ttt_cell cells[TTT_MAX_CELLS];
    ttt_outcome outcomes[TINY_POSITION];
    ttt_outcome best = {TTT_VERDICT_UNKNOWN, 0};
    const int count = ttt_game_legal_moves(game, cells);
    for (int i = 0; i < count; i++) {
        outcomes[i] = ttt_solver_outcome(solver, cells[i], ALL_NODES);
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
            (uint32_t)count_traps(solver, cells[i], best.verdict) +
            (best.verdict == TTT_VERDICT_LOSS && wins_at(game, opponent, cells[i])) * 1000U;
        tickets += own;
        equals++;
        if (tickets > 0 ? ttt_random_below(&seed, tickets) < own
                        : ttt_random_below(&seed, equals) == 0)
            work->report->move = cells[i];
    }
    work->report->verdict = work->stopped ? TTT_VERDICT_UNKNOWN : best.verdict;
    work->report->moves = best.moves;
    ttt_budget_restore(work, whole);
}

static knowledge look_for_proof(ttt_solver *solver, uint64_t nodes, bool on_proved_path) {
    budget *work = &solver->work;
    knowledge known = {0};
    const limit whole = ttt_budget_slice(work, nodes);
    ttt_budget_share(work,
                     on_proved_path ? SHARE_TO_FOLLOW : solver->engine.share_for_proof(solver));
    ttt_solver_prove(solver, ALL_NODES, &known);
    if (known.outcome.verdict == TTT_VERDICT_UNKNOWN && on_proved_path &&
        work->nodes < FOLLOWING_NODES) {
        ttt_budget_grant(work, FOLLOWING_NODES - work->nodes);
        ttt_solver_prove(solver, ALL_NODES, &known);
    }
    ttt_budget_restore(work, whole);
    return known;
}

/* Whether the opponent is proved to have no win after `cell`. */
static bool is_safe(ttt_solver *solver, ttt_cell cell) {
    knowledge known = {.loses = {NO, NO_CELL, 0}}; /* not asked: only the opponent's win matters */
    ttt_game_play(&solver->game, cell);
    if (ttt_game_state(&solver->game) == TTT_CONTINUE)
        ttt_solver_prove(solver, SETTLED_NODES, &known);
    else if (final_outcome(&solver->game).verdict != TTT_VERDICT_WIN)
        known.wins.found = NO;
    ttt_game_undo(&solver->game);
    return known.wins.found == NO;
}

void ttt_solver_best_move(ttt_solver *solver) {
    const ttt_game *game = &solver->game;
    ttt_report *report = solver->work.report;
    const int empty_cells = ttt_game_empty_cells(game, NULL);
    solver->reads_book = true;
    if (empty_cells <= TINY_POSITION && solver->rule != TTT_RENJU) { /* where a pass may be best */
        choose_perfectly(solver);
        return;
    }
    /* The last move that it chose had a proof, and was in this game a turn ago. */
    const bool on_proved_path = solver->proved_with == empty_cells + 2;
    /* The opponent is about to win, which leaves nothing to think about. */
    const bool forced = ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), NULL) > 0;
    const knowledge known =
        look_for_proof(solver, forced ? SETTLED_NODES : ALL_NODES, on_proved_path);
    const bool holds = ttt_solver_report(solver, &known) && known.loses.found == NO;
    const bool is_proved =
        (forced && on_proved_path) || report->verdict > TTT_VERDICT_LOSS || holds;
    solver->proved_with = is_proved ? empty_cells : 0;
    if (report->verdict == TTT_VERDICT_WIN)
        return;

    /* The search picks the move that presses hardest, but it must not give up a proved draw. */
    const ttt_cell proved = report->move;
    const limit whole = ttt_budget_share(&solver->work, holds ? 80 : 100);
    ttt_solver_guess(solver, report->verdict == TTT_VERDICT_UNKNOWN ? ALL_NODES : SETTLED_NODES);
    ttt_budget_restore(&solver->work, whole);
    if (holds && !same_cell(report->move, proved) && !is_safe(solver, report->move))
        report->move = proved;
}
