/* Games against other engines and against release 1.0.0. A variable names each by its full path. */
#include "bench/bench.h"
#include "support/pty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Engines hold back some of the time that they are given, so each gets that much more. */
enum { OWN_RESERVE_MS = 4, RAPFI_RESERVE_MS = 30 };

/* A score varies by about this many points from one match to the next. */
enum { LUCK = 8 };

static void need(const char *variable) {
    only_if_long();
    if (!setting(variable) || !setting("DATA"))
        check_skip(text_of("The next one needs DATA, and a program's full path in %s.", variable));
}

static void play(const char *engine, int time_ms, int reserve_ms, const char *options,
                 double target) {
    const char *out = output_of(text_of(
        "tictactoe match hard \"engine:%s\" --gomoku --openings \"$DATA\"/openings/level15.txt "
        "--time %d --engine-time %d %s",
        engine, time_ms, time_ms + reserve_ms, options));
    printf("%s", strstr(out, "time: "));
    if (strstr(out, "forfeit"))
        FAIL("a score with forfeits in it measures nothing:\n%.300s", strstr(out, "forfeit"));
    aim_at(text_of("%d ms, %s", time_ms, options), number_after(out, "score: "), target,
           target - LUCK, "%");
}

TEST(against_the_release) {
    need("RELEASE");
    play("$RELEASE engine", 100, OWN_RESERVE_MS, "--games 400 --jobs 2", 70);
}

TEST(other_values_of_K_against_the_release) {
    need("RELEASE");
    const char *const boards[] = {"4x12 -k 4", "13 -k 6"};
    for (int i = 0; i < COUNT(boards); i++)
        figure(text_of("%s, 100 games at 30 ms", boards[i]),
               number_after(
                   output_of(text_of("tictactoe match hard \"engine:$RELEASE engine\" %s --games "
                                     "100 --jobs 2 --time 30 --engine-time 33 --seed 1",
                                     boards[i])),
                   "score: "),
               "%");
}

TEST(against_Rapfi_at_100_ms) {
    need("RAPFI");
    play("$RAPFI", 100, RAPFI_RESERVE_MS, "--games 400 --jobs 2", 80);
}

TEST(against_Rapfi_at_one_second) {
    need("RAPFI");
    play("$RAPFI", 1000, RAPFI_RESERVE_MS, "--games 100 --jobs 2", 80);
}

TEST(against_Rapfi_under_the_clubs_rules) {
    need("RAPFI");
    play("$RAPFI", 100, RAPFI_RESERVE_MS, "--games 200 --jobs 2 --rule exact", 65);
    play("$RAPFI", 100, RAPFI_RESERVE_MS, "--games 200 --jobs 2 --rule renju", 65);
}

TEST(two_threads_against_one) {
    need("DATA");
    play("tictactoe engine", 100, OWN_RESERVE_MS, "--games 400 --threads 2", 58);
}

static int moves_in(const char *moves) {
    return occurrences(moves, " ") + 1;
}

static bool rapfi_announces(const char *moves, int ply) {
    static pty engine;
    pty_start(&engine, 80, 24, "stty -echo; exec \"$RAPFI\"");
    pty_type(&engine, text_of("START 15\nINFO timeout_turn %d\nBOARD\n", 100 + RAPFI_RESERVE_MS));
    for (int i = 0; i < ply; i++, moves = strchr(moves, ' ') + 1)
        pty_type(&engine, text_of("%d,%ld,%d\n", moves[0] - 'a', strtol(moves + 1, NULL, 10) - 1,
                                  1 + (ply - i) % 2));
    pty_expect(&engine, "OK");
    pty_type(&engine, "DONE\n");
    while (!strchr(engine.seen, ','))
        CHECK(pty_read(&engine, PATIENCE_MS));
    const char *verdict = strstr(engine.seen, "Speed");
    const bool announces = strstr(verdict ? verdict : engine.seen, "Eval +M");
    pty_type(&engine, "END\n");
    pty_finish(&engine);
    pty_close(&engine);
    return announces;
}

static bool we_prove(const char *moves, int ply) {
    return strstr(output_of(text_of("tictactoe solve --gomoku --threads 1 --time 100 --moves "
                                    "\"$(echo %s | cut -d' ' -f1-%d)\"",
                                    moves, ply)),
                  ply % 2 ? "O wins" : "X wins");
}

/* Works back from the end of a won game, until two of the winner's turns in a row show no win. */
static int first_sight(const char *moves, bool (*sees)(const char *, int)) {
    int first = moves_in(moves) - 3;
    for (int ply = first - 2; ply > 0 && ply >= first - 4; ply -= 2)
        first = sees(moves, ply) ? ply : first;
    return first;
}

TEST(proofs_beside_Rapfis_announcements) {
    enum { GAMES = 120 };
    need("RAPFI");
    output_of(text_of(
        "tictactoe match hard \"engine:$RAPFI\" --gomoku --openings \"$DATA\"/openings/level15.txt "
        "--time 50 --engine-time 80 --games %d --jobs 2 --save games",
        GAMES));
    int counts[3] = {0, 0, 0}; /* sooner, alike, later */
    double lag = 0;
    for (int game = 1; game <= GAMES; game++) {
        char moves[2048];
        if (!strstr(output_of(text_of("tictactoe show --load games --game %d", game)), " wins\n"))
            continue;
        snprintf(moves, sizeof moves, "%s",
                 output_of(text_of(
                     "tictactoe show --load games --game %d --format moves | tr -d '\\n'", game)));
        const int late = (first_sight(moves, we_prove) - first_sight(moves, rapfi_announces)) / 2;
        counts[1 + (late > 0) - (late < 0)]++;
        lag += late;
    }
    figure("games in which our proof comes sooner", counts[0], "");
    figure("  at the same move", counts[1], "");
    figure("  later", counts[2], "");
    at_most("  later on average by", lag / (counts[0] + counts[1] + counts[2]), 0, "moves");
}
