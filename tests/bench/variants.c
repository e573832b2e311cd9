/* How the levels play the variants, and whether `hard` is as good as the manual says. */
#include "bench/bench.h"
#include "support/games.h"

enum { TOP_LEVEL_NODES = 20000, DEFAULT_MS = 1000 };

/** A variant on one of its boards. */
typedef struct {
    const char *name;
    ttt_rules rules;
} table;

static const table TABLES[] = {
    {"gravity", {0}}, {"ultimate", {0}}, {"cube", {0}}, {"misere", {0}}, {"misere", {5, 5, 4}}};

static ttt_strategy level(int number) {
    ttt_strategy player;
    CHECK_EQUAL(ttt_strategy_level(&player, number), TTT_OK);
    return player;
}

static const char *name_of(table at) {
    return at.rules.rows ? text_of("%s %d -k %d", at.name, at.rules.rows, at.rules.k) : at.name;
}

/* The percentage that `ours` scores, with the sides changing each game. It frees both. */
static double score_at(table at, ttt_strategy ours, ttt_strategy theirs, int games) {
    double points = 0;
    for (int i = 0; i < games; i++) {
        ttt_game *game = variant_after(at.name, at.rules, "");
        const ttt_mark winner = play_out(game, i % 2 ? &theirs : &ours, i % 2 ? &ours : &theirs,
                                         TOP_LEVEL_NODES, (uint64_t)i);
        points += winner == TTT_EMPTY ? 0.5 : winner == (i % 2 ? TTT_O : TTT_X);
        ttt_game_free(game);
    }
    ttt_strategy_free(&ours);
    ttt_strategy_free(&theirs);
    return 100 * points / games;
}

TEST(a_casual_player_at_the_variants) {
    for (int i = 0; i < COUNT(TABLES); i++)
        at_least(text_of("score against easy: %s", name_of(TABLES[i])),
                 score_at(TABLES[i], casual_player(false), level(TTT_EASY_LEVEL), 1000), 25, "%");
}

TEST(the_variants_ladders) {
    only_if_long();
    for (int i = 0; i < COUNT(TABLES); i++)
        for (int number = 2; number <= TTT_LEVELS; number++)
            at_least(text_of("%s: level%d against level%d", name_of(TABLES[i]), number, number - 1),
                     score_at(TABLES[i], level(number), level(number - 1),
                              number < TTT_LEVELS ? 400 : 100),
                     51, "%");
}

/* The time of one proof from nothing, in the worst position of up to `moves` more marks. */
static double slowest_proof_ms(ttt_game *game, int moves) {
    ttt_solver *solver = NULL;
    ttt_report report;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    const double began = cpu_ms();
    CHECK_EQUAL(ttt_solve(solver, game, &(ttt_request){.time_ms = 60000}, &report), TTT_OK);
    double slowest = cpu_ms() - began;
    CHECK(report.verdict != TTT_VERDICT_UNKNOWN);
    ttt_solver_free(solver);
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = moves > 0 ? ttt_game_legal_moves(game, cells) : 0; i-- > 0;) {
        if (ttt_game_ply(game) == 0 && (cells[i].row > 1 || cells[i].column > 1))
            continue; /* a mirror image */
        ttt_game_play(game, cells[i]);
        const double next = slowest_proof_ms(game, moves - 1);
        slowest = next > slowest ? next : slowest;
        ttt_game_undo(game);
    }
    return slowest;
}

TEST(misere_is_proved_within_a_move) {
    static const ttt_rules BOARDS[] = {{3, 4, 3}, {3, 4, 4}, {4, 4, 2}, {4, 4, 3}, {4, 4, 4}};
    for (int i = 0; i < COUNT(BOARDS); i++) {
        ttt_game *game = variant_after("misere", BOARDS[i], "");
        time_at_most(text_of("slowest opening of misere %dx%d -k %d", BOARDS[i].rows,
                             BOARDS[i].columns, BOARDS[i].k),
                     slowest_proof_ms(game, 2), 730, "ms");
        ttt_game_free(game);
    }
}

/* Plays `hard` as X at the default time, and counts the free moves that had no proof of a win. */
static int unproved_moves(const char *name, const ttt_strategy *defence, uint64_t seed,
                          double *slowest_ms) {
    ttt_strategy hard = level(TTT_LEVELS);
    ttt_game *game = variant_after(name, (ttt_rules){0}, "");
    int unproved = 0;
    while (ttt_game_state(game) == TTT_CONTINUE) {
        const bool is_ours = ttt_game_turn(game) == TTT_X;
        const ttt_request request = {.time_ms = is_ours ? DEFAULT_MS : 20,
                                     .seed = seed * 100 + (uint64_t)ttt_game_ply(game)};
        ttt_report report;
        const double began = wall_ms();
        CHECK_EQUAL(ttt_strategy_choose(is_ours ? &hard : defence, game, &request, &report),
                    TTT_OK);
        *slowest_ms = is_ours && wall_ms() - began > *slowest_ms ? wall_ms() - began : *slowest_ms;
        const bool must_block = ttt_game_winning_cells(game, TTT_O, NULL) > 0;
        unproved += is_ours && !must_block && report.verdict != TTT_VERDICT_WIN;
        ttt_game_play(game, report.move);
    }
    CHECK_EQUAL(ttt_game_winner(game), TTT_X);
    ttt_game_free(game);
    ttt_strategy_free(&hard);
    return unproved;
}

TEST(hard_as_x_wins_by_proof_from_the_first_move) {
    enum { GAMES = 200 };
    static const char *const WON[] = {"gravity", "cube"};
    only_if_long();
    for (int i = 0; i < COUNT(WON); i++) {
        int unproved = 0;
        double slowest_ms = 0;
        for (int game = 0; game < GAMES; game++) {
            ttt_strategy defence = level(TTT_MEDIUM_LEVEL - 1 + game % 7);
            unproved += unproved_moves(WON[i], &defence, (uint64_t)game, &slowest_ms);
            ttt_strategy_free(&defence);
        }
        at_most(text_of("%s: moves with no proof, in %d wins", WON[i], GAMES), unproved, 0, "");
        figure("  slowest move", slowest_ms, "ms");
    }
}
