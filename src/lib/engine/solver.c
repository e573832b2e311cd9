/* Shares out a budget between the two questions and the two ways of proving them. */
#include "engine/solver.h"

#include "engine/prove/by_rule.h"
#include "engine/prove/threats.h"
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
    ttt_proof_table_free(&solver->table);
    ttt_release(solver->exhaustive.arena);
    ttt_search_team_free(solver->team);
    const int threads = solver->threads;
    memset(solver, 0, sizeof *solver);
    solver->threads = threads;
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

ttt_status ttt_solver_begin(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report, budget *work) {
    const ttt_rules rules = ttt_game_rules(game);
    *report = (ttt_report){.move = {-1, -1}};
    *work = ttt_budget_start(request, report);
    solver->out_of_memory = false;
    if (game->kind.engine != ROWS_ENGINE)
        return TTT_BAD_ARGUMENT;
    if (memcmp(&rules, &solver->rules, sizeof rules) == 0 && ttt_game_rule(game) == solver->rule)
        return TTT_OK;
    free_tables(solver);
    solver->memory = request->memory > 0 ? request->memory : DEFAULT_MEMORY;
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
        return TTT_NO_MEMORY;
    solver->rules = rules;
    solver->rule = ttt_game_rule(game);
    return TTT_OK;
}

ttt_status ttt_solver_end(const ttt_solver *solver, const budget *work) {
    work->report->nodes = work->nodes;
    return solver->out_of_memory ? TTT_NO_MEMORY : work->cancelled ? TTT_CANCELLED : TTT_OK;
}

search_team *ttt_solver_team(ttt_solver *solver) {
    if (!solver->team && !solver->out_of_memory) {
        const size_t bytes = within(solver->memory / 4, 0, LARGEST_SCORE_TABLE);
        solver->team = ttt_search_team_new(solver->rules, solver->rule,
                                           solver->rules.k == NETWORK_K ? ttt_network_bytes : NULL,
                                           enough_for(solver->rules, bytes), solver->threads);
        solver->out_of_memory = !solver->team;
    }
    return solver->team;
}

void ttt_solver_guess(ttt_solver *solver, const ttt_game *game, budget *work, uint64_t nodes,
                      ttt_report *report) {
    if (!ttt_solver_team(solver))
        return;
    const limit whole = ttt_budget_slice(work, nodes > 0 ? nodes : UINT64_MAX);
    const estimate found = ttt_search(solver->team, game, &(search_goal){0}, work);
    report->move = cell_at(solver->rules, found.move);
    report->depth = found.depth;
    ttt_budget_restore(work, whole);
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
    return ttt_solver_team(solver) ? ttt_prove_by_rule(solver->team->members[0]->board, asked)
                                   : (reply){UNKNOWN, NO_CELL, 0};
}

static bool has_winner(const knowledge *known) {
    return known->wins.found == YES || known->loses.found == YES;
}

/* The same question about the other side. */
static question turned(question asked) {
    asked.attacker = ttt_opponent(asked.attacker);
    return asked;
}

static void ask_prover(ttt_solver *solver, question wins, uint64_t nodes, knowledge *known) {
    for (reply *open = &known->wins; open;
         open = open == &known->wins ? &known->loses : NULL, wins = turned(wins)) {
        const limit whole = ttt_budget_slice(wins.work, nodes);
        if (open->found == UNKNOWN && !has_winner(known))
            *open = prove_in_full(solver, &wins);
        ttt_budget_restore(wins.work, whole);
    }
}

/* Where the search sees a win for either side, that is worth the time that a proof of it takes. */
static void ask_threats(ttt_solver *solver, question wins, uint64_t nodes, knowledge *known) {
    budget *work = wins.work;
    if ((known->wins.found != UNKNOWN && known->loses.found != UNKNOWN) || has_winner(known) ||
        !ttt_solver_team(solver))
        return;
    searcher *guide = solver->team->members[0];
    limit whole = ttt_budget_slice(work, FIRST_ROUND_NODES / 2 + nodes / 8);
    if (known->wins.found == UNKNOWN)
        known->wins = ttt_prove_by_fours(guide->board, &wins);
    ttt_budget_restore(work, whole);
    whole = ttt_budget_slice(work, nodes);
    const search_goal goal = {.needs_score = true, .only_decides = true};
    const int score = has_winner(known) || work->stopped
                          ? 0
                          : ttt_search(solver->team, wins.game, &goal, work).score;
    ttt_budget_restore(work, whole);
    reply *open = score > 0 ? &known->wins : &known->loses;
    const question asked = score > 0 ? wins : turned(wins);
    whole = ttt_budget_slice(work, PROOF_PER_GUESS * nodes);
    if (is_decided(score) && open->found == UNKNOWN)
        *open = ttt_prove_by_threats(guide, &asked);
    ttt_budget_restore(work, whole);
}

/* Each way of proving goes first, and gets most of the nodes, where it is at home. */
static void ask(ttt_solver *solver, question wins, int live, uint64_t nodes, knowledge *known) {
    if (live <= 64) {
        ask_prover(solver, wins, nodes, known);
        ask_threats(solver, wins, nodes / 64, known);
    } else {
        ask_threats(solver, wins, nodes, known);
        ask_prover(solver, wins,
                   live <= 128 ? nodes / 2 : nodes / (solver->rules.k > 6 ? 512 : 8192), known);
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

static ttt_verdict verdict_of(const knowledge *known) {
    if (known->wins.found == YES)
        return TTT_VERDICT_WIN;
    if (known->loses.found == YES)
        return TTT_VERDICT_LOSS;
    const bool neither = known->wins.found == NO && known->loses.found == NO;
    return neither ? TTT_VERDICT_DRAW : TTT_VERDICT_UNKNOWN;
}

void ttt_solver_prove(ttt_solver *solver, const ttt_game *game, budget *work, knowledge *known) {
    const ttt_mark mover = ttt_game_turn(game);
    const question wins = {game, mover, ANY_NUMBER, &solver->table, work, false};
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
    uint64_t nodes = FIRST_ROUND_NODES;
    do {
        ask(solver, wins, live, nodes, known);
        nodes *= 2;
    } while (verdict_of(known) == TTT_VERDICT_UNKNOWN && !work->stopped && nodes > 0 &&
             !solver->out_of_memory);

    const uint64_t spare = live <= 128 ? SHORTENING_NODES + (work->nodes - nodes_before) / 8 : 16;
    if (known->wins.found == YES)
        shorten(solver, wins, spare, &known->wins);
    else if (known->loses.found == YES)
        shorten(solver, turned(wins), spare, &known->loses);
}

bool ttt_knowledge_report(const knowledge *known, ttt_rules rules, ttt_report *report) {
    const reply *deciding = known->wins.found == YES ? &known->wins : &known->loses;
    report->verdict = verdict_of(known);
    report->moves = deciding->found == YES ? deciding->moves : 0;
    if (deciding->found == UNKNOWN || deciding->cell == NO_CELL)
        return false;
    report->move = cell_at(rules, deciding->cell);
    return true;
}

ttt_outcome ttt_solver_outcome(ttt_solver *solver, ttt_game *game, ttt_cell cell, budget *work) {
    ttt_report answered = {0};
    ttt_game_play(game, cell);
    if (ttt_game_state(game) == TTT_CONTINUE) {
        knowledge known = {0};
        ttt_solver_prove(solver, game, work, &known);
        ttt_knowledge_report(&known, solver->rules, &answered);
    } else {
        answered.verdict = final_verdict(game);
    }
    const bool counts_itself = answered.verdict == TTT_VERDICT_LOSS &&
                               (answered.moves > 0 || ttt_game_state(game) == TTT_WIN);
    ttt_game_undo(game);
    return (ttt_outcome){flipped(answered.verdict), answered.moves + counts_itself};
}

ttt_status ttt_solve(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                     ttt_report *report) {
    budget work;
    const ttt_status begun = ttt_solver_begin(solver, game, request, report, &work);
    if (begun != TTT_OK)
        return begun;
    if (ttt_game_state(game) != TTT_CONTINUE) {
        report->verdict = final_verdict(game);
        return TTT_OK;
    }
    knowledge known = {0};
    ttt_solver_prove(solver, game, &work, &known);
    if (!ttt_knowledge_report(&known, solver->rules, report))
        ttt_solver_guess(solver, game, &work, GUESS_NODES, report);
    return ttt_solver_end(solver, &work);
}
