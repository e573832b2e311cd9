/* The solver, in processor time of the whole program, its start included. */
#include "bench/bench.h"
#include "support/shell.h"
#include "support/table.h"

#include <ttt/notation.h>

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static double solve_ms(const char *arguments) {
    const double before = children_cpu_ms();
    CHECK(
        !strstr(output_of(text_of("exec tictactoe solve --threads 1 --time 900000 %s", arguments)),
                "unknown"));
    return children_cpu_ms() - before;
}

TEST(empty_boards_beside_the_baseline) {
    const char *source = text_of("%s/../peers/baseline_solver.c", setting("DATA"));
    if (!setting("DATA") || access(source, R_OK) != 0)
        check_skip("The next one needs peers/baseline_solver.c beside the folder that DATA names.");
    CHECK_EQUAL(run(text_of("$CC -O2 -march=native '%s' -o baseline", source), "").status, 0);
    for (table rows = {.name = "solved-boards.tsv"}; table_next(&rows);) {
        const ttt_rules rules = {table_number(&rows, 0), (int)number_after(rows.fields[0], "x"),
                                 table_number(&rows, 1)};
        if (strcmp(rows.fields[3], "open") == 0 || rules.rows * rules.columns > 64 || rules.k < 3)
            continue;
        double theirs[3];
        double ours[3];
        for (int i = 0; i < 3; i++) {
            theirs[i] = 1000 * number_after(output_of(text_of("./baseline %d %d %d", rules.rows,
                                                              rules.columns, rules.k)),
                                            "cpu ");
            ours[i] = solve_ms(text_of("%s -k %d", rows.fields[0], rules.k));
        }
        if (median(theirs, 3) >= 10)
            time_at_most(text_of("%s k%d: %.1f ms against %.0f", rows.fields[0], rules.k,
                                 median(ours, 3), median(theirs, 3)),
                         median(ours, 3) / median(theirs, 3),
                         strcmp(rows.fields[3], "slow") == 0 ? 0.5 : 1, "x");
    }
}

static void beside_the_release(const char *board, int runs, double target, bool with_threads) {
    double ours[5];
    double theirs[5];
    for (int i = 0; i < runs; i++) {
        const double before = children_cpu_ms();
        CHECK(!strstr(output_of(text_of("exec \"$RELEASE\" solve --time 900000 %s", board)),
                      "unknown"));
        theirs[i] = children_cpu_ms() - before;
        ours[i] = solve_ms(board);
    }
    time_at_most(
        text_of("%s: %.0f ms against %.0f", board, median(ours, runs), median(theirs, runs)),
        median(ours, runs) / median(theirs, runs), target, "x");
    if (!with_threads)
        return;
    const double began = wall_ms();
    solve_ms(text_of("%s --threads 2", board));
    aim_at("  two threads are faster by", median(ours, runs) / (wall_ms() - began), 1.5, 1.2, "x");
}

TEST(hard_boards_beside_the_release) {
    only_if_long();
    if (!setting("RELEASE"))
        check_skip("The next one needs the full path of release 1.0.0 in RELEASE.");
    beside_the_release("4x8 -k 4", 5, 0.25, false);
    beside_the_release("4x9 -k 4", 1, 0.2, true);
    beside_the_release("8 -k 5", 1, 0.2, true);
}

TEST(square_boards_with_a_whole_side_to_win) {
    double slowest = 0;
    for (int side = 3; side <= TTT_MAX_SIDE; side++) {
        const double took = solve_ms(text_of("%d", side));
        slowest = took > slowest ? took : slowest;
    }
    time_at_most("slowest NxN with K=N, 3 to 26", slowest, 50, "ms");
}

TEST(solved_positions_and_gomoku_puzzles) {
    double times[1024];
    table rows = {.name = "solved-positions.tsv"};
    while (table_next(&rows) && rows.rows < COUNT(times))
        times[rows.rows - 1] =
            solve_ms(text_of("--all -k %s --position %s", rows.fields[0], rows.fields[1]));
    figure(text_of("every move of %d solved positions, median", rows.rows),
           median(times, rows.rows), "ms");
    time_at_most("  slowest", times[rows.rows - 1], 1000, "ms");
    rows = (table){.name = "gomoku-forced-wins.tsv"};
    while (table_next(&rows) && rows.rows < COUNT(times))
        times[rows.rows - 1] = solve_ms(text_of("-k 5 --position %s", rows.fields[0]));
    time_at_most(text_of("%d gomoku puzzles, median", rows.rows), median(times, rows.rows), 10,
                 "ms");
    time_at_most("  slowest", times[rows.rows - 1], 1000, "ms");
}

/* Returns the seconds that it took to prove X's win and verify it, or INFINITY. */
static double prove_gomoku(const char *moves, double most_seconds) {
    const double began = wall_ms();
    const outcome solved = run(text_of("rm -f proof; tictactoe solve --gomoku --moves '%s' "
                                       "--threads 2 --memory 4000 --time %.0f --proof proof",
                                       moves, 1000 * most_seconds),
                               "");
    const double proved = wall_ms();
    if (solved.status != 0 || !strstr(solved.out, "X wins")) {
        printf("      %s, after %.0f s: %s", moves, (proved - began) / 1000, solved.err);
        return INFINITY;
    }
    CHECK_HAS(output_of("tictactoe verify --memory 4000 proof"), "verified: X wins");
    const double verified = wall_ms();
    printf("      %s: %.0f s to prove, %.0f s to verify; steps: %s", moves, (proved - began) / 1000,
           (verified - proved) / 1000, output_of("grep -c '^[0-9]' proof"));
    return (verified - began) / 1000;
}

/* Any reply to h8 is a mirror image of one of these. Each has an equal share of the time left. */
TEST(gomoku_from_the_empty_board) {
    enum { CENTRE = 7, REPLIES = 35, SECONDS = 4 * 60 * 60 };
    only_if_long();
    const double began = wall_ms();
    int left = REPLIES;
    int proved = 0;
    for (int down = 1; down <= CENTRE; down++)
        for (int right = 0; right <= down; right++) {
            const ttt_cell reply = {CENTRE + down, CENTRE + right};
            const double share = (SECONDS - (wall_ms() - began) / 1000) / left--;
            const double took = prove_gomoku(text_of("h8 %s", ttt_cell_name(reply).text), share);
            proved += took < INFINITY;
            if (down == 1)
                time_at_most("  in all", took, 600, "s");
            fflush(stdout);
        }
    at_least("distinct replies to h8 that are proved", proved, REPLIES, "");
    figure("  in", (wall_ms() - began) / 60000, "minutes");
}
