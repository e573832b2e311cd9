/* How true, and how quick, the coach is. */
#include "bench/bench.h"
#include "support/games.h"
#include "support/graded.h"
#include "support/shell.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TENTHS = 10, OPENINGS = 200, LEAST_GAMES_IN_A_TENTH = 50 };

static const ttt_rules GOMOKU = {15, 15, 5};

TEST(grades_of_the_listed_moves) {
    only_if_long();
    const grading_score got = grade_listed_moves(&(ttt_request){.time_ms = 500});
    at_least("blunders graded doubtful or blunder", got.found, 90, "%");
    at_most("good moves graded blunder", got.false_alarms, 10, "%");
}

typedef struct {
    double positions, promised, scored;
    int games;
} tenth;

static ttt_game *random_opening(ttt_rule rule, ttt_rules rules, uint64_t *seed) {
    ttt_game *game = game_under(rule, rules, "");
    for (const int marks = random_between(seed, 2, 6); ttt_game_ply(game) < marks;)
        ttt_game_play(
            game, (ttt_cell){random_between(seed, rules.rows / 5, rules.rows - 1 - rules.rows / 5),
                             random_between(seed, rules.columns / 5,
                                            rules.columns - 1 - rules.columns / 5)});
    return game;
}

/* The coach plays both sides, and each of its estimates is then held to the result. */
static void play_and_count(ttt_coach *coach, ttt_game *game, uint64_t nodes, tenth tenths[TENTHS]) {
    tenth own[TENTHS] = {0};
    while (ttt_game_state(game) == TTT_CONTINUE) {
        CHECK_EQUAL(ttt_coach_analyse(coach, game, &(ttt_request){.nodes = nodes}, 1), TTT_OK);
        const ttt_line *best = ttt_coach_assessment(coach);
        const int chance = ttt_game_turn(game) == TTT_X ? best->chance : 100 - best->chance;
        if (best->outcome.verdict == TTT_VERDICT_UNKNOWN) {
            own[chance / TENTHS].positions++;
            own[chance / TENTHS].promised += chance;
        }
        CHECK_EQUAL(ttt_game_play(game, best->moves[0]), TTT_OK);
    }
    const int result = ttt_game_winner(game) == TTT_X   ? 100
                       : ttt_game_winner(game) == TTT_O ? 0
                                                        : 50;
    for (int i = 0; i < TENTHS; i++)
        tenths[i] = (tenth){
            tenths[i].positions + own[i].positions, tenths[i].promised + own[i].promised,
            tenths[i].scored + own[i].positions * result, tenths[i].games + (own[i].positions > 0)};
}

/* Prints the tenths, and returns by how much the worst is out. Without a `list`, openings are
 * random. */
static double calibrate(const char *name, ttt_rule rule, ttt_rules rules, const char *list,
                        int games) {
    tenth tenths[TENTHS] = {0};
    uint64_t seed = 2026;
    ttt_coach *coach = NULL;
    CHECK_EQUAL(ttt_coach_new(&coach), TTT_OK);
    for (int i = 0; i < games; i++) {
        ttt_game *game = list ? game_under(rule, rules, "") : random_opening(rule, rules, &seed);
        if (list)
            CHECK_EQUAL(ttt_opening_play(
                            game,
                            output_of(text_of("grep -v '^#' \"$DATA\"/openings/%s | sed -n %dp",
                                              list, i % OPENINGS + 1)),
                            NULL),
                        TTT_OK);
        play_and_count(coach, game, i < OPENINGS || !list ? 10000 : 6000, tenths);
        ttt_game_free(game);
    }
    ttt_coach_free(coach);
    double worst = -1;
    printf("      %s, said/scored (games):", name);
    for (const tenth *each = tenths; each < tenths + TENTHS; each++) {
        if (each->games > 0)
            printf(" %.0f/%.0f (%d)", each->promised / each->positions,
                   each->scored / each->positions, each->games);
        if (each->games >= LEAST_GAMES_IN_A_TENTH)
            worst = fmax(worst, fabs(each->promised - each->scored) / each->positions);
    }
    putchar('\n');
    CHECK(worst >= 0); /* else no tenth had games enough */
    return worst;
}

TEST(chances_against_results) {
    only_if_long();
    const char *what = "  the worst tenth is out by";
    at_most(what, calibrate("gomoku", TTT_FREESTYLE, GOMOKU, "level15.txt", 2 * OPENINGS), 10,
            "points");
    at_most(what, calibrate("renju", TTT_RENJU, GOMOKU, "level15.txt", 2 * OPENINGS), 10, "points");
    at_most(what, calibrate("10 -k 5", TTT_FREESTYLE, (ttt_rules){10, 10, 5}, NULL, 400), 10,
            "points");
    at_most(what, calibrate("4x11 -k 4", TTT_FREESTYLE, (ttt_rules){4, 11, 4}, NULL, 400), 10,
            "points");
    at_most(what, calibrate("13 -k 6", TTT_FREESTYLE, (ttt_rules){13, 13, 6}, NULL, 60), 10,
            "points");
}

/* Beginners open like this, and X wins most of the games. */
TEST(chances_after_lopsided_openings) {
    only_if_long();
    at_most("  the worst tenth is out by", calibrate("gomoku", TTT_FREESTYLE, GOMOKU, NULL, 600),
            10, "points");
}

typedef struct {
    const ttt_coach *coach;
    double answered_at;
    bool is_review;
} stopwatch;

static void note_answer(void *context, const ttt_report *report) {
    stopwatch *watch = context;
    (void)report;
    if (watch->answered_at == 0 && (watch->is_review ? ttt_coach_graded(watch->coach, 0) != NULL
                                                     : ttt_coach_line(watch->coach, 0) != NULL))
        watch->answered_at = wall_ms();
}

static bool has_answered(void *watch) {
    return ((stopwatch *)watch)->answered_at > 0;
}

static double first_answer_ms(const ttt_game *game, bool is_review) {
    const double began = wall_ms();
    ttt_coach *coach = NULL;
    CHECK_EQUAL(ttt_coach_new(&coach), TTT_OK);
    stopwatch watch = {coach, 0, is_review};
    const ttt_request request = {
        .time_ms = 1000, .cancelled = has_answered, .progress = note_answer, .context = &watch};
    is_review ? ttt_coach_grade(coach, game, &request, 0)
              : ttt_coach_analyse(coach, game, &request, 3);
    ttt_coach_free(coach);
    CHECK(watch.answered_at > 0);
    return watch.answered_at - began;
}

TEST(first_answers_of_analysis_and_review) {
    ttt_strategy player;
    CHECK_EQUAL(ttt_strategy_level(&player, TTT_LEVELS - 2), TTT_OK);
    double slowest[2] = {0, 0};
    for (uint64_t seed = 1, games = 0; games < 5; seed++) {
        ttt_game *game = random_opening(TTT_FREESTYLE, GOMOKU, &(uint64_t){seed});
        play_out(game, &player, &player, 100000, seed);
        ttt_game_seek(game, 40);
        games += ttt_game_ply(game) == 40;
        if (ttt_game_ply(game) == 40)
            slowest[1] = fmax(slowest[1], first_answer_ms(game, true));
        while (ttt_game_undo(game) == TTT_OK)
            slowest[0] = fmax(slowest[0], first_answer_ms(game, false));
        ttt_game_free(game);
    }
    ttt_strategy_free(&player);
    time_at_most("slowest first analysis on gomoku", slowest[0], 200, "ms");
    time_at_most("slowest first review of 40 moves", slowest[1], 3000, "ms");
}

TEST(puzzles_on_gomoku) {
    for (int moves = 2; moves <= 5; moves++) {
        double times[25];
        for (int seed = 0; seed < COUNT(times); seed++) {
            const double began = wall_ms();
            output_of(text_of("tictactoe puzzle --gomoku --win-in %d --seed %d --format sgf", moves,
                              seed));
            times[seed] = wall_ms() - began;
        }
        figure(text_of("a win in %d, median", moves), median(times, COUNT(times)), "ms");
        time_at_most("  slowest", times[COUNT(times) - 1], 2000, "ms");
    }
}
