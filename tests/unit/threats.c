/* Threat-space proofs, on boards too large for minimax, against the exhaustive provers. */
#include "support/games.h"

#include "engine/numbers/numbers.h"
#include "engine/prove/on_position.h"
#include "engine/solver.h"

static int compare_provers(ttt_solver *solver, ttt_game *game, ttt_mark attacker) {
    const ttt_request brief = {.nodes = 3000};
    CHECK(ttt_solver_begin(solver, game, &brief, NULL) == TTT_OK && ttt_solver_searcher(solver));
    position *board = ttt_solver_searcher(solver)->board;
    const question asked = {game, attacker, ANY_NUMBER, &solver->table, &solver->work, false};
    const number_prover memory = {solver->team, ttt_cost_weights,
                                  ttt_solver_room(solver, PROVER_ROOM, LEAST_ZONE_BYTES),
                                  LEAST_ZONE_BYTES};
    reply by_threats = ttt_prove_by_numbers(&memory, &asked);
    if (by_threats.found != YES && attacker == ttt_game_turn(game))
        by_threats = ttt_prove_by_fours(board, &asked);
    if (by_threats.found != YES)
        return 0;
    if (attacker == ttt_game_turn(game))
        CHECK_EQUAL(ttt_game_play(game, cell_at(board->rules, by_threats.cell)), TTT_OK);
    reply in_full = {ttt_game_winner(game) == attacker ? YES : NO, 0, 0};
    if (ttt_game_state(game) == TTT_CONTINUE) {
        const ttt_request ample = {.nodes = 50000};
        solver->work = ttt_budget_start(&ample, NULL);
        ttt_prover_prepare(&solver->exhaustive, game);
        in_full = solver->rule == TTT_FREESTYLE ? ttt_prove(&solver->exhaustive, &asked)
                                                : ttt_prove_by_rule(board, &asked);
    }
    if (in_full.found == NO)
        FAIL("%s, %s, k %d: threats win for %c, but the prover says no", position_of(game),
             ttt_rule_name(solver->rule), board->rules.k, attacker);
    return in_full.found == YES;
}

static int confirmed_wins(ttt_rules rules, ttt_rule rule, int tries, uint64_t *seed) {
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    const int cells = rules.rows * rules.columns;
    int confirmed = 0;
    for (int n = 0; n < tries; n++) {
        ttt_game *game = game_under(rule, rules, "");
        play_without_ending(game,
                            rule == TTT_FREESTYLE ? random_between(seed, cells / 2, cells - 3)
                                                  : random_between(seed, cells / 4, cells * 2 / 3),
                            seed);
        confirmed += compare_provers(solver, game, n % 2 ? TTT_X : TTT_O);
        ttt_game_free(game);
    }
    ttt_solver_free(solver);
    return confirmed;
}

TEST(every_win_by_threats_is_a_win_for_the_exhaustive_prover) {
    const ttt_rules boards[] = {{4, 5, 3}, {5, 5, 4}, {4, 8, 4}, {6, 6, 4},
                                {7, 7, 5}, {8, 8, 5}, {8, 8, 6}};
    uint64_t seed = 7;
    int confirmed = 0;
    for (int i = 0; i < COUNT(boards); i++)
        confirmed += confirmed_wins(boards[i], TTT_FREESTYLE, repetitions(60), &seed);
    CHECK(confirmed > 60);
}

TEST(a_win_by_threats_is_a_win_under_every_rule) {
    uint64_t seed = 8;
    CHECK(confirmed_wins((ttt_rules){6, 6, 3}, TTT_EXACT, repetitions(60), &seed) > 10);
    for (ttt_rule rule = TTT_EXACT; ttt_rule_name(rule); rule++)
        CHECK(confirmed_wins((ttt_rules){8, 8, 5}, rule, repetitions(100), &seed) > 10);
}
