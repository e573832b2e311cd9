/* The coach's reasons and grades as scripts and listeners get them. */
#include "support/pty.h"

#include <string.h>

static const char FOUR_CORNERS[] =
    "(;SZ[15]PB[hard]PW[Ann];B[hh];W[aa];B[ih];W[ao];B[jh];W[oa];B[kh];W[oo];B[lh])";

TEST(analyse_names_the_threat_and_the_reason) {
    CHECK_HAS(output_of("tictactoe analyse gomoku --nodes 5000 --moves 'h8 f5 i8 f6 a1 f8 b1 f9'"),
              "\nthreat: f7\nreason: blocks O's four f5 f6 f8 f9\n");
    CHECK_HAS(output_of("tictactoe analyse gomoku --time 0 --moves 'h8 h9 i8 g10 j8'"),
              "\nthreat: g8 k8\n");
    CHECK_HAS(output_of("tictactoe analyse gomoku --nodes 5000 --moves 'h8 a1 i8 a15 j8 o1 k8'"),
              "\nthreat: g8 l8\nreason: blocks X's four h8 i8 j8 k8\n");
    CHECK_HAS(run("tictactoe -O human", "a1 b2 b1\nanalyse\n").out, "\nthreat: c1\nreason: blocks");
    CHECK_HAS(output_of("tictactoe analyse --moves 'a1 b2'"), "\nthreat: none\nreason: ");
    CHECK_HAS(output_of("tictactoe analyse --moves 'a1 b2 a2' --rows-from bottom"),
              "\nthreat: a3\nreason: blocks X's two a2 a1");
}

TEST(a_move_that_hastens_a_loss_or_wastes_a_small_chance_is_not_good) {
    write_file("game.sgf", FOUR_CORNERS);
    const char *row =
        strstr(output_of("tictactoe review game.sgf --nodes 5000 --format tsv"), "\n2\t");
    CHECK(row && strstr(row, "\tdoubtful\t") < strstr(row, "\n3\t"));
    CHECK(strstr(strstr(row, "\n6\t"), "\tdoubtful\t") < strstr(row, "\n7\t"));
    const char *spoken = "tictactoe game.sgf --spoken -X hard -O human --nodes 5000 --seed 1";
    const char *heard = run(spoken, "review\nmistake\nmistake\n").out;
    CHECK_HAS(heard, "hastened the end. That doubtful move lets X play ");
    CHECK_HAS(heard, ", which makes an open four ");
    CHECK_TEXT(run(spoken, "review\nmistake\nmistake\n").out, heard); /* no clock has a say */
    CHECK_HAS(row = output_of("tictactoe review game.sgf --nodes 5000 --format tsv"),
              "\n8\tO\to15\tok\t0\t0\tgood\t"); /* an open four cannot be blocked */
    write_file("game.sgf", "(;SZ[3];B[aa];W[ba];B[bb];W[ca];B[cc])");
    CHECK_HAS(output_of("tictactoe review game.sgf --format tsv"),
              "\n4\tO\tc1\tok\t0\t0\tdoubtful\tc3\tc3\n");
}

TEST(a_review_agrees_with_its_own_proofs) {
    const char *out = run("tictactoe gravity --spoken -O human --nodes 5000 "
                          "--moves 'd6 d5 d4 d3 c6 e6 b6 c5 c4'",
                          "review\nstart\nforward\nforward\n")
                          .out;
    CHECK_HAS(out, "Move 1, d6, kept the win.");
    CHECK_HAS(out, "Move 2, d5, came too late to matter.");
    out = run("tictactoe --spoken -O human --moves 'a1 c1 a2 c3 c2'", "review\nend\nbetter\n").out;
    CHECK_HAS(out, "Move 5, c2, passed over a win at once, at a3.");
    CHECK_HAS(out, "Better was a3, which wins with the line a1 a2 a3. ");
}

TEST(a_bad_move_is_told_what_it_led_to) {
    write_file("puzzle.sgf", "(;SZ[3];B[bb];W[ba];B[cc];W[aa])");
    CHECK_HAS(run("tictactoe puzzle --load puzzle.sgf", "a2\n").out, "O replies c1, and wins.");
    CHECK_HAS(run("tictactoe ultimate --spoken -O human --nodes 5000 "
                  "--moves 'e5 e4 e1 e2 f5 g4 b2 f4 g3 c7 i1 i2 h5'",
                  "review\nend\n")
                  .out,
              "sends O to a board where d4 takes its small board with d4 e4 f4.");
}

TEST(a_review_starts_with_the_persons_own_worst_move) {
    const char *out =
        run("tictactoe --spoken -X human -O first --moves 'a1 b1 c1 b2 a2 c2'", "review\nmistake\n")
            .out;
    CHECK_HAS(out, "\nMove 5, a2, turned a draw into a loss. That blunder lets O play b3, which "
                   "wins with the line b1 b2 b3. Better was b3.\nThere is 1 more");
    CHECK_HAS(out, "\nReview, O to move (mistake, back, retry, or close): ");
    CHECK(strstr(out, "\nMove 3, c1, ") && !strstr(out, "Move 2, ") && !strstr(out, "Move 6, "));
    CHECK_HAS(run("tictactoe --spoken -O first", "b2\nc1\na3\nreview\n").out,
              "No move of yours gave much away. Move 4, b1, ");
}

TEST(a_listener_is_told_of_threats_and_can_ask_what_is_where) {
    const char *out =
        run("tictactoe --spoken -O first",
            "b2\nc3\nthreats\nlast\nnear c1\nnear d9\nboard\nrepeat\nrepeat\nc1\na2\n")
            .out;
    CHECK_HAS(out, "O plays b1 (row 1, column 2)\nO threatens to win at c1.\n");
    CHECK_HAS(out, "O threatens c1, which wins with the line a1 b1 c1.\n");
    CHECK_HAS(out, "The last move was O b1.\n");
    CHECK_HAS(out, "c1 is empty. Across, a1 to c1: O at a1, O at b1. Down, c1 to c3: X at c3. "
                   "Falling diagonal, no other cell. Rising diagonal, a3 to c1: X at b2.\n");
    CHECK_HAS(out, "Give a cell from a1 to c3");
    CHECK_EQUAL(occurrences(out, "Row 3: X at c3.\nEmpty: c1, a2, c2, a3, b3.\n"), 3);
    CHECK_HAS(run("tictactoe --spoken -O first", "b2\nc1\na3\n").out,
              "The line: c1 b2 a3.\nX wins.\n");
    CHECK_HAS(run("tictactoe --spoken", "threats\n").out, "No winning threat by O is found.\n");
}

TEST(going_back_to_the_game_is_not_announced_as_new_moves) {
    const char *out =
        run("tictactoe --spoken -O human --moves 'a1 b1 b2 c3'", "start\nplay\nend\nplay\n"
                                                                 "review\nmistake\nclose\n")
            .out;
    CHECK(strstr(out, "The game stands at move 4: O c3.") && !strstr(out, " plays "));
}

TEST(help_starts_with_ten_words_and_defines_the_terms_of_the_game) {
    const char *out = output_of("echo help | tictactoe | sed '/^Those/q' | grep '^  [a-z]'");
    CHECK(occurrences(out, "\n") == 10 && strstr(out, "  threats ") && strstr(out, "  quit "));
    const char *const terms[][2] = {
        {"3", "X * X      Fork: "},  {"gomoku", ".XXX*.     Open three: "},
        {"renju", "Foul: "},         {"gravity", "Odd row"},
        {"ultimate", "Free move: "}, {"misere", "Safe cell: "}};
    for (int i = 0; i < COUNT(terms); i++)
        CHECK_HAS(run(text_of("tictactoe %s", terms[i][0]), "help terms\n").out, terms[i][1]);
    CHECK(!strstr(run("tictactoe", "help terms\n").out, "Open three"));
}

TEST(spoken_can_be_a_setting_and_a_flag_wins_over_it) {
    static pty terminal;
    output_of("mkdir -p .config/tictactoe; echo 'spoken = yes' >.config/tictactoe/config");
    const char *const ways[] = {"exec tictactoe", "exec tictactoe --plain"};
    for (int i = 0; i < COUNT(ways); i++) {
        pty_start(&terminal, 80, 24, ways[i]);
        pty_type(&terminal, "board\nquit\n");
        CHECK_EQUAL(pty_finish(&terminal), 0);
        CHECK_HAS(terminal.seen, i == 0 ? "3 rows by 3 columns, all empty." : "-+-+-");
        pty_close(&terminal);
    }
}
