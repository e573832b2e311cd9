/* How long a defence takes to find. One that is not found fails the command. */
#include "bench/bench.h"
#include "support/shell.h"

TEST(defence_puzzles_in_every_game) {
    const char *const games[] = {"3", "gomoku", "renju", "gravity", "misere", "ultimate", "cube"};
    for (int game = 0; game < COUNT(games); game++) {
        double times[11];
        for (int seed = 0; seed < COUNT(times); seed++) {
            const double began = wall_ms();
            output_of(text_of("tictactoe puzzle %s --kind defend --seed %d --format sgf",
                              games[game], seed));
            times[seed] = wall_ms() - began;
        }
        figure(text_of("a defence in %s, median", games[game]), median(times, COUNT(times)), "ms");
        time_at_most("  slowest", times[COUNT(times) - 1], 4000, "ms");
    }
}
