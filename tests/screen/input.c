/* Digits, the prompt, pastes and the mouse. */
#include "support/screen.h"

#define PASTE(text) "\033[200~" text "\033[201~"

TEST(digits_mark_cells_on_3x3_and_open_the_prompt_elsewhere) {
    screen_play("-O human");
    press("19U5");
    AWAIT_BOARD("X../.O./...");
    screen_quit();
    screen_play("--gomoku -O human");
    press("h8" ENTER ENTER);
    AWAIT(screen_has("1. X h8") && screen_has("h8 is already taken"));
    press("l3 4" ENTER "8" ENTER);
    AWAIT(screen_has("2. O d3") && screen_has("'8' is not a move"));
    press(":H9 i9" ENTER ":undo" ENTER);
    AWAIT(screen_has("3. X h9") && screen_has("O to move"));
    press("e5" ENTER);
    AWAIT_TEXT("4. O e5");
    press(":nq" ESCAPE ESCAPE);
    AWAIT(!screen_has(": nq") && screen_has("q quit"));
    screen_quit();
}

TEST(a_paste_is_text_and_waits_for_Enter) {
    screen_play("--gomoku -O human");
    press(PASTE("h8 i9 j10\r\nk7 l6 n5\n"));
    AWAIT_TEXT(": h8 i9 j10  k7 l6 n5");
    CHECK(!screen_has("1. X"));
    press(ENTER);
    AWAIT_TEXT("6. O n5");
    press(PASTE("a1 h8") ENTER);
    AWAIT_TEXT("h8 is already taken");
    CHECK(!screen_has("7. X"));
    press(text_of(PASTE("%05000dq"), 0));
    AWAIT_TEXT("too long");
    press("s" PASTE("q\033[A.sgf") ENTER);
    AWAIT_TEXT("Saved to q?.sgf");
    screen_quit();
    CHECK_HAS(terminal.seen, "\033[?2004l");
}

TEST(the_footer_the_dialogs_and_the_move_list_answer_to_clicks) {
    screen_play("-O human --moves 'a1 b2 c3'");
    press("\033[<128;50;5M\033[<2;50;5M");
    click_text("2. O b2");
    AWAIT_BOARD("X../.O./...");
    click_text("End end");
    AWAIT_BOARD("X../.O./..X");
    click_text("(o to change)");
    click_text("Rows");
    AWAIT_TEXT("< 3 >");
    click_text(" >");
    AWAIT_TEXT("< 4 >");
    press("\033[<65;40;12M");
    AWAIT_TEXT("Columns  <");
    click_text("Enter accept");
    AWAIT_TEXT("4x3");
    press("\033[M *%");
    screen_quit();
}

TEST(an_empty_ESCDELAY_counts_as_unset) {
    screen_start(80, 24, "ESCDELAY= exec tictactoe");
    AWAIT_TEXT("q quit");
    press("?");
    AWAIT_TEXT("Help");
    press(ESCAPE);
    AWAIT_TEXT("arrows move ");
    screen_quit();
}

TEST(a_puzzle_that_starts_without_moves_has_its_cursor_on_the_board) {
    screen_play("puzzle --position XO./.X./..O --win-in 2");
    AWAIT_TEXT("X to win in 2");
    press(ENTER);
    AWAIT_TEXT("b2 is already taken");
    screen_quit();
}
