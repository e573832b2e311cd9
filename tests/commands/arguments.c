#include "support/shell.h"

#include <ttt/status.h>

TEST(a_wrong_argument_gets_one_line_with_the_cause_and_exit_2) {
    const char *const cases[][2] = {
        {"0", "1 to 26"},
        {"27", "1 to 26"},
        {"-3", "1 to 26"},
        {"4x", "4x6"},
        {"4x5x6", "4x6"},
        {"0x10", "4x6"},
        {"''", "size"},
        {"4 5", "two sizes"},
        {"99999999999999999999999", "1 to 26"},
        {"banana", "show, solve"},
        {"--banana", "--help"},
        {"-k", "needs a value"},
        {"-k 0", "1 to"},
        {"4 -k 5", "1 to 4"},
        {"--gomoku 3", "1 to 3"},
        {"--gomoku=1", "takes no value"},
        {"--time -1", "whole number"},
        {"--time 1e3", "whole number"},
        {"--time 2147483648", "whole number"},
        {"--seed 18446744073709551616", "whole number"},
        {"--nodes 0", "from 1"},
        {"-X robot", "medium"},
        {"-O engine:", "command"},
        {"-O 'engine:\"open'", "quote"},
        {"--position XX./.../...", "2 X"},
        {"4 --position .../.../...", "contradicts"},
        {"--position . --resume", "only one"},
        {"--game 2", "--load"},
        {"--load -", "needs a file"},
        {"--all", "does not take"},
        {"show --format png", "text, sgf, moves or svg"},
        {"show 3 easy", "unexpected"},
        {"review", "FILE"},
        {"match hard", "two computer"},
        {"match hard human", "two computer"},
        {"match easy easy --games 0", "from 1"},
        {"match easy easy --position XXX/OO./...", "over"},
        {"engine 15", "does not take"},
        {"'%s%n\033[2J\nx'", "'%s%n?[2J?x'"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_error(text_of("tictactoe %s", cases[i][0]), 2, cases[i][1]);
}

TEST(size_and_options_come_in_any_order_and_form) {
    const char *const same[] = {"show 4x6 -k 3", "-k3 show 4X6", "show --win=3 --size 04x6",
                                "show --gomoku -s4x6 --win 3", "show -k 3 -- 4x6"};
    for (int i = 0; i < COUNT(same); i++)
        CHECK_HAS(output_of(text_of("tictactoe %s", same[i])), "size: 4x6\nk: 3\n");
    CHECK_HAS(output_of("tictactoe show --gomoku"), "size: 15x15\nk: 5\n");
    CHECK_HAS(output_of("tictactoe show 1x7"), "k: 7\n");
    CHECK_HAS(output_of("tictactoe show 010"), "size: 10x10\n");
}

TEST(help_and_version_go_to_stdout) {
    CHECK_TEXT(output_of("tictactoe --version"), "tictactoe " TTT_VERSION "\n");
    const char *const commands[] = {"",      "show", "solve", "analyse", "review", "puzzle",
                                    "games", "host", "join",  "match",   "engine", "verify"};
    CHECK(occurrences(output_of("tictactoe --help"), "\n") < 24);
    CHECK_TEXT(output_of("tictactoe --help | awk 'length > 80'"), "");
    CHECK_TEXT(output_of("tictactoe --help-all | awk 'length > 80'"), "");
    for (int i = 0; i < COUNT(commands); i++) {
        CHECK_HAS(output_of(text_of("tictactoe %s --help", commands[i])),
                  text_of("Usage: tictactoe %s", commands[i]));
        CHECK_HAS(output_of(text_of("tictactoe -h %s", commands[i])),
                  text_of("Usage: tictactoe %s", commands[i]));
    }
}

TEST(output_that_cannot_be_written_is_an_error) {
    expect_error("tictactoe show 1</dev/null", 1, "cannot write");
}
