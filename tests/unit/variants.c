/* Every variant gets the same random play-through; then each is held to its own rules. */
#include "support/games.h"

#include "rules/game.h"

#include <string.h>

static void check_moves(const ttt_game *game) {
    ttt_cell legal[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, legal);
    CHECK_EQUAL(count > 0, ttt_game_state(game) == TTT_CONTINUE);
    int listed = 0;
    for (int index = 0; index < game->rules.rows * game->rules.columns; index++) {
        const ttt_cell cell = cell_at(game->rules, index);
        const bool is_listed = listed < count && same_cell(legal[listed], cell);
        ttt_problem why;
        CHECK_EQUAL(ttt_game_is_legal(game, cell, NULL, &why), is_listed);
        CHECK_EQUAL(!why.text[0], is_listed);
        ttt_cell read;
        CHECK(ttt_move_parse(game, ttt_cell_name(cell).text, &read) == TTT_OK &&
              same_cell(read, cell));
        listed += is_listed;
    }
    CHECK_EQUAL(listed, count);
}

static bool check_line_of_x(void *context, open_line line) {
    const ttt_game *game = context;
    for (int i = 0; i < game->rules.k; i++) {
        const ttt_cell cell = cell_of_line(line, i);
        CHECK(on_board(game->rules, cell) && ttt_game_at(game, cell) != TTT_O);
        line.marks -= ttt_game_at(game, cell) == TTT_X;
    }
    return line.marks == 0;
}

static void check_alike(const ttt_game *game, const ttt_game *other) {
    CHECK_EQUAL(ttt_game_variant(other), ttt_game_variant(game));
    CHECK(other->state == game->state && other->winner == game->winner);
    CHECK_EQUAL(ttt_game_legal_moves(other, NULL), ttt_game_legal_moves(game, NULL));
}

/* The same game must come of its mirror images, its tree and, but for a foul, its last board. */
static void check_end(const ttt_game *game, bool fouled) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int line = ttt_game_winning_line(game, cells);
    CHECK(game->state == TTT_WIN && !fouled ? line >= game->rules.k : line == 0);
    ttt_game *other = NULL;
    CHECK_EQUAL(ttt_game_copy(&other, game), TTT_OK);
    for (int symmetry = 0; game->kind.mirror(game->rules, symmetry, &(ttt_cell){0, 0});
         symmetry++) {
        ttt_game_seek(other, 0);
        for (int i = 0; i < game->ply; i++) {
            ttt_cell image = game->moves[i];
            game->kind.mirror(game->rules, symmetry, &image);
            CHECK_EQUAL(ttt_game_play(other, image), TTT_OK);
        }
        check_alike(game, other);
    }
    ttt_game_free(other);
    CHECK_EQUAL(ttt_game_new_from(&other, &game->board, ttt_game_turn(game)), TTT_OK);
    if (!fouled)
        check_alike(game, other);
    ttt_game_free(other);
    ttt_tree *tree = NULL;
    CHECK_EQUAL(ttt_tree_new(&tree, game), TTT_OK);
    check_alike(game, ttt_tree_standing(tree));
    CHECK_EQUAL(ttt_game_variant(ttt_tree_start(tree)), ttt_game_variant(game));
    ttt_tree_free(tree);
}

static void play_through(ttt_game *game, uint64_t *seed) {
    ttt_strategy players[4];
    ttt_strategy_first(&players[0]);
    ttt_strategy_random(&players[1]);
    ttt_strategy_random(&players[2]);
    ttt_strategy_medium(&players[3]);
    const ttt_rules group = ttt_game_group(game);
    CHECK(game->rules.rows % group.rows == 0 && game->rules.columns % group.columns == 0);
    bool fouled = false;
    for (check_moves(game); game->state == TTT_CONTINUE; check_moves(game)) {
        CHECK(game->kind.open_lines(game, TTT_X, check_line_of_x, game));
        ttt_report report;
        const ttt_strategy *player = &players[random_between(seed, 0, COUNT(players) - 1)];
        CHECK_EQUAL(ttt_strategy_choose(player, game, &(ttt_request){.seed = *seed}, &report),
                    TTT_OK);
        CHECK(ttt_game_is_legal(game, report.move, NULL, NULL));
        fouled = ttt_game_foul(game, report.move) != TTT_NO_FOUL;
        ttt_game *before = NULL;
        CHECK_EQUAL(ttt_game_copy(&before, game), TTT_OK);
        CHECK_EQUAL(ttt_game_play(game, report.move), TTT_OK);
        CHECK_EQUAL(ttt_game_at(game, report.move), ttt_game_turn(before));
        CHECK_EQUAL(ttt_game_undo(game), TTT_OK);
        CHECK_TEXT(position_of(game), position_of(before));
        check_alike(before, game);
        CHECK_EQUAL(ttt_game_redo(game), TTT_OK);
        ttt_game_free(before);
    }
    check_end(game, fouled);
}

static void check_record(const ttt_game *game) {
    char text[TTT_SGF_CAPACITY];
    const size_t length = ttt_record_to_sgf(game, NULL, text, sizeof text);
    ttt_record read;
    CHECK_EQUAL(ttt_record_parse(text, length, (ttt_record_choice){0}, &read, NULL), TTT_OK);
    CHECK(read.whole && ttt_game_rule(read.game) == ttt_game_rule(game));
    check_alike(game, read.game);
    ttt_game_free(read.game);
}

static void play_many(int index, ttt_rule rule, int games) {
    uint64_t seed = 1;
    for (int played = 0; played < repetitions(games);) {
        ttt_game *game = NULL;
        const ttt_rules rules = random_rules(&seed, 9, 5);
        if (ttt_game_new_variant(&game, index, rules, rule, NULL) != TTT_OK)
            continue;
        play_through(game, &seed);
        check_record(game);
        played++;
        ttt_game_free(game);
    }
}

TEST(every_variant_and_rule_plays_through_to_a_sound_end) {
    for (int index = 0; ttt_variant_name(index); index++)
        play_many(index, TTT_FREESTYLE, 12);
    for (ttt_rule rule = TTT_EXACT; ttt_rule_name(rule); rule++)
        play_many(0, rule, 30);
}

TEST(every_variant_has_a_title_a_rule_that_fits_a_line_and_an_example) {
    for (int index = 0; ttt_variant_name(index); index++) {
        CHECK(strlen(ttt_variant_about(index, TTT_ABOUT_RULE)) < 76);
        CHECK(ttt_variant_about(index, TTT_ABOUT_TITLE)[0]);
        ttt_game_free(variant_after(ttt_variant_name(index), (ttt_rules){0},
                                    ttt_variant_about(index, TTT_ABOUT_EXAMPLE)));
    }
    CHECK_EQUAL(ttt_variant_find("Connect4"), ttt_variant_find("gravity"));
    CHECK_EQUAL(ttt_variant_find("chess"), -1);
}

static long count_games(ttt_game *game, int moves) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, cells);
    long games = moves == 1 ? count : 0;
    for (int i = 0; moves > 1 && i < count; i++) {
        ttt_game_play(game, cells[i]);
        games += count_games(game, moves - 1);
        ttt_game_undo(game);
    }
    return games;
}

TEST(the_variants_have_the_known_numbers_of_games) {
    static const struct {
        const char *name;
        int moves;
        long games;
    } KNOWN[] = {{"ultimate", 2, 720},
                 {"ultimate", 5, 473256},
                 {"gravity", 7, 823536},
                 {"cube", 3, 64L * 63 * 62},
                 {"misere", 9, 127872}};
    for (int i = 0; i < COUNT(KNOWN); i++) {
        ttt_game *game = variant_after(KNOWN[i].name, (ttt_rules){0}, "");
        CHECK_EQUAL(count_games(game, KNOWN[i].moves), KNOWN[i].games);
        ttt_game_free(game);
    }
}

static const char *refusal(const char *name, const char *moves, const char *cell) {
    static ttt_problem why;
    ttt_game *game = variant_after(name, (ttt_rules){0}, moves);
    CHECK(!ttt_game_is_legal(game, cell_named(cell), cell, &why));
    CHECK(ttt_game_play(game, cell_named(cell)) != TTT_OK);
    ttt_game_free(game);
    return why.text;
}

TEST(a_variant_says_why_it_refuses_a_move) {
    CHECK_HAS(refusal("gravity", "444444", "d1"), "column d is full");
    CHECK_HAS(refusal("gravity", "", "b1"), "b1 has nothing under it");
    CHECK_HAS(refusal("ultimate", "f4", "e5"), "play in the top right board");
}

TEST(under_gravity_a_column_is_a_move) {
    ttt_game *game = variant_after("gravity", (ttt_rules){3, 4, 3}, "2 B");
    ttt_cell cell;
    CHECK(ttt_move_parse(game, " b ", &cell) == TTT_OK && ttt_game_play(game, cell) == TTT_OK);
    CHECK_EQUAL(ttt_move_parse(game, "b-", &cell), TTT_BAD_FORMAT);
    CHECK_TEXT(position_of(game), ".X../.O../.X..");
    ttt_game_free(game);
}

TEST(in_misere_the_side_that_makes_a_line_loses) {
    ttt_game *game = variant_after("misere", (ttt_rules){0}, "a1 a2 b1 b2 c1");
    char text[TTT_SGF_CAPACITY];
    ttt_record_to_sgf(game, NULL, text, sizeof text);
    CHECK_HAS(text, "RU[misere]RE[W+]");
    ttt_game_free(game);
}

TEST(in_ultimate_a_move_that_closes_the_board_it_points_to_frees_the_other_side) {
    ttt_game *game = variant_after("ultimate", (ttt_rules){0}, "d5 b5 f5 h5 e5");
    CHECK_EQUAL(ttt_game_group_winner(game, cell_named("d4")), TTT_X);
    CHECK_EQUAL(ttt_game_legal_moves(game, NULL), 81 - 9 - 2);
    ttt_game_free(game);
}

TEST(an_ultimate_position_keeps_its_last_move_in_text_and_in_a_record) {
    ttt_game *played = variant_after("ultimate", (ttt_rules){0}, "e5 d4");
    ttt_game *game = NULL;
    CHECK_HAS(position_of(played), "@d4");
    CHECK_EQUAL(ttt_position_parse_variant(position_of(played), ttt_game_variant(played), 0,
                                           TTT_FREESTYLE, TTT_EMPTY, &game, NULL),
                TTT_OK);
    CHECK_EQUAL(ttt_game_legal_moves(game, NULL), 9);
    check_record(game);
    ttt_game_free(game);
    ttt_game_free(played);
}

TEST(a_cube_has_all_its_lines_and_symmetries) {
    static const int LINES[] = {[3] = 49, 76, 109};
    for (int side = 3; side <= 5; side++) {
        ttt_game *game = variant_after("cube", (ttt_rules){side, side, 0}, "");
        ttt_cell line[TTT_MAX_SIDE];
        int cells_on_lines = 0;
        for (int index = 0; index < area_of(game->rules); index++)
            for (int i = 0; ttt_game_line_through(game, cell_at(game->rules, index), i, line); i++)
                cells_on_lines++;
        CHECK_EQUAL(cells_on_lines, LINES[side] * side);
        int symmetries = 0;
        while (game->kind.mirror(game->rules, symmetries, &(ttt_cell){0, 0}))
            symmetries++;
        CHECK_EQUAL(symmetries, side == 4 ? 192 : 48);
        ttt_game_free(game);
    }
}

TEST(the_plain_variant_is_one_group_needs_whole_cells_and_shows_every_line_that_won) {
    ttt_game *game = game_at("XXX/XOO/XOO", 3);
    ttt_cell cells[TTT_MAX_CELLS];
    CHECK_EQUAL(ttt_game_winning_line(game, cells), 5);
    CHECK_TEXT(ttt_cell_name(cells[3]).text, "a2");
    CHECK(ttt_game_group(game).rows == 3 && ttt_game_group(game).columns == 3);
    CHECK_EQUAL(ttt_move_parse(game, "b", cells), TTT_BAD_FORMAT);
    CHECK_EQUAL(ttt_game_variant(game), 0);
    CHECK(ttt_board_set_variant(&game->board, -1) == TTT_BAD_ARGUMENT && !ttt_variant_name(-1));
    ttt_game_free(game);
}
