#include "support/games.h"
#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool was_whole; /* the text that tree_of read last */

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
    was_whole = ttt_reader_whole(reader);
    ttt_reader_free(reader);
    return tree;
}

static const char *sgf_of(const ttt_tree *tree) {
    static char text[1 << 16];
    CHECK(ttt_tree_to_sgf(tree, text, sizeof text) < sizeof text);
    return text;
}

/* A tree's SGF from after KR, on one line. */
static const char *body_of(const ttt_tree *tree) {
    static char body[1 << 16];
    char *to = body;
    for (const char *at = strchr(strstr(sgf_of(tree), "KR["), ']') + 1; *at; at++)
        if (*at != '\n')
            *to++ = *at;
    *to = '\0';
    return body;
}

static void play_from(ttt_tree *tree, ttt_node node, ttt_cell cell) {
    CHECK_EQUAL(ttt_tree_add(tree, node, cell, &node), TTT_OK);
    ttt_tree_set_current(tree, node);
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

TEST(a_game_saved_in_format_3_opens_whole) {
    const char *text =
        file_text(text_of("%s/tests/data/saved-in-format-3.sgf", setting("TTT_SOURCE")));
    ttt_tree *tree = tree_of(text, "");
    const ttt_game *game = ttt_tree_standing(tree);
    CHECK_TEXT(ttt_variant_name(ttt_game_variant(game)), "ultimate");
    CHECK(ttt_game_ply(game) == 3 && ttt_game_length(game) == 4);
    CHECK_HAS(position_of(ttt_tree_start(tree)), "@b2");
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
        {"(;CA [GB2312]C[\xba\xc3])", "C[好]"},
        {"(\n;FF[4]\nCA\n[GB2312]C[\xba\xc3])", "C[好]"},
        {"(;GM[5]SZ[15];B[hh])", "GM[5]"},
        {"(;GM[1]SZ[15];B[hh])", "GM[1]"},
        {"(;SZ[3]B[aa]C[one]W[bb]C[two])", ";B[aa]C[one];W[bb]C[two])"},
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

TEST(a_result_stays_with_its_line_when_play_leaves_it) {
    const char *const results[] = {"Draw", "0", "B+", "W+1", "Void", "?", "W+R"};
    for (int i = 0; i < 2 * COUNT(results); i++) {
        const char *result = results[i / 2];
        ttt_tree *tree = tree_of(text_of("(;SZ[3]RE[%s];B[aa];W[bb])", result), "");
        const ttt_node before = ttt_tree_parent(tree, ttt_tree_current(tree));
        ttt_tree_set_current(tree, before);
        if (i % 2)
            play_from(tree, before, (ttt_cell){2, 2});
        ttt_tree *again = tree_of(sgf_of(tree), "");
        CHECK(was_whole && !strstr(sgf_of(again), "RE["));
        ttt_node end = TTT_NO_NODE;
        CHECK_EQUAL(ttt_tree_add(again, ttt_tree_child(again, TTT_ROOT), (ttt_cell){1, 1}, &end),
                    TTT_OK);
        ttt_tree_set_current(again, end);
        CHECK_HAS(body_of(again), text_of("RE[%s];B[aa]", result));
        ttt_tree_free(again);
        ttt_tree_free(tree);
    }
}

/* Writes nodes and variations at random, as we would, with a number of its own in every value. */
static void make_up_nodes(FILE *out, int ply, int depth, uint64_t *seed) {
    for (int nodes = random_between(seed, 1, 3); nodes > 0; nodes--) {
        const int kind = random_between(seed, 1, 7);
        fputc(';', out);
        if (kind & 1) {
            fprintf(out, "%c[%c%c]", "BW"[ply % 2], 'a' + ply, 'a' + random_between(seed, 0, 14));
            ply++;
        }
        if (kind & 2)
            fprintf(out, "C[%ld \\] ;]", ftell(out));
        if (kind & 4)
            fprintf(out, "N[%ld]%s", ftell(out), ply > 0 && kind == 4 ? "PL[B]" : "");
    }
    for (int forks = depth < 3 && random_between(seed, 0, 2) ? random_between(seed, 2, 3) : 0;
         forks > 0; forks--) {
        fputc('(', out);
        make_up_nodes(out, ply, depth + 1, seed);
        fputc(')', out);
    }
}

/* Checks that every child is a move from its parent, and returns how many there are in all. */
static int moves_under(const ttt_tree *tree, ttt_node node) {
    int count = 0;
    for (ttt_node child = ttt_tree_child(tree, node); child != TTT_NO_NODE;
         child = ttt_tree_sibling(tree, child)) {
        CHECK(ttt_tree_parent(tree, child) == node && ttt_tree_move(tree, child).row >= 0);
        count += 1 + moves_under(tree, child);
    }
    return count;
}

TEST(every_node_of_a_random_record_is_written_back_where_it_stood) {
    uint64_t seed = 4;
    for (int round = 0; round < repetitions(300); round++) {
        char *body = NULL;
        size_t length = 0;
        FILE *out = open_memstream(&body, &length);
        CHECK(out);
        fputs("(;SZ[15]", out);
        make_up_nodes(out, 0, 0, &seed);
        fputc(')', out);
        CHECK_EQUAL(fclose(out), 0);
        ttt_tree *tree = tree_of(body, "");
        CHECK(was_whole);
        CHECK_TEXT(body_of(tree), body + strlen("(;SZ[15]"));
        CHECK_EQUAL(moves_under(tree, TTT_ROOT),
                    occurrences(body, ";B[") + occurrences(body, ";W["));
        ttt_node node = TTT_ROOT;
        while (ttt_tree_child(tree, node) != TTT_NO_NODE && random_between(&seed, 0, 3)) {
            node = ttt_tree_child(tree, node);
            while (ttt_tree_sibling(tree, node) != TTT_NO_NODE && random_between(&seed, 0, 1))
                node = ttt_tree_sibling(tree, node);
        }
        ttt_tree_set_current(tree, node);
        ttt_tree *again = tree_of(sgf_of(tree), "");
        CHECK(was_whole && occurrences(sgf_of(again), "N[") - occurrences(sgf_of(again), "UN[") ==
                               occurrences(body, "N["));
        CHECK_EQUAL(occurrences(sgf_of(again), "C["), occurrences(body, "C["));
        CHECK_EQUAL(moves_under(again, TTT_ROOT), moves_under(tree, TTT_ROOT));
        CHECK_TEXT(position_of(ttt_tree_standing(again)), position_of(ttt_tree_standing(tree)));
        ttt_tree_free(again);
        ttt_tree_free(tree);
        free(body);
    }
}

TEST(a_node_without_a_move_is_read_with_its_position_and_stays_as_play_goes_on) {
    ttt_tree *tree = tree_of("(;SZ[3];B[bb]C[a];C[b])", "");
    const ttt_node node = ttt_tree_current(tree);
    CHECK_TEXT(ttt_tree_text(tree, node, TTT_TEXT_COMMENT), "a\nb");
    play_from(tree, node, (ttt_cell){0, 0});
    CHECK_EQUAL(ttt_tree_add_text(tree, node, TTT_TEXT_COMMENT, "!"), TTT_OK);
    CHECK_TEXT(body_of(tree), ";B[bb]C[a!];C[b];W[aa])");
    ttt_tree_set_current(tree, node);
    CHECK_TEXT(body_of(tree), ";B[bb]C[a!];C[b](;)(;W[aa]))");
    CHECK_EQUAL(ttt_tree_set_text(tree, node, TTT_TEXT_COMMENT, "c"), TTT_OK);
    CHECK_TEXT(body_of(tree), ";B[bb]C[c];(;)(;W[aa]))");
    ttt_tree_free(tree);
}

TEST(what_a_tree_cannot_hold_in_its_place_is_not_whole) {
    const char *const cases[][2] = {
        {"(;SZ[9](;AB[aa]C[one];W[bb])(;AB[cc]C[two];B[ee]))", "sets up stones"},
        {"(;SZ[9](;AB[aa];W[bb])(;W[cc]))", "AB is in a variation"},
        {"(;SZ[9](;B[aa])(;PL[B];B[bb]))", "PL is in a variation"},
        {"(;SZ[9];B[aa](;W[bb]PW[Ann])(;W[cc]))", "PW is in a variation"},
        {"(;SZ[9];B[aa](;W[bb])(;W[cc]RE[B+R]))", "RE is in a variation"},
        {"(;SZ[9];B[aa](;W[bb])(;SZ[13]))", "SZ is in a variation"},
        {"(;SZ[9];AB[aa];AE[aa]AB[bb])", ""},
        {"(;GM[2]SZ[8];B[dc])", "another game"},
        {"(;GM[1]SZ[19]KM[6.5];B[pd])", "Go"},
        {"(;PB[\x95\x5c]SZ[9];B[aa]C[\x95\x5c];W[bb];B[cc])", "encoding"},
        {"(;SZ[9];B[aa]C[\x95\x5c\x8e\xa6])", "with CA"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ttt_tree *tree = tree_of(cases[i][0], cases[i][1]);
        if (was_whole)
            FAIL("%s should not be whole", cases[i][0]);
        CHECK(!strstr(sgf_of(tree), "two"));
        ttt_tree_free(tree);
    }
}

TEST(a_last_move_that_the_start_did_not_take_is_never_saved_as_its_own) {
    const char *const endings[] = {"W[dd]LAST[bb]",       "W[dd]LAST[ff]", "(;B[bb])(;LAST[bb])",
                                   "(;B[aa])(;LAST[ff])", "LAST[4ff]",     "LAST[f4]"};
    for (int i = 0; i < COUNT(endings); i++) {
        ttt_tree *tree = tree_of(text_of("(;RU[ultimate]AB[bb]AW[ff]PL[B]%s)", endings[i]), NULL);
        CHECK(!was_whole && !strstr(sgf_of(tree), "LAST"));
        ttt_tree *again = tree_of(sgf_of(tree), "");
        CHECK(ttt_tree_contains(again, tree));
        ttt_tree_free(again);
        ttt_tree_free(tree);
    }
    ttt_tree *tree = tree_of("(;RU[ultimate]AB[bb]AW[ff]PL[B]LAST[ff];B[gg]LAST[gg])", "");
    CHECK(!was_whole && strstr(sgf_of(tree), "LAST[ff]"));
    ttt_tree_free(tree);
}

TEST(a_record_that_is_loaded_as_a_variant_is_saved_as_that_variant) {
    write_file("plain.sgf", "(;SZ[3]RU[freestyle];B[bb])");
    CHECK_HAS(output_of("tictactoe show --misere --load plain.sgf --format sgf"), "RU[misere]");
}

TEST(the_rule_that_judges_a_record_is_the_one_written) {
    const char *const texts[] = {"(;RU[Pente]RU[Renju];B[ee])",
                                 "(;RU[Pente];B[ee];W[ee];RU[Renju])"};
    for (int i = 0; i < COUNT(texts); i++) {
        ttt_tree *tree = tree_of(texts[i], NULL);
        CHECK(!was_whole && ttt_game_rule(ttt_tree_start(tree)) == TTT_RENJU);
        CHECK_TEXT(body_of(tree), "RU[Renju];B[ee])");
        ttt_tree_free(tree);
    }
}

TEST(no_run_or_depth_of_nodes_without_a_move_makes_a_record_that_we_cannot_read) {
    enum { RUN = 300000, ROOM = 8 * RUN };
    char *text = malloc(ROOM);
    CHECK(text);
    for (int nests = 0; nests < 2; nests++) {
        const int count = nests ? TTT_MAX_RECORD_DEPTH - 1 : RUN;
        char *end = stpcpy(text, "(;SZ[3]");
        for (int i = 0; i < count; i++)
            end = stpcpy(end, nests ? "(;N[a])(;N[b]" : ";N[a]");
        for (int i = 0; i <= nests * count; i++)
            end = stpcpy(end, ")");
        ttt_tree *tree = tree_of(text, nests ? "too deep" : "");
        CHECK(was_whole == !nests);
        play_from(tree, TTT_ROOT, (ttt_cell){0, 0});
        CHECK(ttt_tree_to_sgf(tree, text, ROOM) < ROOM);
        ttt_tree_free(tree);
        ttt_tree_free(tree_of(text, ""));
    }
    free(text);
}
