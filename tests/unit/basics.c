/* The board in seven checks. */
#include "support/games.h"

#include <stdio.h>

/* A 3x3 board from nine characters in reading order. */
static ttt_board *board_of(const char *marks) {
    ttt_board *board = NULL;
    CHECK_EQUAL(ttt_board_new_default(&board), TTT_OK);
    for (int i = 0; i < 9; i++)
        CHECK_EQUAL(ttt_board_set(board, i / 3, i % 3, marks[i]), TTT_OK);
    return board;
}

static bool is_valid(int row, int column) {
    ttt_board *board = board_of("   O   X ");
    const bool valid = ttt_board_valid_move(board, row, column);
    ttt_board_free(board);
    return valid;
}

static ttt_state state_of(const char *marks) {
    ttt_board *board = board_of(marks);
    const ttt_state state = ttt_board_state(board);
    ttt_board_free(board);
    return state;
}

TEST(the_board_above_holds_one_X_and_one_O) {
    ttt_board *board = board_of("   O   X ");
    char text[64];
    ttt_board_to_string(board, text, sizeof text);
    printf("%s\n\n", text);
    CHECK_TEXT(text, " | | \n-+-+-\nO| | \n-+-+-\n |X| ");
    ttt_board_free(board);
}

TEST(a_move_is_invalid_below_the_bounds) {
    CHECK(!is_valid(-1, 0) && !is_valid(0, -1));
}

TEST(a_move_is_invalid_above_the_bounds) {
    CHECK(!is_valid(3, 0) && !is_valid(0, 3));
}

TEST(a_move_is_invalid_on_an_occupied_cell) {
    CHECK(!is_valid(1, 0) && !is_valid(2, 1));
}

TEST(a_move_is_valid_on_an_empty_cell) {
    CHECK(is_valid(0, 0) && is_valid(2, 2));
}

TEST(the_state_is_WIN) {
    CHECK_EQUAL(state_of("XXXOO    "), TTT_WIN);
    CHECK_EQUAL(state_of("XOXOXOOXX"), TTT_WIN);
}

TEST(the_state_is_DRAW) {
    CHECK_EQUAL(state_of("XOXXOOOXX"), TTT_DRAW);
}

TEST(the_state_is_CONTINUE) {
    CHECK_EQUAL(state_of("   O   X "), TTT_CONTINUE);
    CHECK_EQUAL(state_of("XOXXOOOX "), TTT_CONTINUE);
}
