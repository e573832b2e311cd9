/* Renju's pass, and the formats that have one. */
#include "support/games.h"

#include "app/storage/records.h"

#include <stdlib.h>
#include <string.h>

#define LIBRARY "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define READ(bytes) read_bytes(bytes, sizeof(bytes) - 1)

static const ttt_rules CLUB = {15, 15, 5};
static ttt_problem warning;

/* What a record is saved as, from the end of its header. */
static const char *read_bytes(const char *bytes, size_t count) {
    record found;
    CHECK_EQUAL(record_parse(bytes, count, NULL, &found, NULL), TTT_OK);
    char *text = record_text(found.tree);
    const char *moves = text_of("%s", strstr(text, "KR[5]") + strlen("KR[5]"));
    warning = found.warning;
    free(text);
    ttt_tree_free(found.tree);
    return moves;
}

TEST(only_renju_has_a_pass_and_two_in_a_row_draw) {
    ttt_game *game = game_after(CLUB, "h8");
    CHECK_EQUAL(ttt_game_play(game, ttt_pass()), TTT_ILLEGAL_MOVE);
    ttt_game_free(game);
    game = game_under(TTT_RENJU, CLUB, "h8");
    CHECK(ttt_game_is_legal(game, ttt_pass(), NULL, NULL));
    CHECK_EQUAL(ttt_game_play(game, ttt_pass()), TTT_OK);
    CHECK(ttt_game_turn(game) == TTT_X && ttt_game_legal_moves(game, NULL) == 224);
    CHECK_EQUAL(ttt_game_play(game, ttt_pass()), TTT_OK);
    CHECK_EQUAL(ttt_game_state(game), TTT_DRAW);
    ttt_game_undo(game);
    CHECK(ttt_game_play(game, cell_named("a1")) == TTT_OK &&
          ttt_game_play(game, ttt_pass()) == TTT_OK);
    CHECK_EQUAL(ttt_game_state(game), TTT_CONTINUE);
    ttt_game_free(game);
}

TEST(passes_cannot_make_a_game_longer_than_its_room) {
    ttt_game *game = game_under(TTT_RENJU, (ttt_rules){26, 26, 5}, "");
    ttt_game_play(game, ttt_pass());
    /* Pairs of marks, shifted by a pair in each row, make no line. */
    for (int found[2] = {0, 0}; ttt_game_state(game) == TTT_CONTINUE;) {
        const int side = ttt_game_turn(game) == TTT_O;
        int *at = &found[side];
        while ((*at % 26 / 2 + *at / 26) % 2 != side)
            ++*at;
        const ttt_cell cell = {*at / 26, *at % 26};
        CHECK_EQUAL(ttt_game_play(game, cell), TTT_OK);
        ++*at;
    }
    CHECK(ttt_game_ply(game) == TTT_MAX_CELLS && ttt_game_state(game) == TTT_DRAW);
    ttt_game_free(game);
}

TEST(the_functions_of_release_1_1_0_give_and_take_no_pass) {
    static const char SGF[] = "(;RU[renju];B[hh];W[];B[aa])";
    ttt_record old;
    CHECK_EQUAL(ttt_record_parse(SGF, strlen(SGF), (ttt_record_choice){0}, &old, NULL), TTT_OK);
    CHECK(ttt_game_length(old.game) == 1 && strstr(old.warning.text, "move 2 is a pass"));
    ttt_cell cells[TTT_MAX_CELLS];
    CHECK_EQUAL(ttt_cell_parse("pass", cells), TTT_BAD_FORMAT);
    CHECK_EQUAL(ttt_moves_parse("h8 pass", cells, &(int){0}, NULL), TTT_BAD_FORMAT);
    CHECK_EQUAL(ttt_opening_play(old.game, "pass", NULL), TTT_BAD_FORMAT);
    CHECK_EQUAL(ttt_cell_parse("0 -1234567889", cells), TTT_OK);
    CHECK_EQUAL(ttt_game_play(old.game, cells[0]), TTT_OUT_OF_BOUNDS);
    CHECK_EQUAL(ttt_game_play(old.game, (ttt_cell){-1, -1}), TTT_OUT_OF_BOUNDS);
    ttt_game_free(old.game);
}

TEST(after_a_pass_nobody_is_lost_and_every_level_and_the_coach_go_on) {
    ttt_game *game = game_under(TTT_RENJU, CLUB, "h8 a1 i8 a3 j8 a5 k8 o1");
    const ttt_request request = {.nodes = 2000};
    ttt_coach *coach = NULL;
    ttt_report report;
    CHECK(ttt_game_play(game, ttt_pass()) == TTT_OK && ttt_coach_new(&coach) == TTT_OK);
    CHECK_EQUAL(ttt_solve(ttt_coach_solver(coach), game, &request, &report), TTT_OK);
    CHECK(report.verdict == TTT_VERDICT_DRAW && ttt_is_pass(report.move));
    for (int level = 1; level <= TTT_LEVELS; level++) {
        ttt_strategy player;
        CHECK_EQUAL(ttt_strategy_level(&player, level), TTT_OK);
        CHECK_EQUAL(ttt_strategy_choose(&player, game, &request, &report), TTT_OK);
        ttt_strategy_free(&player);
    }
    CHECK(ttt_is_pass(report.move));
    ttt_game_play(game, cell_named("g8"));
    CHECK_EQUAL(ttt_coach_grade(coach, game, &request, 8), TTT_OK);
    CHECK(ttt_coach_graded(coach, 8)->grade == TTT_BLUNDER);
    CHECK(ttt_coach_graded(coach, 9)->grade == TTT_BLUNDER &&
          ttt_is_pass(ttt_coach_graded(coach, 9)->best.moves[0]));
    ttt_coach_free(coach);
    ttt_game_free(game);
}

TEST(a_pass_is_read_and_written_in_every_format_that_has_one) {
    CHECK_TEXT(READ("(;RU[renju]UN[][bb];B[hh];W[tt];B[aa])"),
               "RU[renju]\nUN[][bb]\n;B[hh];W[];B[aa])\n");
    CHECK_TEXT(READ("\x04\x70\xf0\x00\xf0"), "RU[renju]\n;B[hh];W[];B[aa];W[])\n");
    CHECK_TEXT(READ("(;B[hh];W[];B[aa])"), "\n;B[hh])\n");
    CHECK_HAS(warning.text, "move 2 is a pass, which only renju allows");
}

TEST(a_library_has_its_branches_comments_marks_and_labels) {
    CHECK_TEXT(READ(LIBRARY "\x00\x08"
                            "root\x00\x00"
                            "\x78\x18"
                            "one\x08two\r\ncaf\xe9\x00"
                            "\x69\x81\x00\x01"
                            "A]\x00\x00"
                            "\x00\x00"
                            "\x7b\x40"
                            "\x67\x61\x00\x01"
                            "ol\xe4\x00"
                            "B\x00"),
               "RU[renju]C[root]\n;B[hh]C[one\ntwo\ncafé]TR[hh]LB[ig:A\\]][gg:B]\n"
               "(;W[ig];B[];W[kh])\n(;W[gg]C[old]))\n");
    CHECK_TEXT(warning.text, "");
    CHECK_TEXT(READ(LIBRARY "\x78\xc0\x01\x40\n"), "RU[renju]\n(;B[hh])\n(;B[aa]))\n");
    CHECK_TEXT(warning.text, "");
}

TEST(a_damaged_library_names_the_cause_and_keeps_what_came_before) {
    CHECK_TEXT(READ(LIBRARY "\x78\x00\x79\x08"
                            "cut"),
               "RU[renju]\n;B[hh])\n");
    CHECK_HAS(warning.text, "at byte 22 the library is cut short");
    CHECK_TEXT(READ(LIBRARY "\x78\x00\x78\x80\x01\x40\x02\x40"), "RU[renju]\nUN[ba]\n;B[hh])\n");
    CHECK_HAS(warning.text, "move 2 (h8) is on an occupied cell");
    READ(LIBRARY "\x78\x40\x79\x40");
    CHECK_HAS(warning.text, "goes on after its last branch");
    ttt_problem problem;
    CHECK_EQUAL(record_parse(LIBRARY, 12, NULL, &(record){0}, &problem), TTT_BAD_FORMAT);
    CHECK_HAS(problem.text, "header");
}
