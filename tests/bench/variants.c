/* How the levels play the variants, and whether `hard` is as good as the manual says. */
#include "bench/bench.h"
#include "support/games.h"

enum { TOP_LEVEL_NODES = 20000 };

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
                     50, "%");
}
