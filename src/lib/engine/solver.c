/* Shares out a budget between the two questions and the two ways of proving them. */
#include "engine/solver.h"

#include "engine/prove/on_position.h"
#include "rules/allocate.h"

#include <string.h>

enum {
    DEFAULT_MEMORY = 32 << 20,
    LARGEST_ARENA = 8 << 20,
    SMALLEST_ARENA = 64 << 10,
    LARGEST_SCORE_TABLE = 96 << 20,
    FIRST_ROUND_NODES = 2048,
    PROOF_PER_GUESS = 16,
    SHORTENING_NODES = 3000
};

ttt_status ttt_solver_new(ttt_solver **out) {
    *out = ttt_allocate(sizeof **out);
    return *out ? ttt_solver_set_threads(*out, 1) : TTT_NO_MEMORY;
}

static void free_tables(ttt_solver *solver) {
    ttt_release(solver->table.memory);
    ttt_release(solver->exhaustive.arena);
    ttt_search_team_free(solver->team);
    *solver = (ttt_solver){.threads = solver->threads};
}

ttt_status ttt_solver_set_threads(ttt_solver *solver, int threads) {
    if (threads < 1 || threads > TTT_MAX_THREADS)
        return TTT_BAD_ARGUMENT;
    if (threads != solver->threads)
        free_tables(solver);
    solver->threads = threads;
    return TTT_OK;
}

void ttt_solver_free(ttt_solver *solver) {
    if (solver)
        free_tables(solver);
    ttt_release(solver);
}

static size_t within(size_t bytes, size_t least, size_t most) {
    if (bytes < least)
        return least;
    return bytes < most ? bytes : most;
}

/* No table needs more room than a board has positions. */
static size_t enough_for(ttt_rules rules, size_t bytes) {
    const int cells = rules.rows * rules.columns;
    return cells <= 16 ? within(bytes, 0, (size_t)128 << cells) : bytes;
}

/* Tables that were made for the same rules are kept, and with them every proof. */
static bool make_tables(ttt_solver *solver, const ttt_game *game, size_t memory) {
    const ttt_rules rules = ttt_game_rules(game);
    if (memcmp(&rules, &solver->rules, sizeof rules) == 0 && ttt_game_rule(game) == solver->rule)
        return true;
    free_tables(solver);
    solver->memory = memory > 0 ? memory : DEFAULT_MEMORY;
    const size_t arena_bytes =
        within(enough_for(rules, solver->memory / 16 / (size_t)solver->threads), SMALLEST_ARENA,
               LARGEST_ARENA) /
        64 * 64;
    solver->exhaustive = (prover){.arena = ttt_allocate(arena_bytes * (size_t)solver->threads),
                                  .arena_bytes = arena_bytes,
                                  .threads = solver->threads,
                                  .order = &ttt_proof_order};
    if (!solver->exhaustive.arena ||
        !ttt_proof_table_init(&solver->table, enough_for(rules, solver->memory / 3 * 2)))
        return false;
    solver->rules = rules;
    solver->rule = ttt_game_rule(game);
    return true;
}

ttt_status ttt_solver_begin(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report) {
    const budget work = ttt_budget_start(request, report ? report : &solver->own_report);
    ttt_status status = game->kind.engine == ROWS_ENGINE ? TTT_OK : TTT_BAD_ARGUMENT;
    if (status == TTT_OK && !make_tables(solver, game, request->memory))
        status = TTT_NO_MEMORY;
    ttt_game_assign(&solver->game, game);
    *work.report = (ttt_report){.move = {-1, -1}};
    solver->work = work;
    solver->out_of_memory = false;
    return status;
}

ttt_status ttt_solver_end(const ttt_solver *solver) {
    solver->work.report->nodes = solver->work.nodes;
    return solver->out_of_memory ? TTT_NO_MEMORY : solver->work.cancelled ? TTT_CANCELLED : TTT_OK;
}

searcher *ttt_solver_searcher(ttt_solver *solver) {
    if (!solver->team && !solver->out_of_memory) {
        const size_t bytes = within(solver->memory / 4, 0, LARGEST_SCORE_TABLE);
        solver->team = ttt_search_team_new(solver->rules, solver->rule,
                                           solver->rules.k == NETWORK_K ? ttt_network_bytes : NULL,
                                           enough_for(solver->rules, bytes), solver->threads);
        solver->out_of_memory = !solver->team;
    }
    return solver->team ? &solver->team->members[0] : NULL;
}

estimate ttt_solver_search(ttt_solver *solver, const search_goal *goal, uint64_t nodes) {
    if (!ttt_solver_searcher(solver))
        return (estimate){NO_CELL, 0, 0};
    const limit whole = ttt_budget_slice(&solver->work, nodes);
    const estimate found = ttt_search(solver->team, &solver->game, goal, &solver->work);
    ttt_budget_restore(&solver->work, whole);
    return found;
}

void ttt_solver_guess(ttt_solver *solver, uint64_t nodes) {
    const estimate found = ttt_solver_search(solver, &(search_goal){0}, nodes);
    if (found.move != NO_CELL)
        solver->work.report->move = cell_at(solver->rules, found.move);
    solver->work.report->depth = found.depth;
}

reply ttt_solver_by_rule(ttt_solver *solver, const question *asked) {
    const searcher *search = ttt_solver_searcher(solver);
    return search ? ttt_prove_by_rule(search->board, asked) : (reply){UNKNOWN, NO_CELL, 0};
}

/* Tries every move that could matter. Most of the prover's shortcuts hold only in freestyle. */
static reply prove_in_full(ttt_solver *solver, const question *asked) {
    if (solver->rule == TTT_FREESTYLE)
        return ttt_prove(&solver->exhaustive, asked);
    if (!ttt_line_rule(solver->rule, solver->rules.k, ttt_opponent(asked->attacker)).has_fouls) {
        question relaxed = *asked;
        relaxed.only_blocking = true;
        const limit whole = ttt_budget_share(asked->work, 50);
        const reply blocked = ttt_prove(&solver->exhaustive, &relaxed);
        ttt_budget_restore(asked->work, whole);
        if (blocked.found == NO)
            return blocked;
    }
    return ttt_solver_by_rule(solver, asked);
}

static bool has_winner(const knowledge *known) {
    return known->wins.found == YES || known->loses.found == YES;
}

static ttt_verdict verdict_of(const knowledge *known) {
    if (known->wins.found == YES)
        return TTT_VERDICT_WIN;
    if (known->loses.found == YES)
        return TTT_VERDICT_LOSS;
    const bool neither = known->wins.found == NO && known->loses.found == NO;
    return neither ? TTT_VERDICT_DRAW : TTT_VERDICT_UNKNOWN;
}

/* The question to which `open`, one of `known`'s two, is the reply. */
static question question_for(ttt_solver *solver, const knowledge *known, const reply *open) {
    const ttt_mark mover = ttt_game_turn(&solver->game);
    return question_of(solver, open == &known->wins ? mover : ttt_opponent(mover), ANY_NUMBER);
}

static void ask_prover(ttt_solver *solver, uint64_t nodes, knowledge *known) {
    for (int turn = 0; turn < 2; turn++) {
        reply *open = turn == 0 ? &known->wins : &known->loses;
        const question asked = question_for(solver, known, open);
        const limit whole = ttt_budget_slice(asked.work, nodes);
        if (open->found == UNKNOWN && !has_winner(known))
            *open = prove_in_full(solver, &asked);
        ttt_budget_restore(asked.work, whole);
    }
}

/* Where the search sees a win for either side, that is worth the time that a proof of it takes. */
static void ask_threats(ttt_solver *solver, uint64_t nodes, knowledge *known) {
    budget *work = &solver->work;
    if (verdict_of(known) != TTT_VERDICT_UNKNOWN || !ttt_solver_searcher(solver))
        return;
    searcher *guide = ttt_solver_searcher(solver);
    question asked = question_for(solver, known, &known->wins);
    limit whole = ttt_budget_slice(work, FIRST_ROUND_NODES / 2 + nodes / 8);
    if (known->wins.found == UNKNOWN)
        known->wins = ttt_prove_by_fours(guide->board, &asked);
    ttt_budget_restore(work, whole);
    if (has_winner(known) || work->stopped)
        return;
    const search_goal goal = {.needs_score = true, .only_decides = true};
    const int score = ttt_solver_search(solver, &goal, nodes).score;
    reply *open = score > 0 ? &known->wins : &known->loses;
    asked = question_for(solver, known, open);
    whole = ttt_budget_slice(work, PROOF_PER_GUESS * nodes);
    if (is_decided(score) && open->found == UNKNOWN)
        *open = ttt_prove_by_threats(guide, &asked);
    ttt_budget_restore(work, whole);
}

/* Each way of proving goes first, and gets most of the nodes, where it is at home. */
static void ask(ttt_solver *solver, int live, uint64_t nodes, knowledge *known) {
    if (live <= 64) {
        ask_prover(solver, nodes, known);
        ask_threats(solver, nodes / 64, known);
    } else {
        ask_threats(solver, nodes, known);
        ask_prover(solver, live <= 128 ? nodes / 2 : nodes / (solver->rules.k > 6 ? 512 : 8192),
                   known);
    }
}

/*
 * Asks for a win in one move, two, and so on, while that is cheap. This gives the winner its
 * quickest way, and the loser the move that holds out longest.
 */
static void shorten(ttt_solver *solver, question asked, uint64_t nodes, reply *known) {
    const bool winner_moves = asked.attacker == ttt_game_turn(asked.game);
    const int known_moves = known->moves > 0 ? known->moves : ANY_NUMBER;
    const limit whole = ttt_budget_slice(asked.work, nodes);
    for (asked.moves = 1; asked.moves < known_moves; asked.moves++) {
        const reply shorter = prove_in_full(solver, &asked);
        if (shorter.found != UNKNOWN && (shorter.found == YES) == winner_moves)
            known->cell = shorter.cell;
        if (shorter.found == YES)
            known->moves = shorter.moves;
        if (shorter.found != NO)
            break;
    }
    ttt_budget_restore(asked.work, whole);
}

void ttt_solver_prove(ttt_solver *solver, uint64_t nodes, knowledge *known) {
    const ttt_game *game = &solver->game;
    budget *work = &solver->work;
    const limit whole = ttt_budget_slice(work, nodes);
    const int live = ttt_prover_prepare(&solver->exhaustive, game);
    /*
     * Strategy stealing: in freestyle a mark never hurts its owner, so on an empty board the second
     * player has no win. Nor has it after any first move, if the first player has none: any move
     * then draws.
     */
    const bool empty =
        ttt_game_empty_cells(game, NULL) == solver->rules.rows * solver->rules.columns;
    if (empty && solver->rule == TTT_FREESTYLE)
        known->loses = (reply){NO, NO_CELL, 0};

    /* Rounds double, and the table keeps what each proved, so little work is done twice. */
    const uint64_t nodes_before = work->nodes;
    uint64_t round = FIRST_ROUND_NODES;
    do {
        ask(solver, live, round, known);
        round *= 2;
    } while (verdict_of(known) == TTT_VERDICT_UNKNOWN && !work->stopped && round > 0 &&
             !solver->out_of_memory);

    const uint64_t spare = live <= 128 ? SHORTENING_NODES + (work->nodes - nodes_before) / 8 : 16;
    reply *deciding = known->wins.found == YES ? &known->wins : &known->loses;
    if (deciding->found == YES)
        shorten(solver, question_for(solver, known, deciding), spare, deciding);
    known->outcome = (ttt_outcome){verdict_of(known), deciding->found == YES ? deciding->moves : 0};
    known->move = deciding->found == UNKNOWN ? NO_CELL : deciding->cell;
    ttt_budget_restore(work, whole);
}

bool ttt_solver_report(const ttt_solver *solver, const knowledge *known) {
    ttt_report *report = solver->work.report;
    report->verdict = known->outcome.verdict;
    report->moves = known->outcome.moves;
    if (known->move != NO_CELL)
        report->move = cell_at(solver->rules, known->move);
    return known->move != NO_CELL;
}

ttt_outcome ttt_solver_outcome(ttt_solver *solver, ttt_cell cell, uint64_t nodes) {
    knowledge after = {0};
    ttt_game_play(&solver->game, cell);
    const bool ends_game = ttt_game_state(&solver->game) != TTT_CONTINUE;
    if (ends_game)
        after.outcome = final_outcome(&solver->game);
    else
        ttt_solver_prove(solver, nodes, &after);
    ttt_game_undo(&solver->game);
    return outcome_before(after.outcome, ends_game);
}

ttt_status ttt_solve(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                     ttt_report *report) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    if (ttt_game_state(game) != TTT_CONTINUE) {
        report->verdict = final_outcome(game).verdict;
        return TTT_OK;
    }
    knowledge known = {0};
    ttt_solver_prove(solver, ALL_NODES, &known);
    if (!ttt_solver_report(solver, &known))
        ttt_solver_guess(solver, GUESS_NODES);
    return ttt_solver_end(solver);
}
