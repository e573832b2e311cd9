#include "support/pty.h"

#include <string.h>

TEST(save_keeps_the_game_with_players_date_and_result) {
    CHECK_EQUAL(run("tictactoe -O first --save game.sgf", "a3\nb3\nc3\n").status, 0);
    CHECK_HAS(file_text("game.sgf"), "SZ[3]KR[3]PB[human]PW[first]DT[20");
    CHECK_HAS(file_text("game.sgf"), "RE[B+]\n;B[ac];W[aa];B[bc];W[ba];B[cc])");
    CHECK_TEXT(output_of("ls -A | grep -v std"), "game.sgf\n");
}

TEST(a_save_path_that_cannot_be_written_is_refused_at_the_start) {
    expect_error("tictactoe --save no/such/folder.sgf", 1, "No such file");
    expect_error("tictactoe --save .", 1, "directory");
    CHECK_HAS(run("tictactoe", "save no/such.sgf\nb2\n").out,
              "Not saved: cannot save to no/such.sgf");
}

TEST(a_file_with_anything_else_in_it_is_never_replaced) {
    const char *const contents[] = {"h8 i9", "(;SZ[3];B[bb])(;SZ[3])",
                                    "Piskvorky 9x9, 0:0, 0\n1,1\n"};
    for (int i = 0; i < COUNT(contents); i++) {
        write_file("theirs", contents[i]);
        expect_error("tictactoe --save theirs", 1, "will not replace");
        expect_error("tictactoe --load theirs --save ./theirs", 1, "will not replace");
        CHECK_HAS(run("tictactoe --load theirs --time 0", "save theirs\ny\n").out, "Not saved");
        CHECK_TEXT(file_text("theirs"), contents[i]);
    }
}

TEST(a_loaded_record_that_loses_nothing_is_kept_up_to_date_through_a_link) {
    write_file("real.sgf", "(;SZ[3]PB[Black]DT[1999-01-01];B[bb];W[aa])");
    const outcome result = run(
        "chmod 600 real.sgf; ln -s real.sgf link; tictactoe --load real.sgf --save link -O first",
        "c3\nsave link\nsave copy\nc1\nsave copy\n");
    CHECK_EQUAL(occurrences(result.out, "Saved to"), 3);
    CHECK_HAS(file_text("real.sgf"),
              "PB[Black]DT[1999-01-01]SEATS[human first]\n;B[bb];W[aa];B[cc];W[ba];B[ca]");
    CHECK_HAS(output_of("test -L link && ls -l real.sgf"), "-rw-------");
}

TEST(a_failed_write_keeps_the_old_file_whole_and_the_game_going) {
    /* The limit is one block, which the record outgrows part of the way through the game. */
    const outcome result = run("(ulimit -f 1; tictactoe 15x17 -k 17 -X first -O first --save "
                               "game.sgf 2>&1; echo status $?) | cat",
                               "");
    CHECK_HAS(result.out, "cannot save to game.sgf: File too large");
    CHECK_HAS(strstr(result.out, "Draw.\n"), "status 1\n");
    CHECK_HAS(output_of("tictactoe show --load game.sgf"), "position: XOXOXOXOXOXOXOXOX/");
    CHECK_TEXT(output_of("ls -A | grep -v std"), "game.sgf\n");
}

TEST(a_pipe_is_written_to_and_never_replaced) {
    CHECK_HAS(run("mkfifo pipe; cat pipe >got & tictactoe -O first --save pipe <.stdin >/dev/null; "
                  "wait; test -p pipe && cat got",
                  "b2\n")
                  .out,
              ";B[bb];W[aa])");
    CHECK_HAS(run("tictactoe -O first", "b2\nsave /dev/stdout\n").out, ";B[bb];W[aa])");
}

TEST(a_loaded_game_that_is_played_on_from_an_earlier_position_keeps_its_moves) {
    write_file("game.sgf", "(;SZ[3]PB[Ann]PW[Bo]C[final];B[aa];W[ab];B[ba];W[bb];B[ca])");
    CHECK_EQUAL(run("tictactoe --load game.sgf --save game.sgf -O human --spoken",
                    "back\nback\nc1\nsave \"a b.sgf\"\n")
                    .status,
                0);
    CHECK_HAS(file_text("game.sgf"), "(;W[bb];B[ca]");
    CHECK_HAS(file_text("a b.sgf"), "C[final]");
    CHECK_TEXT(output_of("tictactoe show --load game.sgf --format moves"), "a1 a2 b1 c1\n");
}

TEST(resume_names_a_damaged_game_takes_its_own_file_and_clears_what_a_kill_left) {
    static pty terminal;
    pty_start(&terminal, 80, 24, "exec tictactoe --plain -O human --save g.sgf");
    pty_type(&terminal, "b2\nquit\n");
    CHECK_EQUAL(pty_finish(&terminal), 0);
    output_of("cd .local/state/tictactoe; echo '(;SZ[3' >game-9.sgf; touch -t 209901010000 "
              "game-9.sgf; touch -t 200001010000 .tictactoe-99999999-0.tmp");
    const outcome result = run("tictactoe --resume --save g.sgf", "a1\n");
    CHECK(result.status == 0 && strstr(result.err, "game-9.sgf"));
    CHECK_HAS(file_text("g.sgf"), ";B[bb];W[aa])");
    CHECK(!strstr(output_of("ls -A .local/state/tictactoe"), ".tmp"));
}
