/* The options, and what is remembered of them. */
#include "support/screen.h"

TEST(two_people_in_the_options_are_for_that_sitting_and_the_level_is_remembered) {
    screen_play("");
    press("-o" DOWN DOWN DOWN DOWN DOWN RIGHT RIGHT ENTER);
    AWAIT_TEXT("O human");
    screen_quit();
    screen_play("");
    CHECK(screen_has("O level9"));
    screen_quit();
}

TEST(the_options_say_that_a_finished_game_is_over) {
    screen_play("-O human");
    press("1o");
    AWAIT_TEXT("This game goes on.");
    press("o4253o");
    AWAIT_TEXT("This game is over");
    press(DOWN DOWN DOWN DOWN DOWN RIGHT UP UP);
    AWAIT_TEXT("A new game starts");
    screen_quit();
}

TEST(a_size_gives_the_same_K_from_a_flag_the_options_and_new) {
    screen_play("9");
    CHECK(screen_has("9 in a row"));
    press(":new 3" ENTER);
    AWAIT_TEXT("3 in a row");
    press("o" DOWN "9" DOWN "9");
    AWAIT_TEXT("An easy draw");
    press(ENTER);
    AWAIT_TEXT("9 in a row");
    press(":new 7" ENTER);
    AWAIT_TEXT("7 in a row");
    screen_quit();
}

TEST(the_options_do_not_undo_a_choice_of_sides_that_was_made_while_they_were_open) {
    screen_play("--gomoku --opening swap2 -O level9 --nodes 2000");
    press(":h8 a1 h9" ENTER "o");
    AWAIT_TEXT("takes X");
    press(ENTER);
    AWAIT_TEXT("q quit");
    CHECK(screen_has("X level9"));
    screen_quit();
}

TEST(a_second_name_seats_a_person_whom_the_score_and_the_result_name) {
    screen_play("");
    press("o" UP UP UP UP UP "Bob" UP "Zoe" ENTER);
    AWAIT_TEXT("O Bob");
    press("14253");
    AWAIT_TEXT("Zoe wins");
    CHECK(screen_has("X wins") && screen_has("X Zoe 1") && screen_has("O Bob 0"));
    press(":set alternate yes" ENTER "n");
    AWAIT_TEXT("O Zoe 1");
    press("o");
    AWAIT_TEXT("2nd name   Bob");
    press(UP UP UP UP UP "by" ENTER);
    AWAIT_TEXT("X Bobby 0");
    CHECK(screen_has("O Zoe   0"));
    screen_quit();
    CHECK_TEXT(file_text(".config/tictactoe/config"), "name = Zoe\nalternate = yes\n");
}

TEST(auto_and_a_named_opponent_are_remembered) {
    screen_play("-O level1");
    press("o" DOWN DOWN DOWN DOWN DOWN LEFT);
    AWAIT_TEXT("auto follows you");
    press(ENTER);
    screen_quit();
    screen_play("");
    CHECK(screen_has("O auto"));
    press(":set opponent human:Bob #2" ENTER);
    screen_quit();
    screen_play("");
    CHECK(screen_has("O Bob #2"));
    press("o" UP UP UP UP UP "\177\177\177" ENTER);
    screen_quit();
    CHECK_TEXT(file_text(".config/tictactoe/config"), "opponent = human:Bob\n");
}
