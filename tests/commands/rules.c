/* The clubs' rules and swap2, from the command line. */
#include "support/shell.h"

#include <string.h>

#define DOUBLE_THREE "--moves 'g8 a1 i8 c1 h7 e1 h9 g1'"

TEST(show_names_the_rule_and_the_forbidden_cells) {
    CHECK_HAS(output_of("tictactoe show --rule renju " DOUBLE_THREE),
              "rule: renju\nforbidden: h8\n");
    CHECK_HAS(output_of("tictactoe show --rule renju"), "forbidden: none\n");
    CHECK_HAS(output_of("tictactoe show --rule standard 1x9 -k 3 --moves 'a1 g1 b1 i1 d1 f1 c1'"),
              "status: O to move\nrule: exact\n");
    expect_error("tictactoe show --rule caro -k 4", 2, "5");
    expect_error("tictactoe show --rule pente", 2, "renju");
    expect_error("tictactoe --opening swap2", 2, "swap2");
}

TEST(a_person_is_stopped_at_a_forbidden_move_and_a_saved_game_keeps_its_rule) {
    const outcome result =
        run("tictactoe --rule renju -O human --save game.sgf " DOUBLE_THREE, "h8\nh10\n");
    CHECK_HAS(result.out, "h8 is forbidden");
    CHECK_HAS(result.out, "double three");
    CHECK_HAS(output_of("tictactoe show --load game.sgf"), "moves: 9\n");
    CHECK_HAS(output_of("tictactoe show --load game.sgf"), "rule: renju\n");
    CHECK_HAS(output_of("tictactoe show --load game.sgf --rule exact"), "rule: exact\n");
}

TEST(no_level_plays_a_forbidden_move) {
    for (int level = 1; level <= 10; level++) {
        output_of(text_of("rm -f g; tictactoe match level%d level3 9 --rule renju --games 4 "
                          "--nodes 500 --seed 1 --save g",
                          level));
        CHECK(!strstr(file_text("g"), "+F"));
        CHECK_TEXT(output_of("for n in 1 2 3 4; do tictactoe --load g --game $n; done | grep 'is "
                             "forbidden' || true"),
                   "");
    }
}

TEST(swap2_is_played_by_people_by_levels_and_by_engines) {
    const outcome people =
        run("tictactoe --gomoku --opening swap2 -X human:Ann -O human:Bo --save g.sgf",
            "h8\nh9\ni9\ntwo-more\na1\na2\ntake-o\nc3\n");
    CHECK_HAS(people.out, "Bo places two more marks.");
    CHECK_HAS(people.out, "Ann takes O.");
    CHECK_HAS(file_text("g.sgf"), "PB[Bo]PW[Ann]");
    CHECK_HAS(run("tictactoe --gomoku --opening swap2 --nodes 2000", "h8\na1\ni9\n").out,
              "hard takes X.");
    const char *out = output_of("tictactoe match level3 engine:pbrain-tictactoe 11 -k 5 --opening "
                                "swap2 --time 5 --grace 30000 --jobs 2");
    CHECK(strstr(out, "result: ") && !strstr(out, "forfeit"));
}

TEST(our_engine_is_told_the_rule_and_keeps_to_it) {
    const char *const rules[] = {"exact", "renju", "caro", "caro-exact"};
    for (int i = 0; i < COUNT(rules); i++) {
        const char *out = output_of(text_of("tictactoe match level1 engine:pbrain-tictactoe 11 -k "
                                            "5 --rule %s --time 5 --grace 30000 --jobs 2",
                                            rules[i]));
        CHECK(strstr(out, "result: ") && !strstr(out, "forfeit"));
    }
}
