/* Gravity's prover beside two others, in processor time of the whole program. */
#include "bench/bench.h"
#include "support/shell.h"
#include "support/table.h"

#include <stdio.h>
#include <string.h>

#define SOLVE "tictactoe solve --gravity --shortest --threads 1 --time 600000"

static double seconds_of(const char *command, const char *expected) {
    const double before = children_cpu_ms();
    CHECK_HAS(output_of(command), expected);
    return (children_cpu_ms() - before) / 1000;
}

/* A peer reads lines of moves. What it takes to start, with none, is not counted. */
static void beside(const char *variable, double ours, double most) {
    if (!setting(variable))
        return;
    const double theirs = seconds_of(text_of("\"$%s\" <moves 2>&1", variable), "\n") -
                          seconds_of(text_of("\"$%s\" </dev/null 2>&1", variable), "");
    figure(text_of("  %s", variable), theirs, "s");
    time_at_most("  ours over that", ours / theirs, most, "");
}

static void time_set(const char *name, int count) {
    FILE *moves = fopen("moves", "w");
    CHECK(moves);
    const char *answers = "";
    int left = count;
    for (table rows = {.name = "variants/gravity.tsv"}; table_next(&rows);)
        if (strcmp(rows.fields[0], name) == 0 && left-- > 0) {
            fprintf(moves, "%s\n", rows.fields[1]);
            answers =
                text_of("%s%s\t%s\t%s\n", answers, rows.fields[1], rows.fields[2], rows.fields[3]);
        }
    CHECK(fclose(moves) == 0);
    const double ours = seconds_of(SOLVE " --each moves", answers);
    figure(text_of("The first %d of %s", count, name), ours, "s");
    beside("PONS", ours, 0.5);
    beside("STEININGER", ours, 0.8);
}

TEST(three_sets_of_gravity_positions) {
    only_if_long();
    time_set("middle-medium", 100);
    time_set("opening-medium", 100);
    time_set("opening-hard", 5);
}

TEST(the_empty_gravity_board) {
    only_if_long();
    output_of("echo >moves");
    const double ours = seconds_of(SOLVE " --memory 1024", "21\n");
    figure("X wins in 21, with 1 GB", ours, "s");
    beside("STEININGER", ours, 0.8);
}
