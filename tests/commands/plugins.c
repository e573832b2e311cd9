/* Strategies of one's own, and tournaments among them. */
#include "support/screen.h"

#include <stdlib.h>

#define PATIENT " --grace 60000 "

TEST(the_installed_example_and_the_manuals_play_every_game_as_plug_ins) {
    static const char *const GAMES[] = {"3",
                                        "gravity",
                                        "ultimate",
                                        "cube 3",
                                        "misere",
                                        "renju 7",
                                        "5 --opening swap2 --nodes 50",
                                        "gravity 2x3 -k 3 --position .../XX. --turn x"};
    output_of(BUILD_PLUGIN " \"$TTT_SOURCE\"/src/packaging/example.c -o mine.so");
    output_of(BUILD_PLUGIN " \"$TTT_BUILD\"/example.c -o manual.so");
    for (int i = 0; i < COUNT(GAMES); i++) {
        const char *out =
            output_of(text_of("tictactoe match plugin:mine.so manual.so %s" PATIENT, GAMES[i]));
        CHECK_EQUAL(occurrences(out, "forfeit"), 0);
        CHECK_HAS(out, "game 2: ");
    }
    CHECK_HAS(output_of("tictactoe -O mine.so --moves 'a1 b2 a2'" PATIENT), "O plays a3");
}

TEST(a_plug_in_that_fails_loses_one_game_and_is_told_what_to_look_for) {
    static const char *const CASES[][2] = {
        {"fputs(\"\\033[2Jlast words\", stdout); abort()",
         "an assertion failed, or memory was misused. It last printed: ?[2Jlast words"},
        {"exit(3)", "exited with status 3; it must return its move"},
        {"report->move.row = 7",
         "the cell is off the board. Set report->move to one of ttt_game_legal_moves"},
        {"report->move = (ttt_cell){0, 0}", "row 0, column 0: the cell is taken"},
        {"report->move = ttt_pass()", "a pass: Only renju"},
        {"return TTT_NO_MEMORY", "choose returned 3"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        build_plugin("bad", CASES[i][0]);
        const char *out = output_of("tictactoe match first bad.so --moves 'a1 c3' --log l" PATIENT);
        CHECK_HAS(out, CASES[i][1]);
        CHECK_HAS(out, "result: 2 wins, 0 losses");
    }
    build_plugin("bad", "for (;;) continue");
    expect_error("tictactoe -X bad.so --time 0 --grace 50", 1, "look for an endless loop");
}

TEST(a_plug_in_that_does_not_load_is_refused_at_the_start_with_the_cure) {
    static const char *const CASES[][2] = {
        {"int other;", "has no ttt_plugin: define"},
        {"int ttt_plugin(void *out) { return 0; }", "must set out->choose"},
        {"int ttt_plugin(void *out) { return 1; }", "ttt_plugin returned 1"},
        {"int ttt_gme(void); int ttt_plugin(void *out) { return ttt_gme(); }", "ttt_gme"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        write_file("bad.c", CASES[i][0]);
        output_of(BUILD_PLUGIN " bad.c -o bad.so");
        expect_error("tictactoe -O plugin:bad.so" PATIENT, 1, CASES[i][1]);
    }
    expect_error("tictactoe -O plugin:bad.c" PATIENT, 1, "name the .so");
    expect_error("tictactoe match first plugin:none.so", 1, "No such file");
    expect_error("tictactoe -O plugin:", 2, "a file must follow");
}

TEST(a_plug_in_may_print_and_read_and_the_log_keeps_what_it_printed) {
    build_plugin("loud", "puts(\"0,0\\n  ERROR %s\\t\\033[2J\"); getchar()");
    outcome result = run("tictactoe -X loud.so -O first" PATIENT, "");
    CHECK(result.status == 0 && !strstr(result.out, "ERROR"));
    CHECK_TEXT(result.err, "tictactoe: loud.so prints; add --log FILE to keep that.\n");
    write_file("log", "earlier\n");
    output_of("tictactoe match loud.so 'engine:tictactoe engine' --time 0 --log log" PATIENT);
    const char *log = file_text("log");
    CHECK(strncmp(log, "earlier\n", strlen("earlier\n")) == 0);
    CHECK_HAS(log, "] !   ERROR %s ?[2J\n");
    CHECK_HAS(log, "] < START 3\n");
    CHECK_HAS(log, "] > OK\n");
    expect_error("tictactoe --log no/such", 1, "cannot write the log");
}

TEST(a_seed_repeats_a_plug_ins_games_however_many_are_played_at_once) {
    build_plugin("dice", "report->move = moves[(request->seed + rand()) % count]");
    const char *command = "tictactoe match dice.so random 6 -k 4 --games 4" PATIENT;
    const char *once = text_of("%s", output_of(text_of("%s --seed 1 | grep ^game", command)));
    CHECK_TEXT(output_of(text_of("%s --seed 1 --jobs 3 | grep ^game | sort", command)), once);
    CHECK(strcmp(output_of(text_of("%s --seed 2 | grep ^game", command)), once) != 0);
}

TEST(a_round_robin_survives_its_players_and_ends_in_a_table) {
    build_plugin("=sum", "");
    build_plugin("crash", "abort()");
    write_file("named.sh",
               "echo 'name=\"@Bot\", win_length=\"any\"'; echo $TICTACTOE_SEED >>seeds\n"
               "sh \"$TTT_BUILD/example.sh\" | while read -r line; do\n"
               "case $line in name*) ;; *) echo $line;; esac; done\n");
    const outcome result = run("tictactoe match crash.so =sum.so hard gone.so 'engine:sh named.sh' "
                               "--jobs 2 --seed 1 --format tsv --save all.sgf" PATIENT,
                               "");
    CHECK_EQUAL(result.status, 0);
    CHECK_EQUAL(occurrences(result.out, "\n"), 6);
    CHECK_HAS(result.out, "rank\tplayer\tpoints\twon\tlost\tdrawn\tforfeits\telo\n1\thard\t");
    CHECK_HAS(result.out, "\t'=sum.so\t");
    CHECK_HAS(result.out, "\t'@Bot\t");
    CHECK_HAS(result.out, "\n4\tcrash.so\t1\t1\t7\t0\t7\t-");
    CHECK_HAS(result.out, "\n4\tgone.so\t1\t1\t7\t0\t7\t-");
    CHECK_HAS(result.err, "gone.so cannot be opened");
    CHECK_EQUAL(occurrences(file_text("all.sgf"), "PB[@Bot]"), 4);
    CHECK(strtol(output_of("sort -u seeds | wc -l"), NULL, 10) > 4);
    const char *out = output_of("tictactoe match first first random --games 3 --seed 1");
    CHECK_HAS(out, "game 9: ");
    CHECK_HAS(out, "  first #2 ");
    expect_error("tictactoe match easy hard human", 2, "only computer players");
    expect_error("tictactoe match easy hard first --sprt 9", 2, "compares two");
}

TEST(repeated_games_are_counted_and_do_not_narrow_the_interval) {
    build_plugin("last", "report->move = moves[count - 1]");
    const outcome result = run("tictactoe match first last.so --games 10" PATIENT, "");
    CHECK_HAS(result.err, "warning: 8 of the 10 games repeat");
    CHECK_HAS(result.out, "Elo: +0 (95% interval -393 to +393)\nresult: 5 wins, 5 losses");
    CHECK_TEXT(run("tictactoe match random random gomoku --seed 1", "").err, "");
}

TEST(a_plug_in_is_chosen_in_the_options_and_remembered_but_no_record_starts_one) {
    build_plugin("mine", "fclose(fopen(\"ran\", \"w\")); report->move = moves[0]");
    screen_play(PATIENT);
    press("o" DOWN DOWN DOWN DOWN DOWN "pnone.so" ENTER);
    AWAIT(screen_has("cannot be opened") && screen_has("O hard"));
    press("o" DOWN DOWN DOWN DOWN DOWN "pmine.so" ENTER ENTER);
    AWAIT(screen_has("O mine.so") && screen_has("2. O a1"));
    screen_quit();
    CHECK_HAS(output_of("rm ran; cat .config/tictactoe/config"), "opponent = plugin:/");
    screen_play("--resume");
    press("3");
    AWAIT(screen_has("O hard") && screen_has("4. O a3"));
    screen_quit();
    output_of("test ! -e ran && rm mine.so");
    screen_start(80, 24, "exec tictactoe");
    AWAIT(screen_has("Settings, line 1") && screen_has("O hard"));
    screen_quit();
}
