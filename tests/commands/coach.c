/* analyse, review and puzzle, as scripts see them. */
#include "support/pty.h"

#include <string.h>

static const char LOST[] =
    "(;SZ[15];B[hh];W[ii];B[ih];W[gh];B[jh];W[hi];B[gi];W[ji];B[aa];W[ki];B[li];W[ij];B[ab];W[jk])";

TEST(analyse_prints_the_chance_its_basis_and_the_lines) {
    CHECK_HAS(output_of("tictactoe analyse --moves 'a1 b1'"),
              "chance: 100\nbasis: proof\nline: 100 ");
    CHECK_HAS(output_of("tictactoe analyze --moves a1 --lines 2"),
              "chance: 50\nbasis: proof\nline: 50 b2 ");
    CHECK_TEXT(output_of("tictactoe analyse --position XXX/OO./..."),
               "chance: 100\nbasis: proof\n");
    const char *out = output_of("tictactoe analyse --gomoku --moves h8i9 --nodes 20000 --lines 5");
    CHECK(strstr(out, "basis: estimate\n") && occurrences(out, "line: ") == 5);
}

TEST(review_grades_each_move_as_a_table_or_as_SGF) {
    write_file("game.sgf", "(;SZ[3]C[ours];B[aa];W[ba];B[bb])");
    const char *table = output_of("tictactoe review game.sgf --format tsv");
    CHECK_HAS(table, "number\tside\tcell\tjudgement\tbefore\tafter\tgrade\tbetter\tline\n1\tX\ta1\t"
                     "ok\t50\t50\tgood\t-\t-\n"
                     "2\tO\tb1\tmistake\t50\t0\tblunder\tb2\t");
    output_of("tictactoe review game.sgf --format sgf >graded.sgf");
    CHECK(strstr(file_text("graded.sgf"), "BM[2]") && strstr(file_text("graded.sgf"), "(;W[bb]") &&
          strstr(file_text("graded.sgf"), "ours"));
    CHECK_TEXT(output_of("tictactoe show --load graded.sgf --format moves"), "a1 b1 b2\n");
}

TEST(a_review_of_its_own_SGF_changes_nothing_and_a_persons_marks_stay) {
    const char *const games[] = {
        "(;SZ[3];B[aa]TE[1]C[mine];W[ba]TE[1];C[later];B[cc]BM[1];W[ab]IT[])", LOST};
    for (int i = 0; i < COUNT(games); i++) {
        write_file("game.sgf", games[i]);
        output_of("tictactoe review game.sgf --format sgf --nodes 2000 >once.sgf");
        CHECK_TEXT(output_of("tictactoe review once.sgf --format sgf --nodes 500"),
                   file_text("once.sgf"));
    }
    write_file("game.sgf", games[0]);
    const char *out = output_of("tictactoe review game.sgf --format sgf");
    CHECK(strstr(out, "C[mine\ngood: Move 1, ") && strstr(out, "C[blunder: Move 2, ") &&
          strstr(out, "]TE[1];C[later]"));
    CHECK(occurrences(out, "TE[1]") == 2 && occurrences(out, "BM[") == 1 && !strstr(out, "DO["));
}

TEST(on_a_terminal_a_review_says_what_was_overlooked) {
    static pty terminal;
    write_file("lost.sgf", "(;SZ[15];B[hh];W[ii];B[ih];W[gh];B[hi];W[hj];B[jg];W[gj];B[kf];W[le];B["
                           "aa];W[ij];B[ab];W[fj])");
    pty_start(&terminal, 80, 24, "exec tictactoe review lost.sgf --nodes 2000");
    CHECK_EQUAL(pty_finish(&terminal), 0);
    CHECK(strstr(terminal.seen, " s so far; Ctrl-C stops") && !strchr(terminal.seen, '?'));
    CHECK_HAS(terminal.seen, "X: Move 11, a1, ");
    CHECK_HAS(terminal.seen, "lets O play i10, which makes an open three g10 h10 i10.");
    CHECK_HAS(terminal.seen, "What was better: ");
    write_file("lost.sgf", LOST);
    CHECK_HAS(output_of("tictactoe review lost.sgf --nodes 20000 --format tsv"), "\n9\tX\ta1\t");
}

TEST(on_a_terminal_the_search_for_a_puzzle_is_announced) {
    static pty terminal;
    pty_start(&terminal, 80, 24, "exec tictactoe puzzle --plain --seed 1");
    pty_expect(&terminal, "Looking for a puzzle...");
    pty_expect(&terminal, " to win in 2.");
    pty_type(&terminal, "quit\n");
    CHECK_EQUAL(pty_finish(&terminal), 0);
}

TEST(a_puzzle_repeats_with_its_seed_and_a_board_without_one_says_so) {
    const char *command =
        "tictactoe puzzle 6 -k 4 --win-in 3 --seed 4 --nodes 9000000 --format sgf";
    const char *first = text_of("%s", output_of(command));
    CHECK_TEXT(output_of(command), first);
    CHECK_HAS(output_of(text_of("%s | tictactoe solve --all --load -", command)), " win in 3\n");
    CHECK_HAS(output_of("tictactoe puzzle --seed 1"), " to win in 2.");
    expect_error("tictactoe puzzle --win-in 5", 1, "5");
    expect_error("tictactoe puzzle 1x9 -k 9", 1, "win");
    expect_error("tictactoe puzzle --win-in 1", 2, "2");
}
