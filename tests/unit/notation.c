#include "support/games.h"

#include <string.h>

TEST(a_move_is_read_as_people_type_it) {
    const char *const good[] = {"c2", "C2", "2 3", "2,3", " 2 , 3 \r\n", "\tc2 ", "02 03"};
    for (int i = 0; i < COUNT(good); i++)
        CHECK_TEXT(ttt_cell_name(cell_named(good[i])).text, "c2");
    const char *const bad[] = {"",    "c",     "23",  "2",  "2 3 4", "c2x",
                               "cc2", "2.5 3", "2-3", "%s", "\xff"};
    ttt_cell cell;
    for (int i = 0; i < COUNT(bad); i++)
        if (ttt_cell_parse(bad[i], &cell) != TTT_BAD_FORMAT)
            FAIL("'%s' was taken for a move", bad[i]);
    CHECK_TEXT(ttt_cell_name(cell_named("4294967297 1")).text, "?");
    CHECK_TEXT(ttt_cell_name((ttt_cell){25, 25}).text, "z26");
    CHECK_TEXT(ttt_cell_name((ttt_cell){0, 8}).text, "i1");
}

TEST(a_position_that_no_game_reaches_is_refused_with_the_reason) {
    static const struct {
        const char *text;
        int k;
        const char *cause;
    } CASES[] = {
        {"", 0, "1 to 26"},
        {"XO./..", 0, "row 2"},
        {"X?./.../...", 0, "'?'"},
        {"X\033./...", 0, "X, O"},
        {"XX./.../...", 0, "2 X"},
        {"O../.../...", 0, "1 O"},
        {"XXX/OOO/...", 0, "both"},
        {"XXX/OO./O..", 0, "after"},
        {"OOO/XX./XX.", 0, "after"},
        {"XXX.XXX/OO.OO../O......", 3, "after"},
        {"...........................", 0, "26"},
        {"././././././././././././././././././././././././././.", 0, "26"},
        {".../.../...", 4, "1 to 3"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        ttt_game *game = NULL;
        ttt_problem problem;
        CHECK(ttt_position_parse(CASES[i].text, CASES[i].k, &game, &problem) != TTT_OK && !game);
        CHECK_HAS(problem.text, CASES[i].cause);
    }
}

TEST(every_position_of_a_random_game_is_read_back) {
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        const ttt_rules rules = random_rules(&seed, 9, 5);
        ttt_game *game = game_after(rules, "");
        play_at_random(game, random_between(&seed, 0, rules.rows * rules.columns), &seed);
        ttt_game *read = game_at(position_of(game), rules.k);
        CHECK_TEXT(position_of(read), position_of(game));
        CHECK(ttt_game_turn(read) == ttt_game_turn(game) &&
              ttt_game_state(read) == ttt_game_state(game));
        ttt_game_free(read);
        ttt_game_free(game);
    }
}

TEST(an_opening_is_offsets_or_names) {
    ttt_game *game = game_after((ttt_rules){3, 5, 3}, "-2,1, 0,0, 2,-1\r\n");
    CHECK_TEXT(position_of(game), "....X/..O../X....");
    ttt_problem problem;
    CHECK_EQUAL(ttt_opening_play(game, "a1b1a1", &problem), TTT_BAD_FORMAT);
    CHECK_TEXT(problem.text, "move 3: the cell is taken");
    CHECK_EQUAL(ttt_opening_play(game, "7", &problem), TTT_BAD_FORMAT);
    CHECK_HAS(problem.text, "move 1 is neither");
    ttt_game_free(game);
}

TEST(printable_text_keeps_UTF8_and_loses_control_characters) {
    char text[32];
    const char *plain = "Zo\xc3\xab \xe4\xba\x94 \xf0\x9f\x98\x80";
    CHECK(ttt_printable(text, sizeof text, plain, strlen(plain)));
    CHECK_TEXT(text, plain);
    const char *hostile = "\033[2J\xc2\x9b\x9b\xc0\xaf\xe4\xba";
    CHECK(!ttt_printable(text, sizeof text, hostile, strlen(hostile)));
    CHECK_EQUAL(strspn(text, "?[2J"), strlen(text));
    CHECK(!ttt_printable(text, sizeof text, "\xc3\033", 2));
    CHECK_TEXT(text, "??");
    CHECK(!ttt_printable(NULL, 0, "a", 1));
    CHECK(!ttt_printable(text, 4, plain, strlen(plain)));
    CHECK_TEXT(text, "Zo");
}
