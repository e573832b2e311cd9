/* The search and the solver beside those of the previous release. screen.c compares the screens. */
#include "bench/bench.h"
#include "support/shell.h"

#include <math.h>
#include <string.h>

static double solver_nodes(const char *program, const char *board) {
    const char *out = output_of(text_of("exec '%s' solve --threads 1 %s", program, board));
    CHECK(!strstr(out, "unknown"));
    return number_after(out, "nodes: ");
}

static double processor_ms(const char *program, const char *arguments) {
    const double before = children_cpu_ms();
    output_of(text_of("exec '%s' %s", program, arguments));
    return children_cpu_ms() - before;
}

TEST(fingerprint_beside_the_previous_release) {
    /* The proofs on gomoku are led by the search, so they count its nodes too. */
    const char *const boards[] = {"4x8 -k 4", "7 -k 5", "--gomoku --moves 'h8 a1 i9 a15'",
                                  "--rule renju --moves 'h8 a1 i9 a15'"};
    for (int i = 0; i < COUNT(boards); i++)
        beside_previous(text_of("nodes for %s", boards[i]), solver_nodes, boards[i], 1, 1, "");

    const char *const games[] = {"--gomoku", "--rule renju", "6 -k 4", "9 -k 6"};
    int changed = 0;
    for (int i = 0; i < COUNT(games); i++)
        changed +=
            run(text_of(
                    "play() { \"$1\" %s -X hard -O hard --nodes 10000 --seed 1 | grep plays; }; "
                    "play tictactoe >ours && play \"$PREVIOUS\" | cmp - ours",
                    games[i]),
                "")
                .status != 0;
    /* Whether other moves are worse ones, only a match can tell. */
    aim_at("games at 10,000 nodes a move that differ, of 4", changed, 0, INFINITY, "");
}

TEST(speed_beside_the_previous_release) {
    const char *const tasks[][2] = {
        {"300,000 nodes of search on gomoku",
         "--gomoku --moves 'h8 i9 j7' --nodes 300000 --seed 1"},
        {"300,000 nodes of search on 13 -k 6", "13 -k 6 --moves g7 --nodes 300000 --seed 1"},
        {"solving 4x8 -k 4", "solve 4x8 -k 4 --threads 1"}};
    for (int i = 0; i < COUNT(tasks); i++)
        beside_previous(tasks[i][0], processor_ms, tasks[i][1], 21, 1.1, "ms");
}
