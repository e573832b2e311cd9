/* How well, and how fast, the computer plays. */
#include "bench/bench.h"
#include "support/games.h"
#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ttt_rules GOMOKU = {15, 15, 5};

/* Quiet positions, in which the search has no short cut. */
static const char *const POSITIONS[] = {"h8 i9 j7",    "h8 h9 i10 g9",      "e5 g6 f8 h8 j9",
                                        "c3 d5 f4 h7", "h8 i7 g7 i9 i8 j8", "m12 k11 j13"};

static ttt_report think(ttt_rules rules, const char *moves, ttt_request request) {
    ttt_strategy hard;
    ttt_report report;
    ttt_game *game = game_after(rules, moves);
    CHECK_EQUAL(ttt_strategy_hard(&hard), TTT_OK);
    CHECK_EQUAL(ttt_strategy_choose(&hard, game, &request, &report), TTT_OK);
    ttt_strategy_free(&hard);
    ttt_game_free(game);
    return report;
}

/* The node count at which the search reaches a fixed depth changes with any change to it. */
static void note_depth(void *nodes, const ttt_report *report) {
    enum { FINGERPRINT_DEPTH = 11 };
    if (report->depth == FINGERPRINT_DEPTH && *(uint64_t *)nodes == 0)
        *(uint64_t *)nodes = report->nodes;
}

TEST(search_speed) {
    double nodes = 0;
    double fingerprint = 0;
    double depths[COUNT(POSITIONS)];
    const double began = cpu_ms();
    for (int i = 0; i < COUNT(POSITIONS); i++) {
        uint64_t at_depth = 0;
        nodes += (double)think(
                     GOMOKU, POSITIONS[i],
                     (ttt_request){.nodes = 1000000, .progress = note_depth, .context = &at_depth})
                     .nodes;
        fingerprint += (double)at_depth;
    }
    const double took = cpu_ms() - began;
    figure("fixed-node run: nodes", nodes, "");
    figure("  of them to depth 11, the search's fingerprint", fingerprint, "");
    figure("  speed", nodes / took / 1000, "M/s");
    for (int i = 0; i < COUNT(POSITIONS); i++)
        depths[i] = think(GOMOKU, POSITIONS[i], (ttt_request){.time_ms = 1000}).depth;
    figure("depth at one second, median", median(depths, COUNT(depths)), "");
}

/* The slowest of the first moves of a game in which hard plays both sides. */
static double slowest_move_ms(int k, int limit_ms, int moves) {
    ttt_strategy sides[2];
    CHECK(ttt_strategy_hard(&sides[0]) == TTT_OK && ttt_strategy_hard(&sides[1]) == TTT_OK);
    ttt_game *game = game_after((ttt_rules){26, 26, k}, "");
    double slowest = 0;
    for (int ply = 0; ply < moves && ttt_game_state(game) == TTT_CONTINUE; ply++) {
        ttt_report report;
        const double began = wall_ms();
        const ttt_request request = {.time_ms = limit_ms};
        CHECK_EQUAL(ttt_strategy_choose(&sides[ply % 2], game, &request, &report), TTT_OK);
        slowest = wall_ms() - began > slowest ? wall_ms() - began : slowest;
        ttt_game_play(game, report.move);
    }
    ttt_game_free(game);
    ttt_strategy_free(&sides[0]);
    ttt_strategy_free(&sides[1]);
    return slowest;
}

TEST(the_time_limit_on_26x26) {
    const int ks[] = {3, 4, 5, 6, 8, 13, 20, 26};
    const int limits[][2] = {{50, 80}, {1000, 4}}; /* milliseconds, and moves */
    for (int i = 0; i < COUNT(limits); i++) {
        double slowest[COUNT(ks)];
        for (int k = 0; k < COUNT(ks); k++)
            slowest[k] = slowest_move_ms(ks[k], limits[i][0], limits[i][1]);
        median(slowest, COUNT(ks));
        at_most(text_of("slowest move with %d ms, K from 3 to 26", limits[i][0]),
                slowest[COUNT(ks) - 1], 1.1 * limits[i][0], "ms");
    }
}

TEST(a_casual_player_moving_first) {
    const ttt_rules classic = {3, 3, 3};
    const ttt_strategy casual = casual_player(false);
    const ttt_strategy builder = casual_player(true);
    ttt_strategy easy;
    ttt_strategy medium;
    ttt_strategy hard;
    CHECK(ttt_strategy_easy(&easy) == TTT_OK && ttt_strategy_medium(&medium) == TTT_OK &&
          ttt_strategy_hard(&hard) == TTT_OK);
    at_least("wins of 1,000 on 3x3 against easy", count_wins(classic, &casual, &easy, TTT_X, 1000),
             500, "");
    at_most("  against medium", count_wins(classic, &casual, &medium, TTT_X, 1000), 350, "");
    at_most("  against hard", count_wins(classic, &casual, &hard, TTT_X, 1000), 0, "");
    figure("against easy on 6 -k 4", count_wins((ttt_rules){6, 6, 4}, &casual, &easy, TTT_X, 1000),
           "");
    figure("  if it extends its longest run",
           count_wins((ttt_rules){6, 6, 4}, &builder, &easy, TTT_X, 1000), "");
    figure("against easy on gomoku", count_wins(GOMOKU, &casual, &easy, TTT_X, 1000), "");
    figure("  if it extends its longest run", count_wins(GOMOKU, &builder, &easy, TTT_X, 1000), "");
    ttt_strategy_free(&hard);
}

TEST(the_ladder) {
    const char *const boards[] = {"3", "6 -k 4", "--gomoku"};
    const char *const pairs[] = {"easy random", "medium easy", "hard medium"};
    for (int i = 0; i < COUNT(boards) * COUNT(pairs); i++) {
        const char *match = text_of("%s %s", pairs[i % COUNT(pairs)], boards[i / COUNT(pairs)]);
        at_least(text_of("%s, 200 games", match),
                 number_after(output_of(text_of(
                                  "tictactoe match %s --games 200 --seed 1 --nodes 20000", match)),
                              "score: "),
                 50, "%");
    }
}

/* PEER_MS in the environment, as in PENTAZEN_MS, replaces the time that the peer is given. */
static void play_peer(const char *peer, const char *options, int peer_ms, double target) {
    if (!setting(peer) || !setting("DATA"))
        check_skip(text_of("The next one needs DATA, and the engine's full path in %s.", peer));
    const char *out =
        output_of(text_of("cat \"$DATA\"/openings/freestyle15.txt >openings; echo >>openings; cat "
                          "\"$DATA\"/openings/standard15.txt >>openings; "
                          "tictactoe match hard \"engine:$%s\" -k 5 --openings openings --time 100 "
                          "--engine-time ${%s_MS:-%d} %s",
                          peer, peer, peer_ms, options));
    printf("%s", strstr(out, "time: "));
    if (strstr(out, "forfeit"))
        FAIL("a score with forfeits in it measures nothing:\n%.300s", strstr(out, "forfeit"));
    at_least(text_of("score against %s", peer), number_after(out, "score: "), target, "%");
}

TEST(against_BSD_gomoku) {
    play_peer("BSDGOMOKU", "19 --games 24 --grace 600000", 100, 90);
}

TEST(against_PentaZen) {
    play_peer("PENTAZEN", "15 --games 96", 150, 50);
}

TEST(against_Rapfi) {
    play_peer("RAPFI", "15 --games 96", 130, 25);
}
