/* Patashnik's positions on 4x4x4. `make bench` proves them all, against the clock. */
#include "support/shell.h"
#include "support/table.h"

enum { STRIDE = 20 };

TEST(x_wins_a_sample_of_the_cube_positions_and_by_the_listed_move) {
    for (table rows = {.name = "variants/cube.tsv"}; table_next(&rows);)
        for (int with_move = 0; with_move < 2 && rows.rows % STRIDE == 0; with_move++)
            CHECK_HAS(
                output_of(text_of("tictactoe solve --cube --nodes 1000000000 --position %s %s %s",
                                  rows.fields[0], with_move ? "--moves" : "",
                                  with_move ? rows.fields[1] : "")),
                "value: X wins\n");
}
