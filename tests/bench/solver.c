/* The solver, in processor time, from a fresh table each time. */
#include "bench/bench.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Solves and frees `game`. */
static double solve_ms(ttt_game *game, bool every_move) {
    const ttt_request request = {.time_ms = 60000, .memory = 104 << 20};
    ttt_solver *solver = NULL;
    ttt_report report;
    ttt_analysis analysis;
    const double began = cpu_ms();
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(every_move ? ttt_solve_all(solver, game, &request, &report, &analysis)
                           : ttt_solve(solver, game, &request, &report),
                TTT_OK);
    ttt_solver_free(solver);
    const double took = cpu_ms() - began;
    CHECK(report.verdict != TTT_VERDICT_UNKNOWN);
    ttt_game_free(game);
    return took;
}

TEST(empty_boards_beside_the_baseline) {
    const char *source = text_of("%s/../peers/baseline_solver.c", setting("DATA"));
    if (!setting("DATA") || access(source, R_OK) != 0)
        check_skip("The next one needs peers/baseline_solver.c beside the folder that DATA names.");
    CHECK_EQUAL(run(text_of("$CC -O2 -march=native '%s' -o baseline", source), "").status, 0);
    for (table rows = {.name = "solved-boards.tsv"}; table_next(&rows);) {
        const ttt_rules rules = {table_number(&rows, 0), (int)number_after(rows.fields[0], "x"),
                                 table_number(&rows, 1)};
        if (strcmp(rows.fields[3], "open") == 0 || rules.rows * rules.columns > 64)
            continue;
        double theirs[3];
        double ours[3];
        for (int i = 0; i < 3; i++) {
            theirs[i] = 1000 * number_after(output_of(text_of("./baseline %d %d %d", rules.rows,
                                                              rules.columns, rules.k)),
                                            "cpu ");
            ours[i] = solve_ms(game_after(rules, ""), false);
        }
        if (median(theirs, 3) >= 10)
            at_most(text_of("%s k%d: %.1f ms against %.0f", rows.fields[0], rules.k,
                            median(ours, 3), median(theirs, 3)),
                    median(ours, 3) / median(theirs, 3),
                    strcmp(rows.fields[3], "slow") == 0 ? 0.5 : 1, "x");
    }
}

TEST(square_boards_with_a_whole_side_to_win) {
    double slowest = 0;
    for (int side = 3; side <= TTT_MAX_SIDE; side++) {
        const double took = solve_ms(game_after((ttt_rules){side, side, side}, ""), false);
        slowest = took > slowest ? took : slowest;
    }
    at_most("slowest NxN with K=N, 3 to 26", slowest, 50, "ms");
}

TEST(solved_positions_and_gomoku_puzzles) {
    double times[1024];
    table rows = {.name = "solved-positions.tsv"};
    while (table_next(&rows) && rows.rows < COUNT(times))
        times[rows.rows - 1] = solve_ms(game_at(rows.fields[1], table_number(&rows, 0)), true);
    figure(text_of("every move of %d solved positions, median", rows.rows),
           median(times, rows.rows), "ms");
    at_most("  slowest", times[rows.rows - 1], 1000, "ms");
    rows = (table){.name = "gomoku-forced-wins.tsv"};
    while (table_next(&rows) && rows.rows < COUNT(times))
        times[rows.rows - 1] = solve_ms(game_at(rows.fields[0], 5), false);
    at_most(text_of("%d gomoku puzzles, median", rows.rows), median(times, rows.rows), 10, "ms");
    at_most("  slowest", times[rows.rows - 1], 1000, "ms");
}
