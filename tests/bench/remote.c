/* Two screens on loopback. */
#include "bench/bench.h"
#include "support/pty.h"

#include <stdio.h>
#include <string.h>

TEST(a_move_reaches_the_other_screen) {
    static pty sides[2];
    char join[2][64];
    pty_start(&sides[0], 120, 24, "exec tictactoe host 26 -k 26 --listen 127.0.0.1:0");
    pty_expect(&sides[0], "tictactoe join ");
    while (pty_read(&sides[0], 100))
        continue;
    CHECK_EQUAL(sscanf(sides[0].seen, "%63s %63[-0-9]", join[0], join[1]), 2);
    pty_start(&sides[1], 120, 24, text_of("exec tictactoe join %s %s", join[0], join[1]));
    double times[100];
    for (int move = 0; move < COUNT(times); move++) {
        pty *mover = &sides[move % 2];
        pty *waiter = &sides[1 - move % 2];
        pty_type(mover, text_of(":%c%d", 'a' + move % 20, 10 + move / 20));
        while (pty_read(mover, 30) | pty_read(waiter, move == 0 ? 300 : 0))
            continue;
        const double began = wall_ms();
        pty_type(mover, ENTER);
        CHECK(pty_read(waiter, PATIENCE_MS));
        times[move] = wall_ms() - began;
    }
    time_at_most("from Enter to the other screen, median", median(times, COUNT(times)), 5, "ms");
    figure("  slowest of 100", times[COUNT(times) - 1], "ms");
    for (int side = 0; side < 2; side++) {
        pty_type(&sides[side], "q");
        CHECK_EQUAL(pty_finish(&sides[side]), 0);
    }
    CHECK_HAS(output_of("tictactoe show --resume"), "moves: 100\n");
}
