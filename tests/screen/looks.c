/* Styles, scripts, and the words that must never be cut. */
#include "support/screen.h"

#include <stdlib.h>

TEST(each_style_has_its_lines_in_UTF_8_and_falls_back_to_ASCII) {
    const char *const cases[][2] = {
        {"", "█"}, {"--style smooth", "┼"}, {"--style stones --gomoku", "●"}};
    for (int i = 0; i < COUNT(cases); i++) {
        setenv("LC_ALL", "C.UTF-8", 1);
        screen_play(text_of("%s --moves b2 -X human:山田 -O human", cases[i][0]));
        CHECK_HAS(terminal.seen, cases[i][1]);
        CHECK_HAS(terminal.seen, "山田");
        screen_quit();
        setenv("LC_ALL", "C", 1);
        screen_play(text_of("%s --moves b2 -X human:山田 -O human", cases[i][0]));
        CHECK(!screen_has("\1") && screen_has("X ?? ") && screen_has("-+-"));
        screen_quit();
    }
}

TEST(the_title_names_the_game_and_forbidden_cells_are_marked_and_explained) {
    screen_play("--rule renju -O human --moves 'g8 a1 i8 c1 h7 e1 h9 g1'");
    CHECK(screen_has("Renju") && screen_has("X[!]X"));
    press(ENTER);
    AWAIT_TEXT("double three");
    screen_quit();
}

TEST(on_a_small_screen_a_verdict_is_whole) {
    screen_start(40, 12, "exec tictactoe --moves 'a1 b1 b2 c3 a2 a3 c2'");
    AWAIT_TEXT("X wins");
    press("v");
    AWAIT(screen_has("b1??") && screen_has(" b2.") && !screen_has(".."));
    screen_quit();
}

TEST(the_game_says_when_it_cannot_be_beaten_and_remembers_another_level) {
    screen_play("");
    press(ENTER);
    AWAIT_TEXT("hard cannot be beaten");
    press("-");
    AWAIT_TEXT("O level9");
    press("o" DOWN DOWN DOWN DOWN DOWN LEFT LEFT LEFT LEFT);
    AWAIT(screen_has("level5 (medium)") && screen_has("[medium]"));
    press(DOWN DOWN DOWN DOWN "Jo q" DOWN DOWN DOWN RIGHT ENTER);
    AWAIT(screen_has("X Jo q") && screen_has("O medium"));
    screen_quit();
    CHECK_TEXT(file_text(".config/tictactoe/config"),
               "opponent = medium\nname = Jo q\nstyle = smooth\n");
    screen_play("");
    CHECK(screen_has("X Jo q") && screen_has("O medium"));
    screen_quit();
}

TEST(a_resigned_game_is_listed_and_opens_for_review) {
    screen_play("-O human");
    press("12x");
    AWAIT_TEXT("Give this game up?");
    press("y");
    AWAIT_TEXT("O wins by resignation");
    screen_quit();
    screen_play("");
    press("g");
    AWAIT_TEXT("human v human  O wins by resignation");
    press(ENTER);
    AWAIT_TEXT("Move 2, b1, turned a draw into a loss.");
    screen_quit();
}

TEST(a_friend_is_hosted_from_the_screen) {
    screen_play("");
    press(":host 127.0.0.1:0" ENTER);
    AWAIT_TEXT("To join: ");
    static pty guest;
    const char *command = strstr(screen_text(), "tictactoe join");
    pty_start(&guest, 80, 24,
              text_of("exec %.*s --name Bo --plain", (int)strcspn(command, "\n"), command));
    AWAIT(screen_has("O Bo") && screen_has("connected"));
    press(ENTER);
    pty_expect(&guest, "X plays b2");
    pty_type(&guest, "a1\nundo\n");
    AWAIT_TEXT("Bo asks to take back a move");
    press("y");
    AWAIT_BOARD(".../.X./...");
    screen_quit();
    pty_type(&guest, "quit\n");
    CHECK_EQUAL(pty_finish(&guest), 0);
}
