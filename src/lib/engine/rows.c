/* The engine of the plain game: which of its provers gets how much, and its search. */
#include "engine/numbers/numbers.h"
#include "engine/prove/on_position.h"
#include "engine/solver.h"

enum { FEW_CELLS = 64, SOME_CELLS = 128, LARGEST_SCORE_TABLE = 96 << 20, MINOR_SHARE = 32 };

searcher *ttt_solver_searcher(ttt_solver *solver) {
    if (!solver->team && !solver->out_of_memory) {
        const size_t bytes =
            solver->memory / 4 < LARGEST_SCORE_TABLE ? solver->memory / 4 : LARGEST_SCORE_TABLE;
        solver->team =
            ttt_search_team_new(solver->rules, solver->rule, ttt_network_for(solver->rules.k),
                                ttt_enough_for(solver->rules, bytes), solver->threads);
        solver->out_of_memory = !solver->team;
    }
    return solver->team ? &solver->team->members[0] : NULL;
}

static estimate search(ttt_solver *solver, const search_goal *goal) {
    return ttt_solver_searcher(solver)
               ? ttt_search(solver->team, &solver->game, goal, &solver->work)
               : (estimate){NO_CELL, 0, 0};
}

static int expected_move(ttt_solver *solver) {
    return solver->team
               ? ttt_expected_move(ttt_solver_searcher(solver), &solver->game, &solver->work)
               : NO_CELL;
}

static int prepare(ttt_solver *solver) {
    return ttt_prover_prepare(&solver->exhaustive, &solver->game);
}

reply ttt_solver_by_rule(ttt_solver *solver, const question *asked) {
    const searcher *guide = ttt_solver_searcher(solver);
    return guide ? ttt_prove_by_rule(guide->board, asked) : (reply){UNKNOWN, NO_CELL, 0};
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

/* Its team is NULL if memory is short. */
static number_prover number_prover_of(ttt_solver *solver) {
    const size_t bytes = ttt_enough_for(solver->rules, solver->memory / 64) +
                         (size_t)solver->threads * LEAST_ZONE_BYTES;
    void *zones = ttt_solver_searcher(solver) ? ttt_solver_room(solver, PROVER_ROOM, bytes) : NULL;
    return (number_prover){zones ? solver->team : NULL, ttt_cost_weights, zones, bytes};
}

static reply prove_by_numbers(ttt_solver *solver, const question *asked) {
    const number_prover memory = number_prover_of(solver);
    return ttt_prove_by_numbers(&memory, asked);
}

static reply prove_by_fours(ttt_solver *solver, const question *asked) {
    return ttt_prove_by_fours(ttt_solver_searcher(solver)->board, asked);
}

static int proved_move(ttt_solver *solver) {
    const number_prover memory = number_prover_of(solver);
    const question asked = question_of(solver, ttt_game_turn(&solver->game), ANY_NUMBER);
    return memory.team ? ttt_numbers_move(&memory, &asked) : NO_CELL;
}

/* Most of the nodes go to the side whose win looks the cheaper to prove. */
static void ask_threats(ttt_solver *solver, uint64_t nodes, knowledge *known) {
    if (verdict_of(known) != TTT_VERDICT_UNKNOWN)
        return;
    const number_prover memory = number_prover_of(solver);
    if (!memory.team)
        return;
    ttt_solver_ask_one(solver, prove_by_fours, FIRST_ROUND_NODES / 2 + nodes / 64, known,
                       &known->wins);
    if (has_winner(known))
        return;
    const question wins = question_for(solver, known, &known->wins);
    const question loses = question_for(solver, known, &known->loses);
    const bool leads = known->loses.found == NO ||
                       (known->wins.found == UNKNOWN &&
                        ttt_power_of_proof(&memory, &wins) <= ttt_power_of_proof(&memory, &loses));
    ttt_solver_ask_one(solver, prove_by_numbers, nodes, known,
                       leads ? &known->wins : &known->loses);
    ttt_solver_ask_one(solver, prove_by_numbers, nodes / MINOR_SHARE, known,
                       leads ? &known->loses : &known->wins);
}

/* Each way of proving goes first, and gets most of the nodes, where it is at home. */
static void ask(ttt_solver *solver, int live, uint64_t nodes, knowledge *known) {
    /*
     * Strategy stealing: in freestyle a mark never hurts its owner, so on an empty board the second
     * player has no win. Nor has it after any first move, if the first player has none: any move
     * then draws.
     */
    if (solver->game.empty_cells == area_of(solver->rules) && solver->rule == TTT_FREESTYLE)
        known->loses = (reply){NO, NO_CELL, 0};
    if (live <= FEW_CELLS) {
        ttt_solver_ask(solver, nodes, known);
        ask_threats(solver, nodes / 64, known);
    } else {
        ask_threats(solver, nodes, known);
        ttt_solver_ask(solver,
                       live <= SOME_CELLS ? nodes / 2 : nodes / (solver->rules.k > 6 ? 512 : 8192),
                       known);
    }
}

static int share_for_proof(ttt_solver *solver) {
    const int live = prepare(solver);
    if (live <= FEW_CELLS)
        return 50;
    return live <= SOME_CELLS || solver->rules.k < 5 ? 15 : 3;
}

engine ttt_rows_engine(void) {
    return (engine){.few_cells = FEW_CELLS,
                    .prepare = prepare,
                    .prove = prove_in_full,
                    .round = ask,
                    .proved_move = proved_move,
                    .share_for_proof = share_for_proof,
                    .search = search,
                    .expected_move = expected_move};
}
