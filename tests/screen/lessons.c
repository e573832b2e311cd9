#include "support/check.h"
#include "support/screen.h"

TEST(a_lesson_is_chosen_failed_and_solved_on_screen) {
    screen_play("");
    press("y");
    AWAIT_TEXT("1. Three in a row");
    press(ENTER);
    AWAIT_TEXT("Three in a row, 1 of 3");
    place_marks("a3");
    AWAIT_TEXT("Not that one.");
    AWAIT_BOARD("XX./OOO/X..");
    press("u");
    AWAIT_BOARD("XX./OO./...");
    place_marks("c1");
    AWAIT_TEXT("Enter next");
    press(ENTER);
    AWAIT_BOARD(".OX/.OX/...");
    screen_quit();
}

TEST(a_lessons_words_leave_a_large_board_and_the_keys_in_view) {
    screen_play("learn double-three");
    AWAIT_TEXT("i10.");
    AWAIT(screen_has("q quit") && strlen(screen_board()) == 15 * 16 - 1);
    screen_quit();
}
