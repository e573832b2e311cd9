/* Ultimate against other engines. A variable names each by its full path. */
#include "bench/bench.h"
#include "support/shell.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 200, LUCK = 8 };

/* From the empty board, as one of them cannot be given an opening. Both clocks vary the games. */
static void play(const char *variable, double target) {
    if (!setting(variable))
        check_skip(text_of("The next one needs a program's full path in %s.", variable));
    const char *out = output_of(text_of("tictactoe match hard \"engine:$%s\" --ultimate --games %d "
                                        "--time 100 --threads 1 --seed 1 --jobs 2",
                                        variable, GAMES));
    printf("%s", strstr(out, "time: "));
    if (strstr(out, "forfeit"))
        FAIL("a score with forfeits in it measures nothing:\n%.300s", strstr(out, "forfeit"));
    aim_at(text_of("100 ms, %d games", GAMES), number_after(out, "score: "), target, target - LUCK,
           "%");
}

TEST(ultimate_against_Monte_Carlo) {
    play("ULTIMATE_MCTS", 70);
}

TEST(ultimate_against_TomAlard) {
    play("TOMALARD", 60);
}
