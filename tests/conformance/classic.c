/* Other people's data on 3x3. */
#include "support/games.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

TEST(every_final_board_has_the_winner_that_the_UCI_data_gives) {
    table rows = {.name = "3x3/uci-endgames.csv"};
    table_next(&rows);
    while (table_next(&rows)) {
        ttt_board *board = NULL;
        CHECK_EQUAL(ttt_board_new_default(&board), TTT_OK);
        for (int i = 0; i < 9; i++)
            ttt_board_set(board, i / 3, i % 3,
                          (char)(rows.fields[i][0] == 'b' ? ' ' : rows.fields[i][0]));
        CHECK_EQUAL(ttt_board_winner(board) == 'x', strcmp(rows.fields[9], "true") == 0);
        CHECK(ttt_board_state(board) != TTT_CONTINUE);
        ttt_board_free(board);
    }
    CHECK_EQUAL(rows.rows - 1, 958);
}

TEST(every_Exercism_position_has_its_state_or_is_refused) {
    static const char *const STATES[] = {
        [TTT_CONTINUE] = "ongoing", [TTT_WIN] = "win", [TTT_DRAW] = "draw"};
    for (table rows = {.name = "3x3/exercism-states.tsv"}; table_next(&rows);) {
        ttt_game *game = NULL;
        const bool valid = ttt_position_parse(rows.fields[0], 0, &game, NULL) == TTT_OK;
        CHECK_TEXT(valid ? STATES[ttt_game_state(game)] : "invalid", rows.fields[1]);
        ttt_game_free(game);
    }
}

/* Checks the analysis against "cell:value:stones ...", and returns the worth of each move. */
static void check_moves(const ttt_game *game, const ttt_analysis *analysis, const char *list,
                        long worth[9]) {
    const long stones = 9 - ttt_game_empty_cells(game, NULL);
    for (char *at = (char *)list; *at;) {
        const long cell = strtol(at, &at, 10) - 1;
        const long value = strtol(at + 1, &at, 10);
        const long at_end = strtol(at + 1, &at, 10);
        const ttt_outcome got = analysis->at[cell / 3][cell % 3];
        CHECK_EQUAL(got.verdict, TTT_VERDICT_DRAW + value);
        CHECK_EQUAL(got.moves, value == 0 ? 0 : (at_end - stones + 1) / 2);
        worth[cell] = value * (10 - at_end);
    }
}

TEST(the_solver_and_hard_play_perfectly_in_all_5478_positions) {
    ttt_solver *solver = NULL;
    ttt_strategy hard;
    CHECK(ttt_solver_new(&solver) == TTT_OK && ttt_strategy_hard(&hard) == TTT_OK);
    table rows = {.name = "3x3/perfect-play.tsv"};
    while (table_next(&rows)) {
        const char *cells = rows.fields[0];
        ttt_game *game = game_at(text_of("%.3s/%.3s/%.3s", cells, cells + 3, cells + 6), 3);
        CHECK_EQUAL(ttt_game_state(game) != TTT_CONTINUE, rows.fields[2][0] == '-');
        if (ttt_game_state(game) == TTT_CONTINUE) {
            CHECK_EQUAL(ttt_game_turn(game), rows.fields[1][0]);
            ttt_report report;
            ttt_analysis analysis;
            long worth[9] = {-9, -9, -9, -9, -9, -9, -9, -9, -9};
            CHECK_EQUAL(
                ttt_solve_all(solver, game, &(ttt_request){.nodes = 1000000}, &report, &analysis),
                TTT_OK);
            check_moves(game, &analysis, rows.fields[2], worth);
            CHECK_EQUAL(ttt_strategy_choose(&hard, game,
                                            &(ttt_request){.seed = (uint64_t)rows.rows}, &report),
                        TTT_OK);
            for (int i = 0; i < 9; i++)
                CHECK(worth[3 * report.move.row + report.move.column] >= worth[i]);
        }
        ttt_game_free(game);
    }
    CHECK_EQUAL(rows.rows, 5478);
    ttt_strategy_free(&hard);
    ttt_solver_free(solver);
}
