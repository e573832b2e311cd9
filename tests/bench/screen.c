/* The game on a terminal of 80x24. Memory and wake-ups are read from Linux's /proc. */
#include "bench/bench.h"
#include "support/pty.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { QUIET_MS = 100 };

static pty game;

/* Reads until the output stops, and returns when its last byte came. */
static double settle(int quiet_ms) {
    double last = wall_ms();
    while (pty_read(&game, quiet_ms))
        last = wall_ms();
    return last;
}

static void stop(void) {
    kill(game.pid, SIGKILL);
    pty_finish(&game);
    pty_close(&game);
}

static void start_program(const char *program, const char *arguments) {
    pty_start(&game, 80, 24, text_of("exec '%s' %s", program, arguments));
    pty_expect(&game, "quit");
}

static void start(const char *arguments) {
    start_program("tictactoe", arguments);
}

/* The clock starts once the shell is ready, so that only the program is timed. */
static double first_paint_ms(const char *program, const char *arguments) {
    pty_start(&game, 80, 24, text_of("echo ready; read -r go; exec '%s' %s", program, arguments));
    pty_expect(&game, "ready");
    settle(2);
    const double began = wall_ms();
    pty_type(&game, "\n");
    pty_expect(&game, "\033");
    const double painted = settle(20);
    stop();
    return painted - began;
}

static double process_fact(const char *label) {
    return number_after(file_text(text_of("/proc/%d/status", (int)game.pid)), label);
}

static double peak_megabytes(void) {
    return process_fact("VmHWM:") / 1024;
}

static double first_paint_beside(const char *variable, const char *usual) {
    const char *peer = setting(variable) ? setting(variable) : usual;
    if (access(peer, X_OK) != 0)
        check_skip(text_of("The next one needs %s, or its path in %s.", usual, variable));
    return ratio_beside(peer, "first paint", first_paint_ms, "", MOST_PAIRS, "ms");
}

TEST(first_paint) {
    setenv("LC_ALL", "C.UTF-8", 1);
    output_of("mkdir -p .local/state/tictactoe/finished; cd .local/state/tictactoe/finished; for i "
              "in $(seq 1000); do : >game-$i.sgf; done");
    time_at_most("  ratio", first_paint_beside("NBREVERSI", "/usr/games/nbreversi"), 1.7, "x");
    time_at_most("  ratio", first_paint_beside("NUDOKU", "/usr/games/nudoku"), 1, "x");
}

static void use_the_coach(void) {
    const char *const keys[] = {"t", "a", ENTER, "t", ENTER, "t", ENTER, "v"};
    for (int i = 0; i < COUNT(keys); i++) {
        pty_type(&game, keys[i]);
        settle(QUIET_MS);
    }
}

/* After a move and its answer; on 3x3 the coach is quick enough to be counted too. */
static double memory_in_a_game(const char *program, const char *board) {
    start_program(program, text_of("%s --seed 1 --nodes 300000", board));
    pty_type(&game, ENTER);
    pty_expect(&game, "2.");
    if (strcmp(board, "3") == 0)
        use_the_coach();
    settle(QUIET_MS);
    const double peak = peak_megabytes();
    stop();
    return peak;
}

TEST(first_paint_and_memory_beside_the_previous_release) {
    setenv("LC_ALL", "C.UTF-8", 1);
    beside_previous("first paint on 3x3", first_paint_ms, "", MOST_PAIRS, 1.15, "ms");
    beside_previous("first paint on gomoku", first_paint_ms, "--gomoku", MOST_PAIRS, 1.15, "ms");
    beside_previous("memory on 3x3", memory_in_a_game, "3", 9, 1.1, "MB");
    beside_previous("memory on gomoku", memory_in_a_game, "--gomoku", 9, 1.1, "MB");
}

/* One person's games, all of them rated, which is what costs most to read. */
static void write_long_log(void) {
    output_of("mkdir -p long/tictactoe; awk 'BEGIN { for (i = 0; i < 100000; i++) printf "
              "\"1\\t2026-01-01T12:00:00Z\\tgame\\thuman\\t3x3\\t%s\\tagainst=1000\\tdeviation=50"
              "\\t.\\n\", i % 3 ? \"won\" : \"lost\" }' >long/tictactoe/progress.log");
}

/* `program` is ours, with the long log; or else the name of an empty state folder. */
static double first_paint_with_log(const char *program, const char *arguments) {
    const char *folder = strcmp(program, "tictactoe") == 0 ? "long" : program;
    setenv("XDG_STATE_HOME", text_of("%s/%s", setting("HOME"), folder), 1);
    return first_paint_ms("tictactoe", arguments);
}

TEST(a_log_of_100000_entries) {
    setenv("LC_ALL", "C.UTF-8", 1);
    write_long_log();
    const char *const arguments[] = {"", "-O auto"};
    for (int i = 0; i < COUNT(arguments); i++)
        at_most("  ratio",
                ratio_beside("no log", i == 0 ? "first paint" : "first paint against auto",
                             first_paint_with_log, arguments[i], MOST_PAIRS, "ms"),
                1.15, "x");
    setenv("XDG_STATE_HOME", text_of("%s/long", setting("HOME")), 1);
    const double before = children_cpu_ms();
    CHECK_HAS(output_of("tictactoe stats"), "66666 won, 33334 lost");
    time_at_most("stats", children_cpu_ms() - before, 300, "ms");

    start("-O easy --seed 1");
    pty_type(&game, ENTER);
    settle(1000);
    const double began = wall_ms();
    pty_type(&game, ":resign" ENTER "y");
    pty_expect(&game, "wins");
    time_at_most("the end of a rated game", wall_ms() - began, 20, "ms");
    pty_type(&game, "n");
    use_the_coach();
    pty_type(&game, "%");
    pty_expect(&game, "give or take");
    aim_at("memory on 3x3, with the coach and the page", peak_megabytes(), 5, 5.3, "MB");
    stop();

    pty_start(&game, 80, 24, "exec tictactoe --plain");
    pty_type(&game, "stats\n");
    pty_expect(&game, "give or take");
    at_most("memory in line mode, with stats", peak_megabytes(), 5, "MB");
    stop();
}

TEST(bytes_for_a_cursor_move) {
    const char *const boards[] = {"3", "6 -k 4", "--gomoku", "26 -k 5 --style smooth",
                                  "--gomoku --style stones"};
    setenv("LC_ALL", "C.UTF-8", 1);
    const char *const keys[] = {UP, LEFT, DOWN, DOWN, RIGHT, RIGHT, UP, LEFT};
    for (int b = 0; b < COUNT(boards); b++) {
        start(text_of("%s -O first", boards[b]));
        pty_type(&game, ENTER);
        settle(QUIET_MS);
        size_t most = 0;
        const size_t first = game.total;
        for (int i = 0; i < COUNT(keys); i++) {
            const size_t before = game.total;
            pty_type(&game, keys[i]);
            settle(QUIET_MS / 2);
            most = game.total - before > most ? game.total - before : most;
        }
        figure(text_of("cursor move on %s, mean", boards[b]),
               (double)(game.total - first) / COUNT(keys), "bytes");
        at_most("  most", (double)most, 100, "bytes");
        stop();
    }
}

static double context_switches(void) {
    return number_after(
        output_of(text_of(
            "cat /proc/%d/task/*/status | awk '/ctxt_switches/ { n += $2 } END { print \"n\", n }'",
            (int)game.pid)),
        "n");
}

TEST(idle_wake_ups_and_memory) {
    setenv("LC_ALL", "C.UTF-8", 1);
    start("");
    use_the_coach();
    settle(1000);
    const double before = context_switches();
    settle(3000);
    at_most("wake-ups in 3 idle seconds", context_switches() - before, 0, "");
    at_most("memory on 3x3, with tips, analysis and review", peak_megabytes(), 5, "MB");
    at_most("sockets",
            occurrences(output_of(text_of("ls -l /proc/%d/fd", (int)game.pid)), "socket:"), 0, "");
    stop();
}

TEST(memory_on_large_boards) {
    only_if_long();
    setenv("LC_ALL", "C.UTF-8", 1);
    const char *const boards[] = {"26 -k 6",  "8 -k 5", "gravity",       "gravity 26 -k 5",
                                  "ultimate", "cube 5", "misere 26 -k 5"};
    for (int b = 0; b < COUNT(boards); b++) {
        start(text_of("%s -X hard -O hard --time 4000", boards[b]));
        for (int phase = 0; phase < 2; phase++) {
            for (const double end = wall_ms() + 15000; wall_ms() < end;)
                pty_read(&game, QUIET_MS);
            pty_type(&game, ",a");
        }
        at_most(text_of("memory on %s, two hards and analysis", boards[b]), peak_megabytes(), 128,
                "MB");
        stop();
    }
}

TEST(a_key_while_the_computer_thinks) {
    start("26 -k 5 --time 60000");
    pty_type(&game, ENTER);
    pty_expect(&game, "thinking");
    double slowest = 0;
    for (int i = 0; i < 200; i++) {
        settle(5);
        const double began = wall_ms();
        pty_type(&game, i % 2 ? LEFT : RIGHT);
        pty_expect(&game, "]");
        slowest = wall_ms() - began > slowest ? wall_ms() - began : slowest;
    }
    time_at_most("slowest of 200 keys while thinking", slowest, 20, "ms");
    stop();
}

TEST(memory_over_10000_games) {
    only_if_long();
    start("-O hard");
    double early = 0;
    for (int played = 1; played <= 10000; played++) {
        /* Each game is a move and the answer, then a new one; the match below plays games out. */
        pty_type(&game, ENTER);
        pty_expect(&game, "2.");
        pty_type(&game, "n");
        pty_expect(&game, "brings");
        early = played == 100 ? process_fact("VmRSS:") : early;
    }
    figure("on screen, after 100 games", early, "kB");
    figure("  after 10,000", process_fact("VmRSS:"), "kB");
    stop();

    pty_start(&game, 80, 24, "exec tictactoe match hard medium --games 100000 2>&-");
    pty_expect(&game, "game 100:");
    figure("in a match, after 100 whole games", process_fact("VmRSS:"), "kB");
    pty_expect(&game, "game 10000:");
    figure("  after 10,000", process_fact("VmRSS:"), "kB");
    stop();
}
