/* The other games: how each explains itself, and how they are found. */
#include "support/screen.h"

#include <ttt/variant.h>

TEST(every_variant_is_in_the_list_and_starts_from_it_with_its_rule) {
    screen_play("");
    CHECK(screen_has("w games") && screen_has("Press - for an easier opponent"));
    for (int index = 1; ttt_variant_name(index); index++) {
        press("w");
        AWAIT(screen_has("Which game?") && screen_has("Gomoku 15x15"));
        click_text(ttt_variant_about(index, TTT_ABOUT_TITLE));
        AWAIT(screen_has(ttt_variant_about(index, TTT_ABOUT_RULE)) && screen_has("X to move"));
    }
    screen_quit();
}

TEST(a_game_that_was_left_goes_on_from_the_list) {
    screen_play("cube 3 -O human");
    press(ENTER);
    AWAIT_TEXT("O to move");
    screen_quit();
    screen_play("");
    press("w");
    AWAIT_TEXT("Left unfinished");
    click_text("3x3x3 cube");
    AWAIT_BOARD("........./....X..../.........");
    screen_quit();
}

TEST(a_few_draws_point_to_the_other_games) {
    screen_play("-O human");
    press("123546879n123546879");
    AWAIT_TEXT("ties 2");
    CHECK(!screen_has("Press w"));
    press("n123546879");
    AWAIT_TEXT("Press w for other games.");
    screen_quit();
}

TEST(under_gravity_a_key_a_digit_and_a_click_pick_a_column) {
    screen_play("gravity 3x4 -k 3 -O human");
    AWAIT_CURSOR("b3");
    press(UP ENTER "l2");
    AWAIT_BOARD("..../.O../.X..");
    click_cell("d1");
    AWAIT_BOARD("..../.O../.X.X");
    AWAIT_CURSOR("d2");
    press("22");
    AWAIT_TEXT("column b is full");
    press("5");
    AWAIT_TEXT("There is no column 5.");
    screen_quit();
}

TEST(ultimate_shows_the_open_board_the_next_one_and_those_that_are_done) {
    screen_play("ultimate -O human --moves 'e5 d4 b2 f4 h2 e4 e2 a2'");
    AWAIT_CURSOR("b5");
    CHECK(screen_has("b5 lets O play in any open board.") && screen_has("OOOOO"));
    press(UP);
    AWAIT_TEXT("b4 sends O to the board with the arrows.");
    CHECK(screen_has("2 |(O)  X   . > .   X   . <"));
    CHECK(screen_has("5 #   |   |   #") && occurrences(screen_text(), "#===========#") == 2);
    press(UP ENTER);
    AWAIT_TEXT("play in the middle left board");
    screen_quit();
    screen_play("ultimate -O human --position XOX....../XOO....../OXX....../O......../........./"
                "........./........./........./.........");
    CHECK(screen_has("/// tie ///"));
    screen_quit();
}

TEST(the_cube_shows_and_names_the_lines_through_the_cursor) {
    screen_play("cube -O human --moves k3");
    CHECK(screen_has("Cube 4x4x4") && screen_has("layer 4"));
    AWAIT_TEXT("f2 is on 7 lines,");
    CHECK(screen_has("a1\\f2\\k3\\p4") && screen_has("1 |\\\\\\|:::|") && screen_has("|\\X\\|"));
    press("\t");
    AWAIT_CURSOR("j2");
    screen_quit();
}

TEST(in_misere_the_end_says_who_made_a_line_and_lost) {
    screen_play("misere -O human --moves 'b2 a1 c3 b1 b3'");
    CHECK(screen_has("3 in a row loses"));
    press("3");
    AWAIT(screen_has("X wins") && screen_has("O made a line, and loses."));
    press("?");
    AWAIT_TEXT("*X* losing line");
    screen_quit();
}

TEST(the_options_keep_to_the_sizes_that_a_variant_has) {
    screen_play("ultimate");
    press("o" DOWN RIGHT);
    AWAIT(screen_has("9 (fixed)") && screen_has("Ultimate has no choice here."));
    press(UP RIGHT DOWN RIGHT RIGHT ENTER);
    AWAIT_TEXT("Cube 5x5x5");
    screen_quit();
}

TEST(a_board_that_nobody_can_win_is_announced_in_the_options_and_after_them) {
    screen_play("");
    press("o" DOWN RIGHT DOWN RIGHT);
    AWAIT_TEXT("An easy draw");
    press(DOWN DOWN ENTER);
    AWAIT(screen_has("4 in a row") && screen_has("An easy draw"));
    screen_quit();
}
