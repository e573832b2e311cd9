/* The solver, the coach and the puzzles in every variant, held to plain minimax. */
#include "support/games.h"

#include "engine/book.h"
#include "engine/cellset.h"

static const ttt_request AMPLE = {.nodes = 50000000};

/* A position that is not over, and small enough for minimax; else NULL. */
static ttt_game *late_position(int index, uint64_t *seed) {
    ttt_game *game = NULL;
    if (ttt_game_new_variant(&game, index, random_rules(seed, 5, 4), TTT_FREESTYLE, NULL) != TTT_OK)
        ttt_game_new_variant(&game, index, (ttt_rules){0}, TTT_FREESTYLE, NULL);
    play_at_random(game, 0, seed);
    ttt_game_seek(game, ttt_game_ply(game) - random_between(seed, 1, 4));
    if (ttt_game_empty_cells(game, NULL) > (ttt_game_legal_moves(game, NULL) > 4 ? 7 : 10)) {
        ttt_game_free(game);
        return NULL;
    }
    return game;
}

static void check_against_minimax(ttt_solver *solver, ttt_game *game) {
    ttt_report report;
    int moves = 0;
    const ttt_outcome truth = minimax(game);
    CHECK_EQUAL(ttt_solve_shortest(solver, game, &AMPLE, &report, &moves), TTT_OK);
    CHECK_EQUAL(report.verdict, truth.verdict);
    CHECK_EQUAL(moves, truth.verdict == TTT_VERDICT_DRAW ? -1 : truth.moves);
    const ttt_outcome achieved = minimax_move(game, report.move);
    CHECK(achieved.verdict == truth.verdict && achieved.moves == truth.moves);
    ttt_analysis all;
    CHECK_EQUAL(ttt_solve_all(solver, game, &AMPLE, &report, &all), TTT_OK);
    for (ttt_cell cell = {0, 0}; cell.row < TTT_MAX_SIDE; cell.row++)
        for (cell.column = 0; cell.column < TTT_MAX_SIDE; cell.column++)
            CHECK_EQUAL(all.at[cell.row][cell.column].verdict,
                        ttt_game_check(game, cell) == TTT_OK ? minimax_move(game, cell).verdict
                                                             : TTT_VERDICT_UNKNOWN);
    ttt_tip tip;
    CHECK_EQUAL(ttt_coach_tip(solver, game, &(ttt_request){.nodes = 100000}, &tip), TTT_OK);
    CHECK_EQUAL(minimax_move(game, tip.report.move).verdict, truth.verdict);
}

TEST(one_solver_agrees_with_minimax_late_in_every_variant) {
    uint64_t seed = 1;
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    int checked = 0;
    for (int round = 0; round < repetitions(150); round++)
        for (int index = 1; ttt_variant_name(index); index++) {
            ttt_game *game = late_position(index, &seed);
            if (game)
                check_against_minimax(solver, game);
            checked += game != NULL;
            ttt_game_free(game);
        }
    CHECK(checked > 100);
    ttt_solver_free(solver);
}

TEST(in_misere_only_the_centre_draws) {
    ttt_game *game = variant_after("misere", (ttt_rules){0}, "");
    ttt_solver *solver = NULL;
    ttt_report report;
    ttt_analysis all;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_solve_all(solver, game, &AMPLE, &report, &all), TTT_OK);
    for (int i = 0; i < 9; i++)
        CHECK_EQUAL(all.at[i / 3][i % 3].verdict, i == 4 ? TTT_VERDICT_DRAW : TTT_VERDICT_LOSS);
    ttt_solver_free(solver);
    ttt_game_free(game);
}

TEST(every_level_plays_every_variant_to_its_end_and_the_coach_grades_it) {
    for (int index = 1; ttt_variant_name(index); index++) {
        ttt_game *game = variant_after(ttt_variant_name(index), (ttt_rules){0}, "");
        for (int level = 1; level < TTT_LEVELS; level += 2) {
            ttt_strategy sides[2];
            CHECK_EQUAL(ttt_strategy_level(&sides[0], level), TTT_OK);
            CHECK_EQUAL(ttt_strategy_level(&sides[1], level + 1), TTT_OK);
            ttt_game_seek(game, 0);
            play_out(game, &sides[0], &sides[1], 200, 1);
            ttt_strategy_free(&sides[0]);
            ttt_strategy_free(&sides[1]);
        }
        ttt_coach *coach = NULL;
        const ttt_request brief = {.nodes = 500};
        CHECK_EQUAL(ttt_coach_new(&coach), TTT_OK);
        CHECK_EQUAL(ttt_coach_grade(coach, game, &brief, ttt_game_ply(game) - 4), TTT_OK);
        CHECK(ttt_coach_graded(coach, ttt_game_ply(game) - 1)->proof.before != TTT_VERDICT_UNKNOWN);
        ttt_game_seek(game, 3);
        CHECK_EQUAL(ttt_coach_analyse(coach, game, &brief, 2), TTT_OK);
        CHECK(ttt_game_is_legal(game, ttt_coach_line(coach, 0)->moves[0], NULL, NULL));
        ttt_coach_free(coach);
        ttt_game_free(game);
    }
}

TEST(every_variant_has_puzzles_of_the_length_asked_for) {
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    for (int index = 1; ttt_variant_name(index); index++) {
        ttt_game *start = variant_after(ttt_variant_name(index), (ttt_rules){0}, "");
        ttt_game *puzzle = NULL;
        ttt_report report;
        int moves = 0;
        CHECK_EQUAL(ttt_puzzle_make(solver, start, 2, &AMPLE, &puzzle, NULL), TTT_OK);
        CHECK_EQUAL(ttt_solve_shortest(solver, puzzle, &AMPLE, &report, &moves), TTT_OK);
        CHECK(report.verdict == TTT_VERDICT_WIN && moves == 2);
        ttt_game_free(puzzle);
        ttt_game_free(start);
    }
    ttt_solver_free(solver);
}

TEST(a_threat_in_a_variant_counts_only_cells_that_can_be_played) {
    ttt_game *game = variant_after("gravity", (ttt_rules){0}, "3344");
    CHECK_EQUAL(ttt_game_threat(game, TTT_X, cell_named("e6"), NULL), TTT_THREAT_DOUBLE_FOUR);
    CHECK_EQUAL(ttt_game_threat(game, TTT_X, cell_named("f6"), NULL), TTT_THREAT_FOUR);
    CHECK_EQUAL(ttt_game_threat(game, TTT_O, cell_named("e5"), NULL), TTT_THREAT_NONE);
    ttt_game_free(game);
}

TEST(a_book_knows_a_position_in_every_mirror_and_in_no_other_game) {
    ttt_game *games[] = {variant_after("gravity", (ttt_rules){0}, "42"),
                         variant_after("gravity", (ttt_rules){0}, "46"),
                         variant_after("misere", (ttt_rules){6, 7, 4}, "d6 b6")};
    const book_entry entry = ttt_book_entry(games[0], cell_named("a6"));
    const int expected[] = {35, 41, NO_CELL};
    for (int i = 0; i < COUNT(expected); i++) {
        CHECK_EQUAL(ttt_book_move((book){&entry, 1}, games[i]), expected[i]);
        ttt_game_free(games[i]);
    }
}

TEST(hard_knows_the_first_winning_move_from_the_book_and_solve_does_not) {
    static const char *const WON[] = {"gravity", "cube"};
    const ttt_request hasty = {.nodes = 1000};
    for (int i = 0; i < COUNT(WON); i++) {
        ttt_game *game = variant_after(WON[i], (ttt_rules){0}, "");
        ttt_strategy hard;
        ttt_solver *solver = NULL;
        ttt_report report;
        CHECK(ttt_strategy_hard(&hard) == TTT_OK && ttt_solver_new(&solver) == TTT_OK);
        CHECK_EQUAL(ttt_strategy_choose(&hard, game, &hasty, &report), TTT_OK);
        CHECK_EQUAL(report.verdict, TTT_VERDICT_WIN);
        CHECK(i > 0 || report.move.column == 3); /* the only win */
        CHECK_EQUAL(ttt_solve(solver, game, &hasty, &report), TTT_OK);
        CHECK_EQUAL(report.verdict, TTT_VERDICT_UNKNOWN);
        ttt_solver_free(solver);
        ttt_strategy_free(&hard);
        ttt_game_free(game);
    }
}
