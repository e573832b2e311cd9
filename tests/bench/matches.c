/* Games against other engines and against earlier releases. A variable names each by its full path.
 */
#include "bench/bench.h"
#include "support/games.h"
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

TEST(against_the_previous_release_at_100_ms) {
    need("PREVIOUS");
    play("$PREVIOUS engine", 100, OWN_RESERVE_MS, "--games 400 --jobs 2", 62);
}

TEST(against_the_previous_release_at_one_second) {
    need("PREVIOUS");
    play("$PREVIOUS engine", 1000, OWN_RESERVE_MS, "--games 100 --jobs 2", 62);
}

/** Random openings of a board: so many marks within reach of its middle, and any others anywhere.
 */
typedef struct {
    const char *board;
    ttt_rules rules;
    int fewest, most, x_reach;
} opening_recipe;

/* Not decided, as far as the previous release can prove in several times a move's nodes. */
static bool is_open(const opening_recipe *recipe, const char *moves) {
    const char *out = output_of(text_of(
        "\"$PREVIOUS\" solve %s --moves '%s' --threads 1 --nodes 200000", recipe->board, moves));
    return strstr(out, "unknown");
}

static void write_openings(const opening_recipe *recipe, int count) {
    FILE *file = fopen("openings", "w");
    CHECK(file);
    const ttt_rules rules = recipe->rules;
    for (uint64_t seed = 2026; count > 0;) {
        ttt_game *game = game_after(rules, "");
        char moves[256] = "";
        for (const int marks = random_between(&seed, recipe->fewest, recipe->most);
             ttt_game_ply(game) < marks;) {
            const int reach = ttt_game_turn(game) == TTT_X ? recipe->x_reach : rules.columns;
            const int row = rules.rows / 2 + random_between(&seed, -reach, reach);
            const ttt_cell cell = {row, rules.columns / 2 + random_between(&seed, -reach, reach)};
            if (ttt_game_play(game, cell) == TTT_OK)
                snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%s",
                         ttt_cell_name(cell).text);
        }
        if (is_open(recipe, moves))
            count -= fprintf(file, "%s\n", moves) > 0;
        ttt_game_free(game);
    }
    fclose(file);
}

/* With six in a row every even opening is drawn, so there X starts with its marks together. */
TEST(other_values_of_K_against_the_previous_release) {
    enum { OPENINGS = 100 };
    static const opening_recipe RECIPES[] = {{"4x12 -k 4", {4, 12, 4}, 2, 4, 6},
                                             {"13 -k 6", {13, 13, 6}, 10, 16, 2}};
    need("PREVIOUS");
    for (int i = 0; i < COUNT(RECIPES); i++) {
        write_openings(&RECIPES[i], OPENINGS);
        const char *out = output_of(
            text_of("tictactoe match hard \"engine:$PREVIOUS engine\" %s --openings openings "
                    "--games %d --jobs 2 --time 30 --engine-time %d",
                    RECIPES[i].board, 2 * OPENINGS, 30 + OWN_RESERVE_MS));
        printf("%s", strstr(out, "result: "));
        aim_at(text_of("%s, wins for each loss", RECIPES[i].board),
               number_after(out, "result: ") / number_after(out, " wins, "), 2, 1, "");
    }
}

TEST(against_Rapfi_at_100_ms) {
    need("RAPFI");
    play("$RAPFI", 100, RAPFI_RESERVE_MS, "--games 400 --jobs 2", 88);
}

TEST(against_Rapfi_at_one_second) {
    need("RAPFI");
    play("$RAPFI", 1000, RAPFI_RESERVE_MS, "--games 100 --jobs 2", 85);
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
    aim_at("  sooner on average by", -lag / (counts[0] + counts[1] + counts[2]), 2, 0.75, "moves");
}
