/* In the test program this allocator replaces the library's, so that it can be made to fail. */
#include "support/games.h"

#include "rules/allocate.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static atomic_long made, live;
static long doomed = -1;

void *ttt_allocate(size_t bytes) {
    if (made++ == doomed)
        return NULL;
    live++;
    return calloc(1, bytes);
}

void ttt_release(void *memory) {
    live -= memory != NULL;
    free(memory);
}

static bool check_proof(void *status, const char *text, size_t length) {
    ttt_game *game = NULL;
    *(ttt_status *)status = ttt_proof_check(text, length, 1 << 20, &game, &(ttt_mark){0}, NULL);
    ttt_game_free(game);
    return true;
}

static ttt_status use_proofs(void) {
    ttt_status checked = TTT_OK;
    ttt_report report = {0};
    const ttt_request request = {.nodes = 100000, .memory = 1 << 18, .context = &checked};
    ttt_game *game = NULL;
    ttt_solver *solver = NULL;
    ttt_status status = ttt_game_new(&game, (ttt_rules){4, 4, 3});
    if (status == TTT_OK && (status = ttt_solver_new(&solver)) == TTT_OK)
        status = ttt_solve_with_proof(solver, game, &request, &report, "", 0, check_proof);
    CHECK_TEXT(report.problem.text, ""); /* which would blame the size of the proof */
    ttt_solver_free(solver);
    ttt_game_free(game);
    return status == TTT_OK ? checked : status;
}

static ttt_status use_the_engine(const ttt_game *game) {
    static ttt_review review;
    static ttt_analysis analysis;
    const ttt_request request = {.nodes = 3000, .memory = 1 << 18};
    ttt_report report;
    ttt_tip tip;
    ttt_strategy hard;
    ttt_status status = ttt_strategy_hard(&hard);
    if (status == TTT_OK)
        status = ttt_strategy_choose(&hard, game, &request, &report);
    ttt_strategy_free(&hard);
    for (int use = 0; use < 4 && status == TTT_OK; use++) {
        ttt_solver *solver = NULL;
        status = ttt_solver_new(&solver);
        if (status == TTT_OK && use == 0)
            status = ttt_solve(solver, game, &request, &report);
        if (status == TTT_OK && use == 1)
            status = ttt_solve_all(solver, game, &request, &report, &analysis);
        if (status == TTT_OK && use == 2)
            status = ttt_coach_tip(solver, game, &request, &tip);
        if (status == TTT_OK && use == 3)
            status = ttt_coach_review(solver, game, &request, &review);
        ttt_solver_free(solver);
    }
    return status;
}

static ttt_status use_the_coach(const ttt_game *game) {
    const ttt_request request = {.nodes = 3000, .memory = 1 << 18};
    ttt_coach *coach = NULL;
    ttt_game *puzzle = NULL;
    ttt_strategy level = {0};
    ttt_report report;
    ttt_status status = ttt_coach_new(&coach);
    if (status == TTT_OK)
        status = ttt_coach_analyse(coach, game, &request, 2);
    if (status == TTT_OK)
        status = ttt_coach_grade(coach, game, &request, 0);
    if (status == TTT_OK)
        status = ttt_puzzle_make(ttt_coach_solver(coach), game, 2, &request, &puzzle, NULL);
    if (status == TTT_OK || status == TTT_FAILED)
        status = ttt_strategy_level(&level, TTT_LEVELS - 1);
    if (status == TTT_OK)
        status = ttt_strategy_choose(&level, game, &request, &report);
    ttt_strategy_free(&level);
    ttt_game_free(puzzle);
    ttt_coach_free(coach);
    return status;
}

static ttt_status use_everything(const char *text) {
    ttt_record record = {0};
    ttt_status status =
        text[0] == '(' ? ttt_record_parse(text, strlen(text), (ttt_record_choice){0}, &record, NULL)
                       : ttt_position_parse(text, 0, &record.game, NULL);
    if (status == TTT_OK)
        status = use_the_engine(record.game);
    if (status == TTT_OK)
        status = use_the_coach(record.game);
    ttt_game_free(record.game);
    return status == TTT_OK ? use_proofs() : status;
}

TEST(each_failed_allocation_returns_a_status_and_leaks_nothing) {
    const char *const games[] = {"X../.O./...", "X.../.O../..../....",
                                 "(;SZ[9]CA[Latin1]PB[\xe9]EV[a];B[ee]C[b](;W[ef])(;W[aa]))"};
    for (int i = 0; i < COUNT(games); i++) {
        doomed = -1;
        made = 0;
        CHECK_EQUAL(use_everything(games[i]), TTT_OK);
        const long allocations = made;
        CHECK(allocations > 10);
        for (doomed = 0; doomed < allocations; doomed++) {
            made = 0;
            CHECK_EQUAL(use_everything(games[i]), TTT_NO_MEMORY);
            CHECK_EQUAL(live, 0);
        }
    }
}
