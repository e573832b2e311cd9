/* The errors of the weak levels, the play between levels, `auto`, and the levels' ratings. */
#include "support/levels.h"
#include "app/players/anchors.h"
#include "app/players/auto.h"
#include "app/players/players.h"
#include "support/games.h"

#include <math.h>

static const ttt_rules GOMOKU = {15, 15, 5};

TEST(weak_levels_miss_a_hidden_threat_more_often_than_a_plain_one) {
    for (int i = 0; i < COUNT(THREAT_PAIRS); i++) {
        const threat_pair *pair = &THREAT_PAIRS[i];
        for (int level = 1; level <= pair->last_level; level++) {
            const double plain = percent_missed(level, pair->variant, pair->plain, 200);
            const double hidden = percent_missed(level, pair->variant, pair->hidden, 200);
            if (hidden <= plain)
                FAIL("level%d misses %s %.1f%%, and %s %.1f%%", level, pair->plain.name, plain,
                     pair->hidden.name, hidden);
        }
        if (pair->last_level < TTT_MEDIUM_LEVEL)
            CHECK(percent_missed(TTT_MEDIUM_LEVEL, pair->variant, pair->hidden, 100) == 0);
    }
}

/* Of 400 moves on 3x3, where only a search gives a verdict. */
static int searches_of(const ttt_strategy *who) {
    ttt_game *game = game_after((ttt_rules){3, 3, 3}, "a1 b2 c3");
    int searches = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        ttt_report report;
        CHECK_EQUAL(ttt_strategy_choose(who, game, &(ttt_request){.seed = seed}, &report), TTT_OK);
        searches += report.verdict != TTT_VERDICT_UNKNOWN;
    }
    ttt_game_free(game);
    return searches;
}

TEST(a_level_can_be_set_between_two) {
    ttt_strategy who;
    CHECK_EQUAL(ttt_strategy_level(&who, 1), TTT_OK);
    int fewer = -1;
    for (int halves = 2 * 7; halves <= 2 * TTT_LEVELS; halves++) {
        CHECK_EQUAL(ttt_strategy_set_level(&who, halves / 2.0), TTT_OK);
        const int searches = searches_of(&who);
        CHECK(searches > fewer);
        fewer = searches;
    }
    const double wrong[] = {0.99, TTT_LEVELS + 0.01, NAN};
    for (int i = 0; i < COUNT(wrong); i++)
        CHECK_EQUAL(ttt_strategy_set_level(&who, wrong[i]), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(searches_of(&who), 400);
    ttt_strategy_free(&who);
    ttt_strategy_easy(&who); /* which every caller shares */
    CHECK_EQUAL(ttt_strategy_set_level(&who, 2), TTT_BAD_ARGUMENT);
}

static player opened(const char *word) {
    player_id id;
    player who;
    message why;
    CHECK(player_parse(word, &id, &why) && player_open(&who, &id, &(limits){.threads = 1}, &why));
    return who;
}

static ttt_cell first_cell_of(const player *who, const ttt_game *game, swap2_stage stage,
                              uint64_t seed) {
    swap2_answer answer;
    message why;
    CHECK_EQUAL(
        player_act(who, game, stage, &(ttt_request){.nodes = 30000, .seed = seed}, &answer, &why),
        TTT_OK);
    return answer.cells[0];
}

TEST(auto_moves_and_opens_as_the_level_that_it_is_given) {
    ttt_game *empty = game_after(GOMOKU, "");
    ttt_game *game = game_after(GOMOKU, "h8 i9 j7");
    player follows = opened("auto");
    CHECK(follows.level == follower_at_first().level);
    for (int level = 1; level <= TTT_MEDIUM_LEVEL; level += 2) {
        player fixed = opened(text_of("level%d", level));
        follows.level = level;
        for (uint64_t seed = 0; seed < 10; seed++) {
            const swap2_stage stage = seed < 2 ? SWAP2_PLACE_THREE : SWAP2_OVER;
            const ttt_game *at = stage == SWAP2_OVER ? game : empty;
            CHECK(is_cell(first_cell_of(&follows, at, stage, seed),
                          first_cell_of(&fixed, at, stage, seed)));
        }
        ttt_strategy_free(&fixed.strategy);
    }
    ttt_strategy_free(&follows.strategy);
    ttt_game_free(game);
    ttt_game_free(empty);
}

TEST(auto_climbs_quickly_at_first_and_then_gently) {
    follower place = follower_at_first();
    for (int game = 0; game < 10; game++)
        follower_learn(&place, 1);
    CHECK(place.level > 9);
    for (int game = 0; game < 100; game++)
        follower_learn(&place, 0);
    follower_learn(&place, 0.5);
    CHECK(place.level == 1);
    follower_learn(&place, 1);
    CHECK(place.level > 1.1 && place.level < 1.3);
}

static void check_ratings(ttt_game *game) {
    CHECK(rating_of_level(game, TTT_EASY_LEVEL) == 1000);
    for (int quarters = 5; quarters <= 4 * TTT_LEVELS; quarters++) {
        const double rating = rating_of_level(game, quarters / 4.0);
        CHECK(rating > rating_of_level(game, (quarters - 1) / 4.0));
        CHECK(fabs(level_of_rating(game, rating) - quarters / 4.0) < 1e-9);
    }
    CHECK(level_of_rating(game, -1e6) == 1 && level_of_rating(game, 1e6) == TTT_LEVELS);
    ttt_game_free(game);
}

TEST(ratings_rise_with_the_level_in_every_game) {
    uint64_t seed = 1;
    for (int i = 0; i < 100; i++)
        check_ratings(game_after(random_rules(&seed, i % 2 ? 7 : TTT_MAX_SIDE, 6), ""));
    for (int i = 1; ttt_variant_name(i); i++)
        check_ratings(variant_after(ttt_variant_name(i), (ttt_rules){0}, ""));
}

static double top_rating(ttt_game *game) {
    const double rating = rating_of_level(game, TTT_LEVELS);
    ttt_game_free(game);
    return rating;
}

TEST(a_board_takes_the_ratings_of_its_nearest_family) {
    const double gomoku = top_rating(game_after(GOMOKU, ""));
    const double classic = top_rating(game_after((ttt_rules){3, 3, 3}, ""));
    CHECK(gomoku > classic + 1000);
    CHECK(top_rating(game_after((ttt_rules){19, 19, 5}, "")) == gomoku);
    CHECK(top_rating(game_after((ttt_rules){3, 4, 3}, "")) == classic);
    CHECK(top_rating(game_after((ttt_rules){3, 3, 1}, "")) < gomoku);
    CHECK(top_rating(variant_after("misere", (ttt_rules){0}, "")) != classic);
    CHECK(top_rating(variant_after("gravity", (ttt_rules){15, 15, 5}, "")) ==
          top_rating(variant_after("gravity", (ttt_rules){0}, "")));
}
