/* Each rule, held to its definition. */
#include "support/games.h"

#include <string.h>

/* A 15x15 game with X to move, from rows drawn around the middle; * is the cell asked about. */
static ttt_game *drawn(ttt_rule rule, const char *picture, ttt_cell *asked) {
    ttt_board *board = NULL;
    CHECK(ttt_board_new_mnk(&board, 15, 15, 5) == TTT_OK &&
          ttt_board_set_rule(board, rule) == TTT_OK);
    const int left = picture[0] == '|' ? -1 : 3;
    for (ttt_cell at = {3, left}; *picture; picture++) {
        if (*picture == '*')
            *asked = at;
        if (strchr("XO", *picture))
            ttt_board_set(board, at.row, at.column, *picture);
        at = *picture == '/' ? (ttt_cell){at.row + 1, left} : (ttt_cell){at.row, at.column + 1};
    }
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_game_new_from(&game, board, TTT_X), TTT_OK);
    ttt_board_free(board);
    return game;
}

TEST(each_rule_lets_its_own_runs_win) {
    /* Who wins by X's move under freestyle, exact, renju, caro and caro-exact. */
    const char *const cases[][2] = {
        {"XX*XX", "XXXXX"},   {"XXX*XX", "X OX "},   {"OXX*XXO", "XXX  "}, {"OXX*XX.O", "XXXXX"},
        {"|XX*XXO", "XXXXX"}, {"OXXX*XXO", "X OX "}, {"XX*X.X", "     "}};
    for (int i = 0; i < COUNT(cases); i++)
        for (ttt_rule rule = TTT_FREESTYLE; ttt_rule_name(rule); rule++) {
            ttt_cell cell = {0, 0};
            ttt_game *game = drawn(rule, cases[i][0], &cell);
            CHECK_EQUAL(ttt_game_play(game, cell), TTT_OK);
            CHECK_EQUAL(ttt_game_winner(game), cases[i][1][rule]);
            ttt_game_undo(game);
            CHECK_EQUAL(ttt_game_state(game), TTT_CONTINUE);
            ttt_game_free(game);
        }
}

TEST(renju_judges_a_move_in_the_order_of_its_definition) {
    static const struct {
        const char *picture;
        ttt_foul foul;
    } CASES[] = {
        {"XXX*XX", TTT_OVERLINE},
        {"XXX*XX/...X/...X/...X/...X", TTT_NO_FOUL}, /* a five excuses it */
        {"X.X*X.X", TTT_DOUBLE_FOUR},
        {"XX.*X.XX", TTT_DOUBLE_FOUR},
        {"XXX.*.XXX", TTT_DOUBLE_FOUR},
        {"XXX*", TTT_NO_FOUL},
        {"OXXX*/....X/....X/....X", TTT_DOUBLE_FOUR},
        {"OXXX*/....X/....X", TTT_NO_FOUL},
        {"XX*/..X/..X", TTT_DOUBLE_THREE},
        {"XX.*/...X/...X", TTT_DOUBLE_THREE},
        {"OXX*/...X/...X", TTT_NO_FOUL},
        {"O.XX*.O/....X/....X", TTT_NO_FOUL},        /* no room for a straight four */
        {"X..XX*..X/.....X/.....X", TTT_NO_FOUL},    /* one end of either would make six */
        {"..X/..X/XX.*/..XX/..XX/..X", TTT_NO_FOUL}, /* the gap is an overline */
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        ttt_cell cell = {0, 0};
        ttt_game *game = drawn(TTT_RENJU, CASES[i].picture, &cell);
        if (ttt_game_foul(game, cell) != CASES[i].foul)
            FAIL("%s is foul %d", CASES[i].picture, ttt_game_foul(game, cell));
        CHECK_EQUAL(ttt_game_threat(game, TTT_X, cell, NULL) == TTT_THREAT_NONE,
                    CASES[i].foul != TTT_NO_FOUL);
        ttt_game_free(game);
    }
}

static const char *objection_to(const ttt_game *game, const char *move, const char *name) {
    ttt_problem why = {7, "stale"};
    const bool legal = ttt_game_is_legal(game, cell_named(move), name, &why);
    CHECK(legal == !why.text[0] && why.line == 0);
    CHECK_EQUAL(ttt_game_is_legal(game, cell_named(move), NULL, NULL), legal);
    return text_of("%s", why.text);
}

TEST(a_move_that_is_not_legal_has_its_reason) {
    ttt_cell cell = {0, 0};
    ttt_game *game = drawn(TTT_RENJU, "XX*/..X/..X/O", &cell);
    CHECK_EQUAL(ttt_game_legal_moves(game, NULL), ttt_game_empty_cells(game, NULL) - 1);
    CHECK_TEXT(objection_to(game, "a1", "a1"), "");
    CHECK_TEXT(objection_to(game, "f4", "f4"), "f4 is forbidden to X: it makes a double three.");
    CHECK_TEXT(objection_to(game, "d4", "d12"), "d12 is already taken by X: choose an empty cell.");
    CHECK_HAS(objection_to(game, "d7", NULL), "That cell is already taken by O");
    CHECK_TEXT(objection_to(game, "p1", "p1"),
               "That is off the board: rows are 1 to 15, and columns 1 to 15 (a to o).");
    CHECK(ttt_game_play(game, cell) == TTT_OK && ttt_game_winner(game) == TTT_O);
    CHECK_TEXT(objection_to(game, "a1", "a1"), "The game is over.");
    CHECK_EQUAL(ttt_game_legal_moves(game, NULL), 0);
    ttt_game_free(game);
}

TEST(a_foul_is_legal_only_when_nothing_else_is_left) {
    ttt_game *game = game_under(TTT_RENJU, (ttt_rules){1, 13, 5}, "a1 g1 b1 h1 c1 j1 e1 k1 f1 l1");
    CHECK_HAS(objection_to(game, "d1", "d1"), "six or more in a row");
    CHECK_EQUAL(ttt_opening_play(game, "i1 m1", NULL), TTT_OK);
    ttt_cell cells[TTT_MAX_CELLS];
    CHECK_EQUAL(ttt_game_legal_moves(game, cells), 1);
    CHECK_TEXT(ttt_cell_name(cells[0]).text, "d1");
    CHECK_TEXT(objection_to(game, "d1", "d1"), "");
    CHECK(ttt_game_play(game, cells[0]) == TTT_OK && ttt_game_winner(game) == TTT_O);
    ttt_game_free(game);
}

TEST(renju_leaves_O_free) {
    ttt_game *game =
        game_under(TTT_RENJU, (ttt_rules){15, 15, 5}, "a1 c8 c1 d8 e1 e8 g1 g8 i1 h8 k1");
    CHECK_EQUAL(ttt_game_foul(game, cell_named("f8")), TTT_NO_FOUL);
    ttt_game_play(game, cell_named("f8"));
    CHECK_EQUAL(ttt_game_winner(game), TTT_O);
    ttt_game_free(game);
}

TEST(a_rule_has_a_name_a_number_and_perhaps_only_one_K) {
    ttt_rule rule = TTT_FREESTYLE;
    CHECK(ttt_rule_parse("Standard", &rule) && rule == TTT_EXACT && !ttt_rule_parse("go", &rule));
    CHECK(ttt_rule_numbered(9, &rule) && rule == TTT_CARO_EXACT && !ttt_rule_numbered(2, &rule));
    CHECK(ttt_rule_number(TTT_RENJU) == 4 && ttt_rule_number((ttt_rule)99) == -1 &&
          !ttt_rule_name((ttt_rule)-1));
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_game_new_under(&game, (ttt_rules){9, 9, 4}, TTT_RENJU), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_game_new_under(&game, (ttt_rules){9, 9, 4}, (ttt_rule)99), TTT_BAD_ARGUMENT);
    CHECK(!game && ttt_rule_k(TTT_EXACT) == 0);
}
