/* Known values on larger boards. */
#include "support/games.h"
#include "support/shell.h"
#include "support/table.h"

#include "engine/position/moves.h"
#include "rules/allocate.h"
#include "ui/coach_words.h"

#include <ctype.h>
#include <string.h>

TEST(every_quick_and_slow_board_has_its_value) {
    for (table rows = {.name = "solved-boards.tsv"}; table_next(&rows);)
        if (strcmp(rows.fields[3], "open") != 0)
            CHECK_HAS(output_of(text_of("tictactoe solve %s -k %s --nodes 1000000000",
                                        rows.fields[0], rows.fields[1])),
                      text_of("value: %s\n", rows.fields[2]));
}

TEST(every_move_of_every_solved_position_has_its_value_and_hard_keeps_the_best) {
    ttt_solver *solver = NULL;
    ttt_strategy hard;
    CHECK(ttt_solver_new(&solver) == TTT_OK && ttt_strategy_hard(&hard) == TTT_OK);
    const ttt_request request = {.nodes = 100000000};
    for (table rows = {.name = "solved-positions.tsv"}; table_next(&rows);) {
        ttt_game *game = game_at(rows.fields[1], table_number(&rows, 0));
        ttt_report report;
        ttt_analysis analysis;
        CHECK_EQUAL(ttt_solve_all(solver, game, &request, &report, &analysis), TTT_OK);
        CHECK_TEXT(verdict_in_words(report.verdict), rows.fields[2]);
        char grid[TTT_POSITION_CAPACITY];
        ttt_position_to_string(game, grid, sizeof grid);
        const int width = ttt_game_rules(game).columns + 1;
        for (int i = 0; grid[i]; i++)
            if (grid[i] == '.')
                grid[i] =
                    (char)toupper(verdict_in_words(analysis.at[i / width][i % width].verdict)[0]);
        CHECK_TEXT(grid, rows.fields[3]);
        CHECK_EQUAL(analysis.at[report.move.row][report.move.column].verdict, report.verdict);
        const ttt_verdict best = report.verdict;
        CHECK_EQUAL(ttt_strategy_choose(&hard, game, &request, &report), TTT_OK);
        CHECK_EQUAL(analysis.at[report.move.row][report.move.column].verdict, best);
        ttt_game_free(game);
    }
    ttt_strategy_free(&hard);
    ttt_solver_free(solver);
}

TEST(every_gomoku_puzzle_is_proved_and_hard_wins_it_against_itself) {
    ttt_strategy x;
    ttt_strategy o;
    CHECK(ttt_strategy_hard(&x) == TTT_OK && ttt_strategy_hard(&o) == TTT_OK);
    for (table rows = {.name = "gomoku-forced-wins.tsv"}; table_next(&rows);) {
        CHECK_HAS(output_of(text_of("tictactoe solve -k 5 --nodes 10000000 --position %s",
                                    rows.fields[0])),
                  "value: X wins\n");
        ttt_game *game = game_at(rows.fields[0], 5);
        CHECK_EQUAL(play_out(game, &x, &o, 1000000, 1), TTT_X);
        ttt_game_free(game);
    }
    ttt_strategy_free(&x);
    ttt_strategy_free(&o);
}

static void put_marks(ttt_board *board, const char *names, char mark) {
    for (; *names; names += strcspn(names, " "), names += *names == ' ') {
        const ttt_cell cell = cell_named(text_of("%.*s", (int)strcspn(names, " "), names));
        CHECK_EQUAL(ttt_board_set(board, cell.row, cell.column, mark), TTT_OK);
    }
}

TEST(both_boards_forbid_exactly_the_listed_renju_moves) {
    position *fast = ttt_position_new((ttt_rules){15, 15, 5}, TTT_RENJU, NULL);
    for (table rows = {.name = "renju-forbidden.tsv"}; table_next(&rows);) {
        ttt_board *board = NULL;
        CHECK(ttt_board_new_mnk(&board, 15, 15, 5) == TTT_OK &&
              ttt_board_set_rule(board, TTT_RENJU) == TTT_OK);
        put_marks(board, rows.fields[0], 'X');
        put_marks(board, rows.fields[1], 'O');
        ttt_game *game = NULL;
        CHECK_EQUAL(ttt_game_new_from(&game, board, TTT_X), TTT_OK);
        ttt_position_load(fast, game);
        ttt_cell cells[TTT_MAX_CELLS];
        for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--) {
            const bool listed = strstr(text_of(" %s ", rows.fields[2]),
                                       text_of(" %s ", ttt_cell_name(cells[i]).text));
            CHECK_EQUAL(ttt_game_foul(game, cells[i]) != TTT_NO_FOUL, listed);
            CHECK_EQUAL(is_forbidden(fast, cell_index(fast->rules, cells[i])), listed);
        }
        ttt_game_free(game);
        ttt_board_free(board);
    }
    ttt_release(fast);
}
