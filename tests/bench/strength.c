/* How well, and how fast, the computer plays. */
#include "bench/bench.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/shell.h"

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

TEST(search_speed) {
    double nodes = 0;
    double depths[COUNT(POSITIONS)];
    const double began = cpu_ms();
    for (int i = 0; i < COUNT(POSITIONS); i++)
        nodes += (double)think(GOMOKU, POSITIONS[i], (ttt_request){.nodes = 1000000}).nodes;
    figure("speed", nodes / (cpu_ms() - began) / 1000, "M/s");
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
        aim_at(text_of("slowest move with %d ms, K from 3 to 26", limits[i][0]),
               slowest[COUNT(ks) - 1], 1.1 * limits[i][0], 1.1 * limits[i][0] + 25, "ms");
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

static double score_of(int level, const char *board) {
    return number_after(
        output_of(
            text_of("tictactoe match level%d level%d %s --games 200 --seed 1 --time 100 --jobs 2",
                    level, level - 1, board)),
        "score: ");
}

TEST(the_ladder_on_small_boards) {
    only_if_long();
    for (int level = 2; level <= TTT_LEVELS; level++) {
        at_least(text_of("level%d against level%d: 3x3", level, level - 1), score_of(level, "3"),
                 50, "%");
        at_least("  6 -k 4", score_of(level, "6 -k 4"), 50, "%");
    }
}

TEST(the_ladder_on_gomoku) {
    only_if_long();
    if (!setting("DATA"))
        check_skip("The next one needs DATA.");
    for (int level = 2; level <= TTT_LEVELS; level++) {
        const double score = score_of(level, "--gomoku --openings \"$DATA\"/openings/level15.txt");
        at_least(text_of("level%d against level%d", level, level - 1), score, 60, "%");
        at_most("  the same", score, 90, "%");
    }
}

TEST(auto_against_each_level) {
    static const char *const GAMES[] = {"3",      "6 -k 4",   "--gravity", "--ultimate",
                                        "--cube", "--misere", "--gomoku"};
    only_if_long();
    for (int i = 0; i < COUNT(GAMES); i++)
        for (int level = 2; level < TTT_LEVELS; level++) {
            const double score = score_against_auto(level, text_of("%s --time 100", GAMES[i]));
            at_least(text_of("level%d against auto: %s", level, GAMES[i]), score, 40, "%");
            at_most("  the same", score, 60, "%");
        }
}

TEST(what_the_weak_levels_miss) {
    for (int i = 0; i < COUNT(THREAT_PAIRS); i++)
        for (int level = 1; level <= THREAT_PAIRS[i].last_level; level++) {
            const threat_pair *pair = &THREAT_PAIRS[i];
            const double plain = percent_missed(level, pair->variant, pair->plain, 4000);
            figure(text_of("level%d misses %s", level, pair->plain.name), plain, "%");
            at_least(text_of("  and %s", pair->hidden.name),
                     percent_missed(level, pair->variant, pair->hidden, 4000), plain, "%");
        }
}
