#include "support/pty.h"

#include <string.h>

TEST(line_mode_prints_prompt_move_board_and_the_computers_move) {
    const outcome result = run("tictactoe -O first", "3 1\r\n  B3 \n3,3");
    CHECK_EQUAL(result.status, 0);
    CHECK_HAS(result.out,
              "X to move (cell, or row column): \n | | \n-+-+-\n | | \n-+-+-\nX| | \nO plays a1 "
              "(row 1, column 1)\nO| | \n");
    CHECK_TEXT(strstr(result.out, "X|X|X"), "X|X|X\nX wins.\n");
    CHECK_TEXT(run("ls -A", "").out, ".stderr\n.stdin\n.stdout\n"); /* no terminal, no autosave */
}

TEST(a_bad_line_gets_its_reason_and_changes_nothing) {
    const outcome result = run("{ printf 'b2\\nb2\\n4 1\\n\\nc1\\0\\n\\033[2J%%s\\n'; printf "
                               "'%020000d\\n' 1; } | tictactoe -O human",
                               "");
    CHECK_HAS(result.out, "b2 is already taken");
    CHECK_HAS(result.out, "off the board");
    CHECK_HAS(result.out, "'?[2J%s' is not a move");
    CHECK_EQUAL(occurrences(result.out, "is not a move"), 4);
    CHECK(occurrences(result.out, "-+-+-") == 4 && result.status == 0);
}

TEST(line_mode_knows_its_words) {
    const outcome result =
        run("tictactoe -O first",
            "undo\nb2\nundo\nredo\nredo\nc3\ntip\nanalysis\nreview\nHELP\nquit\nc1\n");
    CHECK_HAS(result.out, "no move to undo");
    CHECK_HAS(result.out, "no move to redo");
    CHECK_HAS(result.out,
              "Tip: c1 blocks O's two a1 b1 and makes a fork, to win at c2 or a3, and wins in 2.");
    CHECK_HAS(result.out, "a2 loss in 1\n");
    CHECK_HAS(result.out, "Move 4, b1, turned a draw into a loss.");
    CHECK_HAS(result.out, "save FILE");
    CHECK(!strstr(result.out, "O|O|X"));
}

TEST(a_wide_board_gets_labels_and_only_X_given_makes_O_human) {
    const char *out = output_of("tictactoe 2x5 -k 3 -X first");
    CHECK_HAS(out, "   a b c d e\n 1 X| | | | \n   -+-+-+-+-\n 2  | | | | \nO to move");
}

TEST(a_seed_and_a_node_limit_repeat_a_game_exactly) {
    const char *command =
        "tictactoe 9 -k 5 -X hard -O medium --nodes 2000 --seed %d | grep plays | cksum";
    const char *first = text_of("%s", output_of(text_of(command, 1)));
    CHECK_TEXT(output_of(text_of(command, 1)), first);
    CHECK(strcmp(output_of(text_of(command, 2)), first) != 0);
}

TEST(a_terminal_that_cannot_move_the_cursor_gets_line_mode) {
    const char *const ways[] = {"TERM=dumb exec tictactoe", "TERM=no-such-terminal exec tictactoe",
                                "unset TERM; exec tictactoe", "exec tictactoe --plain"};
    static pty terminal;
    for (int i = 0; i < COUNT(ways); i++) {
        pty_start(&terminal, 80, 24, ways[i]);
        pty_expect(&terminal, "X to move (cell, or row column): ");
        pty_type(&terminal, "\004");
        CHECK(pty_finish(&terminal) == 0 && !strchr(terminal.seen, '\033'));
        pty_close(&terminal);
    }
}
