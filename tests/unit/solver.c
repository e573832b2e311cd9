#include "support/games.h"

#include "engine/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ttt_request AMPLE = {.nodes = 50000000};

/* An unfinished position with few enough empty cells for minimax, and either side to move. */
static ttt_game *random_position(ttt_rule rule, uint64_t *seed) {
    for (;;) {
        ttt_rules rules = random_rules(seed, random_between(seed, 0, 4) ? 5 : 12, 6);
        if (ttt_rule_k(rule) != 0)
            rules = (ttt_rules){random_between(seed, 1, 9), random_between(seed, 7, 9),
                                ttt_rule_k(rule)};
        ttt_board *board = NULL;
        CHECK_EQUAL(ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k), TTT_OK);
        CHECK_EQUAL(ttt_board_set_rule(board, rule), TTT_OK);
        const int cells = rules.rows * rules.columns;
        int empty = cells;
        for (int tries = 4 * cells, wanted = random_between(seed, 4, 8);
             empty > wanted && tries > 0; tries--) {
            const int cell = random_between(seed, 0, cells - 1);
            const char mark = random_between(seed, 0, 1) ? 'X' : 'O';
            const int row = cell / rules.columns;
            const int column = cell % rules.columns;
            if (ttt_board_valid_move(board, row, column) &&
                !ttt_board_makes_line(board, row, column, mark))
                empty -= ttt_board_set(board, row, column, mark) == TTT_OK;
        }
        ttt_game *game = NULL;
        CHECK_EQUAL(ttt_game_new_from(&game, board, random_between(seed, 0, 1) ? TTT_X : TTT_O),
                    TTT_OK);
        ttt_board_free(board);
        ttt_cell wins[TTT_MAX_CELLS];
        const bool trivial = ttt_game_winning_cells(game, ttt_game_turn(game), wins) > 0;
        if (empty <= 8 && (!trivial || random_between(seed, 0, 15) == 0))
            return game;
        ttt_game_free(game);
    }
}

static void expect_outcome(const ttt_game *game, ttt_outcome got, ttt_outcome truth) {
    /* A loser who must foul ends the game before the winner has made all the moves allowed it. */
    const bool length_fits = got.moves == 0 || got.moves == truth.moves ||
                             (ttt_game_rule(game) == TTT_RENJU && got.moves > truth.moves);
    if (got.verdict != truth.verdict || !length_fits)
        FAIL("%s, %s, k %d, %c to move: verdict %d in %d, but minimax says %d in %d",
             position_of(game), ttt_rule_name(ttt_game_rule(game)), ttt_game_rules(game).k,
             ttt_game_turn(game), got.verdict, got.moves, truth.verdict, truth.moves);
}

/* 1 if the side to move wins and -1 if it loses, when passing is allowed too. */
static int value_with_passes(ttt_game *game) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return ttt_game_state(game) == TTT_DRAW               ? 0
               : ttt_game_winner(game) == ttt_game_turn(game) ? 1
                                                              : -1;
    ttt_cell moves[TTT_MAX_CELLS + 1] = {ttt_pass()};
    int best = -1;
    for (int i = ttt_game_legal_moves(game, moves + 1); i >= 0 && best < 1; i--) {
        ttt_game_play(game, moves[i]);
        const int value = -value_with_passes(game);
        best = value > best ? value : best;
        ttt_game_undo(game);
    }
    return best;
}

/* In renju, a win that a pass would spoil must be left unknown. */
static ttt_outcome provable(ttt_game *game, ttt_outcome truth) {
    return ttt_game_rule(game) == TTT_RENJU && truth.verdict != TTT_VERDICT_DRAW &&
                   value_with_passes(game) == 0
               ? (ttt_outcome){TTT_VERDICT_UNKNOWN, 0}
               : truth;
}

static void compare_with_minimax(ttt_solver *solver, ttt_game *game, const ttt_request *request) {
    ttt_report report;
    ttt_analysis analysis;
    CHECK_EQUAL(ttt_solve(solver, game, request, &report), TTT_OK);
    expect_outcome(game, (ttt_outcome){report.verdict, report.moves},
                   provable(game, minimax(game)));
    CHECK(report.verdict == TTT_VERDICT_UNKNOWN ||
          minimax_move(game, report.move).verdict == report.verdict);
    const ttt_verdict verdict = report.verdict;
    CHECK_EQUAL(ttt_solve_all(solver, game, request, &report, &analysis), TTT_OK);
    CHECK_EQUAL(report.verdict, verdict);
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--) {
        ttt_outcome truth = minimax_move(game, cells[i]);
        if (verdict != TTT_VERDICT_LOSS && ttt_game_play(game, cells[i]) == TTT_OK) {
            truth = provable(game, truth);
            ttt_game_undo(game);
        }
        expect_outcome(game, analysis.at[cells[i].row][cells[i].column], truth);
    }
}

static bool stop_after_a_few(void *polls_left) {
    return --*(int *)polls_left < 0;
}

static void try_random_positions(ttt_rule rule, int threads, uint64_t seed, size_t memory,
                                 bool cancel_first) {
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_solver_set_threads(solver, threads), TTT_OK);
    for (int i = repetitions(rule == TTT_FREESTYLE ? 150 : 40); i > 0; i--) {
        ttt_game *game = random_position(rule, &seed);
        int polls = random_between(&seed, 0, 12);
        const ttt_request brief = {.nodes = (uint64_t)random_between(&seed, 1, 40),
                                   .memory = memory,
                                   .cancelled = stop_after_a_few,
                                   .context = &polls};
        ttt_report report;
        if (cancel_first) {
            ttt_solve(solver, game, &brief, &report);
            CHECK(report.verdict == TTT_VERDICT_UNKNOWN || report.verdict == minimax(game).verdict);
            CHECK_EQUAL(ttt_game_check(game, report.move), TTT_OK);
        }
        compare_with_minimax(solver, game, &(ttt_request){.nodes = AMPLE.nodes, .memory = memory});
        ttt_game_free(game);
    }
    ttt_solver_free(solver);
}

TEST(the_solver_agrees_with_minimax_on_random_positions) {
    try_random_positions(TTT_FREESTYLE, 1, 4, 1 << 20, false);
}

TEST(the_solver_agrees_with_minimax_with_a_tiny_table) {
    try_random_positions(TTT_FREESTYLE, 1, 5, 1, false);
}

TEST(the_solver_agrees_with_minimax_after_a_cancelled_search) {
    try_random_positions(TTT_FREESTYLE, 1, 6, 1 << 20, true);
}

TEST(the_solver_agrees_with_minimax_under_every_rule) {
    for (ttt_rule rule = TTT_EXACT; ttt_rule_name(rule); rule++)
        try_random_positions(rule, 1, 7, 1 << 20, rule % 2 == 0);
}

TEST(the_solver_agrees_with_minimax_on_three_threads) {
    try_random_positions(TTT_FREESTYLE, 3, 8, 1 << 20, true);
}

/* The narrower provers are the same source, but each is compiled apart. */
TEST(all_three_widths_and_any_number_of_threads_prove_the_same) {
    member_prover *const provers[] = {ttt_prove_64, ttt_prove_128, ttt_prove_any};
    const ttt_request request = {.nodes = AMPLE.nodes, .memory = 16 << 20};
    uint64_t seed = 9;
    int wins = 0;
    for (int i = 0; i < repetitions(60); i++) {
        ttt_game *game = game_after(i % 2 ? (ttt_rules){4, 7, 4} : (ttt_rules){7, 7, 5}, "");
        play_without_ending(game, random_between(&seed, 16, i % 2 ? 25 : 42), &seed);
        answer first = UNKNOWN;
        for (int way = 0; way <= COUNT(provers); way++) {
            ttt_solver *solver = NULL;
            CHECK(ttt_solver_new(&solver) == TTT_OK && ttt_solver_set_threads(solver, 3) == TTT_OK);
            CHECK_EQUAL(ttt_solver_begin(solver, game, &request, NULL), TTT_OK);
            ttt_prover_prepare(&solver->exhaustive, game);
            const question asked = question_of(solver, i % 4 < 2 ? TTT_X : TTT_O, ANY_NUMBER);
            const answer found =
                way < COUNT(provers)
                    ? provers[way](&solver->exhaustive, &asked, 0, NULL).found
                    : ttt_prove_together(ttt_prove_64, &solver->exhaustive, 3, &asked).found;
            first = way == 0 ? found : first;
            if (found != first || found == UNKNOWN)
                FAIL("%s: way %d answers %d, and the first %d", position_of(game), way, found,
                     first);
            if (way == 0 && ttt_game_empty_cells(game, NULL) <= 18)
                CHECK_EQUAL(ttt_solver_by_rule(solver, &asked).found, found);
            ttt_solver_free(solver);
        }
        wins += first == YES;
        ttt_game_free(game);
    }
    CHECK(wins > 5 && wins < repetitions(55));
}

static ttt_report solved(ttt_game *game, const ttt_request *request) {
    ttt_solver *solver = NULL;
    ttt_report report;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_solve(solver, game, request, &report), TTT_OK);
    ttt_solver_free(solver);
    ttt_game_free(game);
    return report;
}

TEST(the_solver_proves_the_known_values_of_empty_boards) {
    const ttt_rules wins[] = {{1, 1, 1}, {2, 2, 2}, {1, 5, 2}, {3, 4, 3},
                              {4, 4, 3}, {5, 6, 4}, {6, 6, 4}};
    const ttt_rules draws[] = {{2, 9, 3},    {3, 3, 3},   {4, 4, 4}, {4, 5, 4},   {4, 6, 4},
                               {5, 5, 4},    {5, 5, 5},   {6, 6, 5}, {6, 6, 6},   {7, 7, 6},
                               {6, 9, 6},    {7, 7, 5},   {9, 9, 7}, {10, 11, 8}, {8, 8, 8},
                               {15, 15, 15}, {26, 26, 26}};
    for (int i = 0; i < COUNT(wins); i++)
        CHECK_EQUAL(solved(game_after(wins[i], ""), &AMPLE).verdict, TTT_VERDICT_WIN);
    for (int i = 0; i < COUNT(draws); i++)
        CHECK_EQUAL(solved(game_after(draws[i], ""), &AMPLE).verdict, TTT_VERDICT_DRAW);
}

TEST(without_a_proof_the_verdict_is_unknown_and_the_move_a_guess) {
    const ttt_report report =
        solved(game_after((ttt_rules){15, 15, 5}, ""), &(ttt_request){.nodes = 20000});
    CHECK_EQUAL(report.verdict, TTT_VERDICT_UNKNOWN);
    CHECK_TEXT(ttt_cell_name(report.move).text, "h8");
}

TEST(a_finished_game_has_a_verdict_and_no_move) {
    const ttt_report report = solved(game_at("XXX/OO./...", 3), &AMPLE);
    CHECK(report.verdict == TTT_VERDICT_LOSS && report.move.row == -1);
}

TEST(threats_prove_wins_on_a_gomoku_board_and_a_counter_threat_is_seen) {
    const ttt_rules gomoku = {15, 15, 5};
    CHECK_EQUAL(solved(game_after(gomoku, "h8 a1 i8 o1 j9 a15 j10 o15"), &AMPLE).verdict,
                TTT_VERDICT_WIN);
    /* X's double three is too slow: O has an open three of its own, and moves first. */
    const ttt_report slow = solved(game_after(gomoku, "h8 c2 i8 d2 j9 e2 j10 o15 j8"), &AMPLE);
    CHECK(slow.verdict == TTT_VERDICT_WIN && slow.moves == 2);
}

/* Change these numbers only with a match or a timing that shows the change to be a gain. */
TEST(the_search_and_the_prover_keep_their_fingerprints) {
    ttt_strategy hard;
    ttt_report report;
    ttt_game *game = game_after((ttt_rules){15, 15, 5}, "c3 d5 f4 h7");
    CHECK_EQUAL(ttt_strategy_hard(&hard), TTT_OK);
    char moves[128] = "";
    for (int ply = 0; ply < 12; ply++) {
        CHECK_EQUAL(ttt_strategy_choose(&hard, game, &(ttt_request){.nodes = 10000}, &report),
                    TTT_OK);
        ttt_game_play(game, report.move);
        snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%s/%d ",
                 ttt_cell_name(report.move).text, report.depth);
    }
    CHECK_TEXT(
        text_of("%s%llu", moves,
                (unsigned long long)solved(game_after((ttt_rules){4, 7, 4}, ""), &AMPLE).nodes),
        "e3/9 f3/10 c5/10 e4/9 c6/10 c4/10 e6/10 d6/8 d7/8 f5/9 g6/9 h5/10 70307");
    ttt_strategy_free(&hard);
    ttt_game_free(game);
}
