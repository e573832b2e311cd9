#include "support/games.h"

#include <limits.h>
#include <string.h>

TEST(a_board_takes_sizes_from_1_to_4096) {
    ttt_board *board = NULL;
    const int wrong[] = {INT_MIN, -1, 0, 4097, INT_MAX};
    for (int i = 0; i < COUNT(wrong); i++)
        CHECK_EQUAL(ttt_board_new(&board, wrong[i]), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_board_new_mnk(&board, 3, 4, 5), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_board_new_mnk(&board, 3, 4, 0), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_board_new(NULL, 3), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_board_new(&board, 4096), TTT_OK);
    CHECK_EQUAL(ttt_board_get(board, 0, 0, NULL), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_board_size(board), 4096);
    CHECK_EQUAL(ttt_board_to_string(board, NULL, 0), 8191L * 8192 - 1);
    ttt_board_free(board);
    ttt_board_free(NULL);
}

TEST(any_character_is_a_mark_but_NUL_and_newline) {
    ttt_board *board = NULL;
    CHECK_EQUAL(ttt_board_new(&board, 1), TTT_OK);
    for (int byte = 0; byte < 256; byte++) {
        const bool allowed = byte != 0 && byte != '\n';
        CHECK_EQUAL(ttt_board_set(board, 0, 0, (char)byte), allowed ? TTT_OK : TTT_BAD_ARGUMENT);
        if (allowed)
            CHECK_EQUAL(ttt_board_winner(board), (char)byte);
    }
    char mark = 0;
    CHECK_EQUAL(ttt_board_set(board, 0, 0, ' '), TTT_OK);
    CHECK_EQUAL(ttt_board_get(board, 0, 0, &mark), TTT_OK);
    CHECK_EQUAL(mark, ' ');
    CHECK_EQUAL(ttt_board_state(board), TTT_CONTINUE);
    CHECK_EQUAL(ttt_board_get(board, 1, 0, &mark), TTT_OUT_OF_BOUNDS);
    CHECK_EQUAL(ttt_board_set(board, 0, INT_MIN, 'X'), TTT_OUT_OF_BOUNDS);
    CHECK(!ttt_board_makes_line(board, 0, 1, 'X') && !ttt_board_makes_line(board, 0, 0, ' '));
    ttt_board_free(board);
}

static bool wins_along(int row, int column, int down, int across) {
    ttt_board *board = NULL;
    CHECK_EQUAL(ttt_board_new_mnk(&board, 4, 6, 3), TTT_OK);
    for (int i = 0; i < 3; i++)
        ttt_board_set(board, row + i * down, column + i * across, '#');
    const bool won = ttt_board_winner(board) == '#';
    ttt_board_free(board);
    return won;
}

TEST(every_line_of_a_rectangle_wins_and_none_wraps_around) {
    int lines = 0;
    for (int cell = 0; cell < 24; cell++)
        lines += wins_along(cell / 6, cell % 6, 0, 1) + wins_along(cell / 6, cell % 6, 1, 0) +
                 wins_along(cell / 6, cell % 6, 1, 1) + wins_along(cell / 6, cell % 6, 1, -1);
    CHECK_EQUAL(lines, 16 + 12 + 8 + 8);
    ttt_game *game = game_at("....XX/X...../OO....", 3);
    CHECK_EQUAL(ttt_board_winner(ttt_game_board(game)), ' ');
    ttt_game_free(game);
}

TEST(the_string_is_cut_as_snprintf_cuts) {
    ttt_game *game = game_at("X./.O", 2);
    const char *whole = "X| \n-+-\n |O";
    for (size_t capacity = 1; capacity < 16; capacity++) {
        char text[17];
        memset(text, '#', sizeof text);
        CHECK_EQUAL(ttt_board_to_string(ttt_game_board(game), text, capacity), strlen(whole));
        CHECK_TEXT(text, text_of("%.*s", (int)capacity - 1, whole));
        CHECK_EQUAL(text[capacity], '#');
    }
    ttt_game_free(game);
}

TEST(every_status_has_its_own_message) {
    for (int a = TTT_OK; a <= TTT_FAILED + 1; a++)
        for (int b = TTT_OK; b < a; b++)
            CHECK(strcmp(ttt_status_message((ttt_status)a), ttt_status_message((ttt_status)b)) !=
                  0);
}
