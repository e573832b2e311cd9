/* The output that scripts depend on: show, solve, review and match. */
#include "support/pty.h"

#include <string.h>

TEST(show_prints_the_board_and_its_facts) {
    CHECK_TEXT(output_of("tictactoe show --position x.o/.X./..."),
               "X| |O\n-+-+-\n |X| \n-+-+-\n | | \nsize: 3x3\nk: 3\nmoves: 0\nposition: "
               "X.O/.X./...\nstatus: O to move\nrule: freestyle\n");
    CHECK_HAS(output_of("tictactoe show --position XOX/XOO/OXX"), "status: draw\n");
    CHECK_HAS(
        output_of("tictactoe show --position XXX/OO./... --format sgf | tictactoe show --load -"),
        "status: X wins\n");
}

TEST(a_file_that_fails_is_named_with_line_and_cause) {
    write_file("cut.sgf", "(;SZ[3]\n;B[a");
    write_file("illegal.sgf", "(;SZ[3]\n;B[aa]\n;W[aa])");
    expect_error("tictactoe --load cut.sgf", 1, "cut.sgf, line 2: ");
    expect_error("tictactoe show --load missing.sgf", 1, "missing.sgf: No such file");
    expect_error("tictactoe review .", 1, "directory");
    expect_error("tictactoe show --load /dev/zero", 1, "16 MB");
    expect_error("tictactoe show --load illegal.sgf", 0, "warning: illegal.sgf, line 3: move 2");
    expect_error("tictactoe show --load illegal.sgf --game 2", 2, "no game 2");
    expect_error("tictactoe --resume", 1, "no unfinished game");
}

TEST(solve_prints_the_value_and_with_all_every_move) {
    CHECK_HAS(output_of("tictactoe solve --position X../.../..."),
              "value: draw\nbest: b2\nnodes: ");
    CHECK_HAS(output_of("tictactoe solve --position XO./.X./..."), "value: X wins\n");
    CHECK_TEXT(output_of("tictactoe solve --all --position XX./OOO/X.."),
               "value: O wins\nnodes: 0\n");
    CHECK_HAS(output_of("tictactoe solve --all --position XX./OO./..."),
              "\nc1 win in 1\nc2 draw\na3 loss in 1\nb3 loss in 1\nc3 loss in 1\n");
    const char *out = output_of("tictactoe solve --gomoku --all --time 0 --memory 1");
    CHECK_HAS(out, "value: unknown\nbest: h8\n");
    CHECK_EQUAL(occurrences(out, " unknown\n"), 226);
}

TEST(solve_shows_progress_on_a_terminal_and_Ctrl_C_prints_what_is_known) {
    static pty terminal;
    pty_start(&terminal, 80, 24, "exec tictactoe solve --gomoku");
    pty_expect(&terminal, "positions so far");
    pty_type(&terminal, "\003");
    pty_expect(&terminal, "value: unknown\r\nbest: h8");
    CHECK_EQUAL(pty_finish(&terminal), 0);
}

TEST(review_prints_a_line_a_move) {
    CHECK_TEXT(
        run("tictactoe review -", "(;SZ[3];B[aa];W[ba];B[bb];W[cc])").out,
        "1 X a1 ok draw\n2 O b1 mistake draw -> loss, better b2\n3 X b2 ok win\n4 O c3 ok loss\n");
}

TEST(a_match_swaps_colours_cycles_openings_and_saves_its_games) {
    write_file("openings", "0,0\r\n\r\na3b3");
    const char *out =
        output_of("tictactoe match first hard --games 6 --openings openings --save games.sgf");
    CHECK_HAS(out, "game 2: X hard, O first");
    CHECK_HAS(out, "\nElo: ");
    CHECK_HAS(strstr(out, "95% interval"), ")\nresult: 0 wins, ");
    const char *games = file_text("games.sgf");
    CHECK(occurrences(games, "\n;B[bb]") == 4 && occurrences(games, "\n;B[ac];W[bc]") == 2);
    CHECK_HAS(output_of("tictactoe show --load games.sgf --game 6"), "games: 6");
    expect_error("tictactoe match first hard --save games.sgf", 1, "will not replace");
    write_file("openings", "a1\nb2b2\n");
    expect_error("tictactoe match first hard --openings openings", 1, "openings, line 2: move 2");
    expect_error("tictactoe match first hard --openings /dev/null", 1, "no opening");
}

TEST(a_match_stops_when_the_answer_is_clear_or_at_Ctrl_C_with_the_totals_so_far) {
    CHECK_HAS(output_of("tictactoe match medium first 6 -k 4 --games 100000 --sprt 100 --jobs 2"),
              " wins, ");
    static pty terminal;
    pty_start(&terminal, 80, 24, "exec tictactoe match easy easy --games 100000000");
    pty_expect(&terminal, "game 3:");
    pty_type(&terminal, "\003");
    pty_expect(&terminal, "result: ");
    pty_finish(&terminal);
}

TEST(without_openings_a_match_on_a_large_board_makes_seeded_ones) {
    const char *command = "rm -f g; tictactoe match first first --gomoku --games 6 --seed 5 --save "
                          "g >/dev/null; grep -A1 '^(' g | grep '^;' | cut -c1-24 | uniq";
    const char *openings = text_of("%s", output_of(command));
    CHECK_EQUAL(occurrences(openings, "\n"), 3);
    CHECK_TEXT(output_of(command), openings);
}
