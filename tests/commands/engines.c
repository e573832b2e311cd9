/* Other programs as players. */
#include "support/pty.h"

#include "app/os/system.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* Writes an engine that does `action` when asked for a move. */
static void write_engine(const char *action) {
    write_file("engine.sh",
               text_of("while read -r word rest; do echo \"$word $rest\" >>log; case $word in\n"
                       "START) echo OK;; BEGIN|TURN|DONE) %s;; esac; done\n",
                       action));
}

TEST(an_engine_that_fails_forfeits_with_the_cause_and_the_match_goes_on) {
    const char *const cases[][2] = {
        {"echo 'out of \033[31mcheese' >&2; exit 3", "exited with status 3: out of ?[31mcheese"},
        {"kill -SEGV $$", "died of signal 11"},
        {"exec >&-; sleep 99", "closed its output"},
        {"echo 99,99", "made an illegal move, 99,99: the cell is off the board"},
        {"echo 0,0", "the cell is taken"},
        {"echo ERROR no", "answered \"ERROR no\""},
        {"yes MESSAGE $(printf %0999d 0)", "flooded"},
        {"cat /dev/zero >&2", "flooded"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_engine(cases[i][0]);
        const char *out = output_of("tictactoe match first 'engine:sh engine.sh' --gomoku "
                                    "--position X..../.O.../...../...../..... --grace 20000");
        CHECK_HAS(out, "forfeit by O: engine:sh engine.sh ");
        CHECK_HAS(out, cases[i][1]);
        CHECK_HAS(out, "result: 2 wins, 0 losses, 0 draws\n");
    }
}

TEST(an_engine_that_hangs_or_only_chatters_times_out) {
    const char *const actions[] = {"sleep 99", "while :; do echo MESSAGE hm; sleep 0.001; done"};
    for (int i = 0; i < COUNT(actions); i++) {
        write_engine(actions[i]);
        expect_error("tictactoe 5 -X 'engine:sh engine.sh' --time 0 --grace 50", 1,
                     "engine:sh engine.sh timed out");
    }
}

TEST(an_engine_whose_answers_never_come_is_told_to_flush_them) {
    write_engine(":");
    write_file("buffered.sh", "sh \"$TTT_BUILD/example.sh\" | sort\n");
    expect_error("tictactoe -O 'engine:sh buffered.sh' --grace 0", 1,
                 "no answer to START within 2000 ms; its output must be flushed");
    expect_error("tictactoe 5 -X 'engine:sh engine.sh' --time 0 --grace 50", 1, "must be flushed");
}

TEST(an_engine_that_is_missing_or_knows_only_five_is_refused_at_the_start) {
    write_engine("echo 0,0");
    expect_error("tictactoe --gomoku -O engine:./nothing", 1, "engine:./nothing cannot be started");
    expect_error("tictactoe match easy engine:./nothing", 1, "No such file");
    expect_error("tictactoe -O 'engine:sh engine.sh'", 1, "only 5 in a row");
    expect_error("tictactoe --gomoku -O 'engine:echo;touch hacked'", 1, "cannot be started");
}

TEST(an_engine_gets_one_BOARD_then_TURNs_and_a_fresh_start_after_undo) {
    write_engine("n=$((n+1)); printf 'MESSAGE \\377\\r\\nhello\\r\\n%d,4\\r\\n' $n");
    const outcome result = run("tictactoe 5 -O \"engine:'sh' \\\"engine.sh\\\"\" --engine-time 123",
                               "a1\nb1\nundo\nundo\nc1\n");
    CHECK_HAS(result.out, "O plays c5");
    CHECK_HAS(file_text("log"), "INFO timeout_turn 123\n");
    CHECK_EQUAL(occurrences(file_text("log"), "win_length"), 0);
    CHECK_TEXT(output_of("grep -vE 'INFO|END' log | tr -d '\\n'"),
               "START 5BOARD 0,0,2 DONE TURN 1,0START 5BOARD 2,0,2 DONE ");
}

TEST(SUGGEST_is_answered_UNKNOWN_is_named_and_END_leaves_time_to_tidy_up) {
    write_file(
        "engine.sh",
        "while read -r word rest; do case $word in START) echo OK;; DONE) echo SUGGEST 4,4;;\n"
        "PLAY) echo $rest;; RECTSTART) echo UNKNOWN what;; END) sleep 0.3; echo >tidy; exit;; "
        "esac; done\n");
    CHECK_HAS(run("tictactoe 5 -O 'engine:sh engine.sh' --grace 20000", "a1\n").out, "O plays e5");
    CHECK_TEXT(file_text("tidy"), "\n");
    expect_error("tictactoe 5x6 -X 'engine:sh engine.sh' --grace 999000", 1, "UNKNOWN what");
    CHECK_TEXT(output_of("printf 'START 3\\r\\nBOARD\\r\\n0,0,2\\r\\nDONE\\r\\n' | sh "
                         "\"$TTT_BUILD/example.sh\""),
               "OK\n1,0\n");
}

TEST(an_engine_that_garbles_an_INFO_and_still_moves_plays_on) {
    write_engine(
        "test $word = TURN && echo ERROR Unknown command: TIME_LEFT; n=$((n+1)); echo $n,4");
    CHECK_HAS(run("tictactoe 5 -O 'engine:sh engine.sh' --grace 20000", "a1\nb1\n").out,
              "O plays c5");
}

TEST(our_own_engine_plays_any_K_through_the_protocol) {
    CHECK_HAS(output_of("tictactoe match hard 'engine:tictactoe engine' --time 0"),
              "0 wins, 0 losses, 2 draws");
    CHECK_HAS(output_of("tictactoe match first engine:pbrain-tictactoe 4x7 -k 3 --time 0"),
              "0 wins, 2 losses");
    CHECK_HAS(
        run("tictactoe 2x9 -k 5 -O engine:pbrain-tictactoe --time 0 --position XXXX...../O.O.O....",
            "")
            .out,
        "O plays e1");
}

/* The engine and its child hold a pipe open, so its end of input shows that both have gone. */
TEST(no_child_outlives_the_game_however_it_ends) {
    const int signals[] = {SIGTERM, SIGKILL};
    static pty terminal;
    write_engine("exec 3>alive; trap '' TERM HUP; sleep 99 & echo >&3; wait");
    CHECK(mkfifo("alive", 0600) == 0);
    for (int i = 0; i < COUNT(signals); i++) {
        pty_start(&terminal, 80, 24, "exec tictactoe 5 -X 'engine:sh engine.sh' --grace 99000");
        const int alive = open("alive", O_RDONLY);
        char byte = 0;
        CHECK_EQUAL(read(alive, &byte, 1), 1);
        kill(terminal.pid, signals[i]);
        CHECK_EQUAL(pty_finish(&terminal), 128 + signals[i]);
        CHECK(wait_for_input(alive, PATIENCE_MS) && read(alive, &byte, 1) == 0);
        close(alive);
        pty_close(&terminal);
    }
}
