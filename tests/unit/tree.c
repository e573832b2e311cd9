#include "support/games.h"
#include "support/shell.h"

#include <stdlib.h>
#include <string.h>

static ttt_tree *tree_of(const char *text, const char *warning) {
    ttt_reader *reader = NULL;
    ttt_tree *tree = NULL;
    ttt_problem problem = {0};
    CHECK_EQUAL(ttt_reader_new(&reader), TTT_OK);
    if (ttt_reader_parse(reader, text, strlen(text), &tree, &problem) != TTT_OK)
        FAIL("%s\ndoes not load: %s", text, problem.text);
    if (warning)
        (warning[0] ? CHECK_HAS(ttt_reader_warning(reader)->text, warning)
                    : CHECK_TEXT(ttt_reader_warning(reader)->text, ""));
    ttt_reader_free(reader);
    return tree;
}

static const char *sgf_of(const ttt_tree *tree) {
    static char text[1 << 16];
    CHECK(ttt_tree_to_sgf(tree, text, sizeof text) < sizeof text);
    return text;
}

TEST(a_random_tree_survives_a_round_trip_with_its_comments_and_its_place) {
    uint64_t seed = 3;
    for (int round = 0; round < 200; round++) {
        ttt_game *game = game_after(random_rules(&seed, 5, 4), "");
        const ttt_rules rules = ttt_game_rules(game);
        ttt_tree *tree = NULL;
        CHECK_EQUAL(ttt_tree_new(&tree, game), TTT_OK);
        ttt_node last = TTT_ROOT;
        for (int i = 0; i < 30; i++) {
            const ttt_cell cell = {random_between(&seed, 0, rules.rows - 1),
                                   random_between(&seed, 0, rules.columns - 1)};
            ttt_node node = TTT_NO_NODE;
            if (ttt_tree_add(tree, random_between(&seed, last / 2, last), cell, &node) == TTT_OK &&
                node > last)
                ttt_tree_set_text(tree, last = node, TTT_TEXT_COMMENT,
                                  i % 3 ? "" : "a ] \\ b\nc é");
        }
        ttt_tree_set_current(tree, random_between(&seed, 0, last));
        ttt_tree *again = tree_of(sgf_of(tree), "");
        CHECK(ttt_tree_contains(tree, again) && ttt_tree_contains(again, tree));
        CHECK_TEXT(position_of(ttt_tree_standing(again)), position_of(ttt_tree_standing(tree)));
        ttt_tree_free(again);
        ttt_tree_free(tree);
        ttt_game_free(game);
    }
}

TEST(a_game_saved_in_format_2_opens_whole) {
    const char *text =
        file_text(text_of("%s/tests/data/saved-by-1.1.0.sgf", setting("TTT_SOURCE")));
    ttt_tree *tree = tree_of(text, "");
    const ttt_game *game = ttt_tree_standing(tree);
    CHECK(ttt_game_rule(game) == TTT_RENJU && ttt_game_ply(game) == 3 &&
          ttt_game_length(game) == 4);
    CHECK_TEXT(ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_PLAYER_X), "Zoë");
    CHECK_TEXT(strstr(sgf_of(tree), "SZ["), strstr(text, "SZ["));
    ttt_tree_free(tree);
}

TEST(what_a_record_says_beyond_its_moves_is_kept) {
    const char *const cases[][2] = {
        {"(;SZ[15]RU[Renju]RE[W+F];B[hh])", "RE[W+F]"},
        {"(;SZ[15]RU[Renju]RE[W+R];B[hh])", "RU[Renju]"},
        {"(;SZ[15]RE[B+T];B[hh])", "RE[B+T]"},
        {"(;SZ[3]PB[Ann\\\nLee]PW[a\tb];B[bb])", "PB[AnnLee]PW[a b]"},
        {"(;SZ[3]PB[M\xfcller];B[bb])", "PB[Müller]"},
        {"(;SZ[3]DT[1996-12-27,28,1997-01-03,04,1997-02-01];B[bb])",
         "DT[1996-12-27,28,1997-01-03,04,1997-02-01]"},
        {"(;SZ[3]EV[Cup];B[bb]LB[aa:A]C[good])", "LB[aa:A]"},
        {"(;CA[Shift_JIS]SZ[9];B[aa]C[\x95\x5c];W[bb])", "C[表]"},
        {"(;CA[Big5]C[\xb3\x5c]SZ[9];B[aa])", "SZ[9]"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ttt_tree *tree = tree_of(cases[i][0], "");
        CHECK_HAS(sgf_of(tree), cases[i][1]);
        ttt_tree_free(tree);
    }
}

TEST(a_record_that_is_not_what_it_seems_gives_a_warning) {
    const char *const cases[][2] = {{"(;SZ[15]RU[Pente];B[hh])", "Pente"},
                                    {"(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[pd];W[dp])", "Go"},
                                    {"(;SZ[3]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca])", "W+"}};
    for (int i = 0; i < COUNT(cases); i++)
        ttt_tree_free(tree_of(cases[i][0], cases[i][1]));
    expect_error("echo '(;SZ[4294967299])' | tictactoe show --load -", 1, "4294967299");
}

TEST(every_small_reader_gives_the_same_game) {
    const char *const texts[] = {"1. h8, 2. I9 h10\r\n", "15\n15\n3\n7 7\n8 8\n7 9\n",
                                 "\003\x70\x80\x72"};
    for (int i = 0; i < COUNT(texts); i++) {
        ttt_tree *tree = tree_of(texts[i], "");
        const ttt_game *game = ttt_tree_standing(tree);
        CHECK(ttt_game_ply(game) == 3 && ttt_game_rules(game).rows == 15);
        CHECK_TEXT(ttt_cell_name(ttt_game_move(game, 1)).text, "i9");
        ttt_tree_free(tree);
    }
}
