/* Threat-space proofs, on boards too large for minimax, against the exhaustive prover. */
#include "support/games.h"

#include "engine/prove/threats.h"
#include "engine/solver.h"

#include <stdlib.h>

static int compare_provers(ttt_solver *solver, position *board, ttt_game *game, ttt_mark attacker) {
    ttt_report report;
    budget work;
    const ttt_request brief = {.nodes = 3000};
    CHECK(ttt_solver_begin(solver, game, &brief, &report, &work));
    const question asked = {game, attacker, ANY_NUMBER, &solver->table, &work};
    const reply by_threats = ttt_prove_by_threats(board, &asked);
    if (by_threats.found != YES)
        return 0;
    if (attacker == ttt_game_turn(game))
        CHECK_EQUAL(ttt_game_play(game, cell_at(board->rules, by_threats.cell)), TTT_OK);
    reply in_full = {ttt_game_winner(game) == attacker ? YES : NO, 0, 0};
    if (ttt_game_state(game) == TTT_CONTINUE) {
        const ttt_request ample = {.nodes = 100000};
        work = ttt_budget_start(&ample, NULL);
        ttt_prover_prepare(&solver->exhaustive, game);
        in_full = ttt_prove(&solver->exhaustive, &asked);
    }
    if (in_full.found == NO)
        FAIL("%s, k %d: threats win for %c, but the prover says no", position_of(game),
             board->rules.k, attacker);
    return in_full.found == YES;
}

TEST(every_win_by_threats_is_a_win_for_the_exhaustive_prover) {
    const ttt_rules boards[] = {{4, 5, 3}, {5, 5, 4}, {4, 8, 4}, {6, 6, 4},
                                {7, 7, 5}, {8, 8, 5}, {8, 8, 6}};
    const long tries = setting("POSITIONS") ? strtol(setting("POSITIONS"), NULL, 10) : 60;
    uint64_t seed = 7;
    int confirmed = 0;
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    for (int i = 0; i < COUNT(boards); i++) {
        position *board = ttt_position_new(boards[i], &ttt_weights);
        const int cells = boards[i].rows * boards[i].columns;
        for (long n = 0; n < tries; n++) {
            ttt_game *game = game_after(boards[i], "");
            play_at_random(game, random_between(&seed, cells / 2, cells - 3), &seed);
            if (ttt_game_state(game) == TTT_CONTINUE)
                confirmed += compare_provers(solver, board, game, n % 2 ? TTT_X : TTT_O);
            ttt_game_free(game);
        }
        ttt_position_free(board);
    }
    CHECK(confirmed > tries);
    ttt_solver_free(solver);
}
