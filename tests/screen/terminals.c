/* Signals, hang-ups, resizes and poor terminals: where other games fail. */
#include "support/screen.h"

#include <signal.h>
#include <stdlib.h>

TEST(a_signal_restores_the_terminal_prints_the_board_and_is_passed_on) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT(signals); i++) {
        screen_play("-O human");
        press(ENTER);
        AWAIT_TEXT("O to move");
        kill(terminal.pid, signals[i]);
        CHECK_EQUAL(pty_finish(&terminal), 128 + signals[i]);
        CHECK(pty_is_restored(&terminal) && !screen_is_taken_over() && screen_has(" |X| "));
    }
}

TEST(Ctrl_Z_gives_the_terminal_back_until_the_game_goes_on) {
    screen_start(80, 24, "set -m; tictactoe -O human; echo stopped; read -r line; fg");
    AWAIT_TEXT("q quit");
    press(ENTER);
    AWAIT_TEXT("O to move");
    press("\032");
    AWAIT_TEXT("stopped");
    CHECK(pty_is_restored(&terminal));
    press("\n");
    AWAIT_BOARD(".../.X./...");
    press(UP);
    AWAIT_CURSOR("b1");
    screen_quit();
}

TEST(the_game_leaves_when_the_terminal_closes_even_with_HUP_ignored) {
    screen_start(80, 24, "trap '' HUP; exec tictactoe --gomoku --time 999000");
    AWAIT_TEXT("q quit");
    press(ENTER);
    AWAIT_TEXT("thinking");
    pty_close(&terminal);
    CHECK(pty_finish(&terminal) <= 1);
    CHECK_HAS(output_of("tictactoe show --resume"), "moves: 1");
}

TEST(the_game_leaves_when_its_input_is_at_its_end) {
    screen_start(80, 24, "exec tictactoe </dev/null");
    CHECK_EQUAL(pty_finish(&terminal), 0);
}

TEST(any_resize_keeps_the_game) {
    screen_start(80, 24, "LINES=24 COLUMNS=80 exec tictactoe -O first");
    AWAIT_TEXT("q quit");
    press(ENTER);
    AWAIT_BOARD("O../.X./...");
    screen_resize(19, 7);
    AWAIT_TEXT("too small");
    screen_resize(1, 1);
    screen_resize(500, 160);
    AWAIT(screen_has("+---------------------------+") &&
          strcmp(screen_board(), "O../.X./...") == 0);
    screen_resize(40, 12);
    AWAIT(screen_has("+---+---+---+") && screen_has("3 in a row") && screen_has("(O)"));
    screen_quit();
}

TEST(colour_keeps_the_users_background_and_NO_COLOR_is_obeyed) {
    for (int plain = 0; plain <= 1; plain++) {
        setenv("NO_COLOR", plain ? "1" : "", 1);
        screen_play("--position .../.X./... -O human");
        CHECK(cell_look("b2").coloured == !plain && cell_look("b2").own_background);
        screen_quit();
    }
}

TEST(poor_terminals_and_the_C_locale_get_a_clean_screen) {
    const char *const names[] = {"vt100", "linux", "screen", "xterm"};
    for (int i = 0; i < COUNT(names); i++) {
        screen_start(80, 24, text_of("LC_ALL=C TERM=%s exec tictactoe -O first", names[i]));
        AWAIT_TEXT("q quit");
        press("\033[A" ENTER);
        AWAIT_BOARD("OX./.../...");
        CHECK(!screen_has("\1"));
        screen_quit();
    }
}
