/* learn, and puzzles of a kind or from a file, as scripts and listeners meet them. */
#include "support/shell.h"

#include <string.h>

TEST(the_list_of_lessons_starts_each_line_with_a_name) {
    const char *list = output_of("tictactoe learn --list");
    CHECK(occurrences(list, "\n") >= 24 && strncmp(list, "three ", strlen("three ")) == 0);
    CHECK_HAS(run("tictactoe learn", "nonsense\n2\n").out, "Block the line, 1 of 3: ");
    CHECK_HAS(run("tictactoe learn", "\n").out, "Three in a row, 1 of 3: ");
    CHECK_HAS(run("tictactoe", "learn\nlearn gravity\nd\n").out, "Right! Four up");
}

TEST(a_lesson_is_played_through_a_pipe_and_as_a_file_is_the_same) {
    const char *moves = "a3\nundo\nc1\nc3\nc3\n";
    const char *built_in = text_of("%s", run("tictactoe learn three", moves).out);
    CHECK_HAS(built_in, "O plays c2 (row 2, column 3)\n");
    CHECK_HAS(built_in, "Not that one. O got three in a row first.");
    CHECK_HAS(built_in, "Lesson over! Three on a slant");
    write_file("built-in", built_in);
    write_file("moves", moves);
    output_of("tictactoe learn three --format sgf >mine.sgf; sed 's/(next, learn/(learn/' built-in "
              ">wanted; tictactoe learn mine.sgf <moves | cmp - wanted");
}

TEST(a_spoken_lesson_draws_nothing_and_names_cells_as_the_listener_counts_them) {
    const char *out = run("tictactoe learn fork --spoken --rows-from bottom", "a1\na2\n").out;
    CHECK_HAS(out, "You are X: play a1.");
    CHECK_HAS(out, "Right so far. You threatened c3 and a2.");
    CHECK_HAS(out, "Make a fork, 2 of 3: ");
    CHECK(!strstr(out, "-+-"));
}

TEST(a_teachers_words_stay_text) {
    write_file("a.sgf", "(;SZ[3]GN[%n \\] %s]C[\033[2J%n%s];B[bb])");
    const char *out = run("tictactoe learn a.sgf", "").out;
    CHECK_HAS(out, "%n ] %s, 1 of 1: ");
    CHECK_HAS(out, "[2J%n%s\n");
    CHECK(!strchr(out, '\033') && !strchr(output_of("tictactoe learn a.sgf --format sgf"), '\033'));
}

TEST(a_faulty_lesson_is_refused_with_its_fault) {
    const char *const faults[][2] = {
        {"(;SZ[3];B[bb])", "step 2 has no comment"},
        {"(;SZ[3];B[bb]C[Well?])", "step 2 has no move after"},
        {"(;SZ[3]C[Go.](;B[bb])(;B[aa];W[aa]))", "line 2: in a variation, move 2 (a1) is on an"},
        {"(;SZ[3]C[Go.];B[bb]", "game 2 is broken"}};
    for (int i = 0; i < COUNT(faults); i++) {
        write_file("bad.sgf", text_of("(;SZ[3]C[Go.];B[bb])\n%s", faults[i][0]));
        expect_error("tictactoe learn bad.sgf", 1, faults[i][1]);
    }
    expect_error("tictactoe learn none.sgf", 1, "none.sgf");
    expect_error("tictactoe learn nonsense", 2, "--list");
    expect_error("tictactoe learn --format sgf", 2, "name it");
    expect_error("tictactoe learn fork --list", 2, "--list");
}

TEST(printed_puzzles_of_both_kinds_load_in_order) {
    output_of(
        "tictactoe puzzle --moves 'b2 a1 c3' --kind defend --format sgf >all.sgf; "
        "tictactoe show --moves 'a1 a2 b1 b2 c1' --format sgf >>all.sgf; "
        "tictactoe puzzle --moves 'a1 b1 b2 c3' --kind win --format sgf >>all.sgf; "
        "tictactoe puzzle gravity --win-in 3 --seed 1 --nodes 9000000 --format sgf >>all.sgf");
    CHECK(!strstr(file_text("all.sgf"), "UN[")); /* a move that was tried would give it away */
    /* Whichever end of the fork O blocks, one of the two moves is refused and the other wins. */
    const outcome played = run("tictactoe puzzle --load all.sgf", "b1\nundo\nc1\na3\na2\nc1\n");
    CHECK_HAS(played.out, "Puzzle 1 of 4: O to defend.");
    CHECK_HAS(played.out, ", and is proved to win.");
    CHECK_HAS(played.err, "in position 2 of all.sgf, the game is over.");
    CHECK_HAS(played.out, "Puzzle 3 of 4: X to win in 2.");
    CHECK_HAS(played.out, " to win in 3.");
    CHECK_EQUAL(occurrences(played.out, "\nSolved!\n"), 2);
    CHECK_HAS(output_of("tictactoe puzzle --load all.sgf --game 3"), "Puzzle 3 of 4");
}

TEST(a_position_or_a_board_without_a_puzzle_says_so) {
    write_file("empty.sgf", "(;SZ[3])");
    expect_error("tictactoe puzzle --load empty.sgf", 1, "no win is found, and more than three");
    expect_error("tictactoe puzzle 2 --kind defend --format sgf", 1, "no defence against");
    expect_error("tictactoe puzzle --kind attack", 2, "defend");
}
