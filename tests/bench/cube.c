/* The cube's prover, in processor time of the whole program, which starts anew for each position.
 */
#include "bench/bench.h"
#include "support/shell.h"
#include "support/table.h"

#include <string.h>

enum { MOST_ROWS = 4096, ROW_SECONDS = 5 };

/* How long X's win takes; or all of `seconds`, if it is not proved in them. */
static double seconds_to_win(const char *arguments, int seconds) {
    const double before = children_cpu_ms();
    const char *said = output_of(
        text_of("exec tictactoe solve --cube --threads 1 --time %d %s", seconds * 1000, arguments));
    if (strstr(said, "value: unknown"))
        return seconds;
    CHECK_HAS(said, "value: X wins\n");
    return (children_cpu_ms() - before) / 1000;
}

TEST(the_empty_cube) {
    figure("X wins 3x3x3", 1000 * seconds_to_win("3", 120), "ms");
    at_most("X wins 4x4x4", seconds_to_win("4", 120), 60, "s");
}

TEST(the_listed_cube_positions) {
    static double seconds[MOST_ROWS];
    int count = 0;
    int in_time = 0;
    for (table rows = {.name = "variants/cube.tsv"}; table_next(&rows) && count < MOST_ROWS;) {
        seconds[count] = seconds_to_win(text_of("--position %s", rows.fields[0]), ROW_SECONDS);
        in_time += seconds[count++] < ROW_SECONDS;
    }
    at_least(text_of("Of %d, proved within 5 s", count), 100.0 * in_time / count, 95, "%");
    figure("The median", 1000 * median(seconds, count), "ms");
    figure("The 95th percentile", 1000 * seconds[count * 95 / 100], "ms");
    figure("The slowest", 1000 * seconds[count - 1], "ms");
}
