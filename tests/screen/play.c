#include "support/screen.h"

TEST(the_game_opens_on_a_grid_with_the_rule_the_turn_the_players_and_the_keys) {
    screen_play("");
    AWAIT_CURSOR("b2");
    const char *const parts[] = {"+-----------+-----------+-----------+",
                                 "3 in a row",
                                 "X to move",
                                 "X human",
                                 "O hard",
                                 "o to change",
                                 "Score",
                                 "arrows move"};
    for (int i = 0; i < COUNT(parts); i++)
        CHECK_HAS(screen_text(), parts[i]);
    screen_quit();
    CHECK(!screen_has("-+-")); /* no move, so no final board */
}

TEST(the_cursor_takes_every_kind_of_arrow_and_stops_at_the_edges) {
    screen_play("4");
    const char *const steps[][2] = {
        {"", "b2"},   {UP UP LEFT LEFT, "a1"}, {"jjjjll", "c4"},
        {"kh", "b3"}, {"\033[A\033[C", "c2"},  {"\033[1;9q\033Oq" DOWN, "c3"}};
    for (int i = 0; i < COUNT(steps); i++) {
        press(steps[i][0]);
        AWAIT_CURSOR(steps[i][1]);
    }
    screen_quit();
}

TEST(Enter_keypad_Enter_Space_and_a_click_each_place_a_mark) {
    screen_play("-O human");
    press("\r" UP "\033OM" LEFT " " DOWN "\n");
    AWAIT_BOARD("XO./OX./...");
    AWAIT_CURSOR("a2");
    click_at(0, 0);
    click_cell("c1");
    click_cell("c3");
    AWAIT_BOARD("XOX/OX./..O");
    press(ENTER);
    AWAIT_TEXT("c3 is already taken");
    screen_quit();
}

TEST(a_won_game_marks_its_line_counts_and_is_printed_on_exit) {
    screen_play("-O first");
    place_marks("a3");
    AWAIT_BOARD("O../.../X..");
    AWAIT_CURSOR("a3");
    CHECK(screen_has("(OO     OO)") && screen_has("1. X a3") && screen_has("2. O a1"));
    place_marks("b3");
    AWAIT_BOARD("OO./.../XX.");
    place_marks("c3");
    AWAIT_TEXT("v review");
    press(UP); /* ends the celebration */
    AWAIT_CURSOR("c2");
    CHECK(screen_has("X wins") && screen_has("X    1") && screen_has("*   XXX   *"));
    CHECK(cell_look("a3").reversed && !cell_look("a1").reversed);
    screen_quit();
    CHECK(screen_has("X|X|X") && screen_has("X wins."));
}

TEST(undo_redo_and_undo_of_a_new_game) {
    screen_play("-O first");
    const char *const steps[][2] = {{ENTER, "O../.X./..."},
                                    {"u", ".../.../..."},
                                    {"r", "O../.X./..."},
                                    {"nn", ".../.../..."},
                                    {"u", "O../.X./..."}};
    for (int i = 0; i < COUNT(steps); i++) {
        press(steps[i][0]);
        AWAIT_BOARD(steps[i][1]);
    }
    screen_quit();
}

TEST(options_change_players_in_mid_game_and_size_for_a_new_one) {
    screen_play("-O human");
    press(ENTER "o" DOWN DOWN DOWN DOWN DOWN LEFT ENTER);
    AWAIT(screen_has("O hard") && screen_has("2. O "));
    press("o" DOWN "5" DOWN "12" DOWN LEFT);
    AWAIT_TEXT("A new game starts");
    CHECK(screen_has("X to move"));
    press(ENTER);
    AWAIT(screen_has("5x12") && screen_has("4 in a row"));
    AWAIT_CURSOR("f3");
    press("u");
    AWAIT(screen_has("3x3") && screen_has("2. O "));
    screen_quit();
}

TEST(help_opens_and_Esc_only_closes_it) {
    screen_play("");
    press("?");
    AWAIT_TEXT("take back your last move");
    press(ESCAPE);
    AWAIT(!screen_has("take back your last move"));
    press(ESCAPE UP);
    AWAIT_CURSOR("b1");
    screen_quit();
}

TEST(two_computers_play_and_can_be_stopped) {
    screen_play("2 -X first -O first");
    AWAIT_BOARD("X./..");
    AWAIT_TEXT("X wins");
    press("u");
    AWAIT(screen_has("waiting") && strcmp(screen_board(), "XO/..") == 0);
    screen_quit();
}

TEST(an_easy_draw_suggests_a_smaller_K_and_a_dead_one_a_new_game) {
    screen_play("5");
    AWAIT_TEXT("try -k 3");
    screen_quit();
    screen_play("--position XOX/XOO/OX.");
    AWAIT(screen_has("Neither side can complete a line") && screen_has("X to move"));
    screen_quit();
}

TEST(nineteen_fits_and_a_larger_board_scrolls_with_the_cursor) {
    screen_play("19 -k 5");
    CHECK(strlen(screen_board()) == 19 * 20 - 1 && !screen_has("more"));
    screen_quit();
    screen_play("26 -k 5 -O human");
    CHECK(screen_has("^ more ^") && screen_has("v more v"));
    place_marks("z26 a1 b1 c1");
    AWAIT(screen_has("z26 a1 b1 c1") && !screen_has("^ more ^") && screen_has("v more v"));
    screen_resize(30, 12);
    AWAIT_TEXT(". >\n");
    screen_quit();
}

TEST(keys_work_while_the_computer_thinks) {
    screen_play("--gomoku --time 999000");
    press(ENTER);
    AWAIT(screen_has("thinking") && screen_has("[X]"));
    press(RIGHT ENTER);
    AWAIT_TEXT("It is O's turn");
    screen_resize(130, 40);
    AWAIT(screen_has("+---+") && screen_has("thinking") && strcmp(screen_cursor(), "i8") == 0);
    press("u");
    AWAIT(screen_has("X to move") && !screen_has("thinking") && !strchr(screen_board(), 'X'));
    press(ENTER);
    AWAIT_TEXT("thinking");
    screen_quit();
}
