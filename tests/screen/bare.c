/* Needs no emulator, so it always runs. */
#include "support/pty.h"

TEST(a_whole_game_is_played_with_the_arrow_keys_on_a_bare_terminal) {
    static pty game;
    pty_start(&game, 80, 24, "exec tictactoe -O human");
    pty_expect(&game, "quit");
    pty_type(&game, ENTER UP ENTER LEFT ENTER DOWN ENTER DOWN RIGHT RIGHT ENTER "q");
    CHECK_EQUAL(pty_finish(&game), 0);
    CHECK_HAS(game.seen, "X|O| \r\n-+-+-\r\nO|X| \r\n-+-+-\r\n | |X\r\nX wins.\r\n");
    CHECK(pty_is_restored(&game));
}
