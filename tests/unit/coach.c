#include "support/games.h"

#include "ui/coach_words.h"

static const ttt_request AMPLE = {.nodes = 1000000};

static message tip_for(ttt_game *game, const ttt_request *request) {
    ttt_solver *solver = NULL;
    ttt_tip tip;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_coach_tip(solver, game, request, &tip), TTT_OK);
    ttt_solver_free(solver);
    const message words = tip_in_words(game, &tip);
    ttt_game_free(game);
    return words;
}

TEST(a_tip_gives_a_true_reason) {
    const char *const cases[][2] = {
        {"XX./OO./...", "Tip: c1 wins with the line a1 b1 c1."},
        {"XX./.O./...", "Tip: c1 blocks X's two a1 b1 and makes a threat at a3 with c1 b2."},
        {"XO./.X./..O", "makes a fork, to win at "},
        {"X../.../...", "Tip: b2 gets in the way of X's a1. No other move holds the draw."},
        {".../.../...", "holds the draw."},
        {"XO./.../...", "wins in 3."},
        {"XO./.X./...", "Tip: c3 blocks X's two a1 b2, but every move loses to best play."},
        {"OO./OXX/.X.", ", but every move loses: O then wins at "},
    };
    for (int i = 0; i < COUNT(cases); i++)
        CHECK_HAS(tip_for(game_at(cases[i][0], 3), &AMPLE).text, cases[i][1]);
    CHECK_HAS(tip_for(variant_after("gravity", (ttt_rules){0}, "d6 d5 e6 e5 f6"), &AMPLE).text,
              "Tip: c6 blocks X's three d6 e6 f6");
    CHECK_HAS(tip_for(game_after((ttt_rules){15, 15, 5}, "h8"), &(ttt_request){.nodes = 5000}).text,
              "is an estimate");
    CHECK_HAS(tip_for(game_after((ttt_rules){15, 15, 5}, "h8 h9 i8 g10 j8"),
                      &(ttt_request){.nodes = 5000})
                  .text,
              "blocks X's open three h8 i8 j8");
}

static void review_of(const ttt_game *game, const ttt_request *request, ttt_review *review) {
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_coach_review(solver, game, request, review), TTT_OK);
    ttt_solver_free(solver);
}

TEST(a_review_judges_each_move_as_minimax_does) {
    uint64_t seed = 9;
    static ttt_review review;
    for (int i = 0; i < 25; i++) {
        ttt_game *game = game_after((ttt_rules){3, 3, 3}, "");
        play_at_random(game, 0, &seed);
        review_of(game, &AMPLE, &review);
        CHECK_EQUAL(review.proved_from, 0);
        for (int index = ttt_game_length(game) - 1; index > 0; index--) {
            const ttt_reviewed_move *move = &review.moves[index];
            const ttt_cell played = ttt_game_move(game, index);
            ttt_game_seek(game, index);
            CHECK_EQUAL(move->before, minimax(game).verdict);
            CHECK_EQUAL(move->after, minimax_move(game, played).verdict);
            CHECK_EQUAL(move->judgement,
                        move->after < move->before ? TTT_MOVE_MISTAKE : TTT_MOVE_OK);
            CHECK_EQUAL(minimax_move(game, move->better).verdict, move->before);
        }
        ttt_game_free(game);
    }
}

TEST(on_a_large_board_a_review_says_how_far_the_proofs_reach) {
    static ttt_review review;
    ttt_game *game = game_after((ttt_rules){15, 15, 5}, "h8 h9 i8 g10 j8 a1 k8 a2 l8");
    review_of(game, &(ttt_request){.nodes = 5000}, &review);
    CHECK(review.proved_from > 0 && review.proved_from <= 6);
    CHECK_EQUAL(review.moves[0].judgement, TTT_MOVE_UNKNOWN);
    ttt_game_free(game);
}
