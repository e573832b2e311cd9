/* tictactoe stats, the log behind it, and games that go on in a later run. */
#include "support/pty.h"

#include <string.h>

#define LOG ".local/state/tictactoe/progress.log"
#define HEADER "name\tgame\twon\tlost\tdrawn\trating\tdeviation\tpuzzles\tpuzzle_rating\n"
#define TWO "-X human:Ann -O human:Bo"

static pty terminal, guest;

static const char *on_terminal(const char *arguments, const char *typed) {
    pty_start(&terminal, 80, 24, text_of("exec tictactoe --spoken --nodes 2000 %s", arguments));
    pty_type(&terminal, text_of("%squit\n", typed));
    CHECK_EQUAL(pty_finish(&terminal), 0);
    pty_close(&terminal);
    return terminal.seen;
}

static const char *table(void) {
    return output_of("tictactoe stats --format tsv");
}

static void take_the_sample(void) {
    output_of(
        "mkdir -p .local/state/tictactoe; cat \"$TTT_SOURCE\"/tests/data/progress-1.log >" LOG);
}

static const char SAMPLE_TABLE[] = HEADER "Zoë\t3x3\t1\t2\t0\t1009\t210\t0\t1000\n"
                                          "Zoë\tgomoku 15x15\t1\t0\t0\t1175\t248\t2\t1117\n"
                                          "Zoë\tultimate 9x9\t0\t1\t0\t838\t290\t0\t1000\n"
                                          "human\t3x3\t0\t0\t1\t1348\t350\t0\t1000\n"
                                          "小明\t6x6 (4 in a row)\t0\t0\t1\t1000\t350\t0\t1000\n"
                                          "小明\tultimate 9x9\t1\t0\t0\t1162\t290\t0\t1000\n";

TEST(with_no_progress_stats_says_how_to_make_some_and_piped_play_makes_none) {
    CHECK_HAS(run("tictactoe " TWO, "a1\na2\nb1\nb2\nc1\n").out, "X wins.");
    CHECK_HAS(output_of("tictactoe stats"), "No progress yet.\nFinish a game");
    CHECK_HAS(run("tictactoe", "stats\n").out, "No progress yet.");
    CHECK_TEXT(table(), HEADER);
}

TEST(the_log_of_version_1_is_read_whole) {
    take_the_sample();
    CHECK_TEXT(table(), SAMPLE_TABLE);
    const char *text = output_of("tictactoe stats");
    CHECK_HAS(text, "Progress of Zoë. Lessons done: 1.\n\n3x3: 1 won, 2 lost, 0 drawn.\n");
    CHECK_HAS(text, "in the last 3 games:\n  allowing a win in one, in 2 games.\n\n");
    CHECK_HAS(text, "Puzzles: 2 of 3 solved, streak 2, rating ");
    CHECK_HAS(text, "auto now plays at about level ");
    CHECK_HAS(text, "1000 |###");
    CHECK_HAS(text, "They are not a club's ratings.");
}

TEST(spoken_stats_are_a_few_sentences_about_the_game_in_hand) {
    take_the_sample();
    const char *text = run("tictactoe --spoken -X human:Zoë", "stats\n").out;
    CHECK_HAS(text, "3x3: 1 won, 2 lost, 0 drawn.\nRating ");
    CHECK(!strchr(text, '|') && !strstr(text, "Puzzles") && !strstr(text, "小明"));
}

TEST(damage_to_the_log_loses_nothing_else_and_is_named) {
    take_the_sample();
    output_of("{ printf '\\357\\273\\277'; sed 5q " LOG " | awk '{ printf \"%s\\r\\n\\n\", $0 }'; "
              "printf 'a\\000\\000\\n1\\t-\\tgame\\tZo\\033\\t3x3\\twon\\t.\\n'; "
              "printf '1\\t-\\tgame\\tAl\\t3x3\\twon\\tagxinst=900\\tdeviation=50\\t.\\n'; "
              "printf '2\\t-\\tgame\\tAl\\t3x3\\twon\\t.\\n1\\t-\\tduel\\tAl\\t.\\n%9000s\\n' x.; "
              "sed '1,5d; s/\\.$/clock=5+3\t./' " LOG "; "
              "printf '1\\t-\\tgame\\tAl\\t3x3\\twon\\tagainst=10'; } >new; mv new " LOG);
    const outcome result = run("tictactoe stats --format tsv", "");
    CHECK_TEXT(result.out, SAMPLE_TABLE);
    CHECK(result.status == 0 && occurrences(result.err, "\n") == 1);
    CHECK_HAS(result.err, "5 damaged lines (the first is line 11) and 2 lines from a later");
    on_terminal("-X human:Ann -O first", "a3\nb3\nc3\n");
    CHECK_HAS(run("tictactoe stats --format tsv", "").out, "\nAnn\t3x3\t1\t0\t0\t1141\t251\t0\t");
}

TEST(copies_that_run_at_once_lose_no_game) {
    static pty copies[4];
    for (int i = 0; i < COUNT(copies); i++)
        pty_start(&copies[i], 80, 24, "exec tictactoe 1 --spoken " TWO " >/dev/null");
    for (int game = 0; game < 10; game++)
        for (int i = 0; i < COUNT(copies); i++)
            pty_type(&copies[i], game < 9 ? "a1\nnew\n" : "a1\nquit\n");
    for (int i = 0; i < COUNT(copies); i++)
        CHECK_EQUAL(pty_finish(&copies[i]), 0);
    CHECK_HAS(table(), "\nAnn\t1x1\t40\t0\t0\t");
}

TEST(a_name_stays_text_in_a_spreadsheet) {
    on_terminal("1 -X 'human:=1+1' -O 'human:\"%s\\t'", "a1\n");
    CHECK_HAS(table(), "\n'=1+1\t1x1\t1\t0\t");
    CHECK_HAS(table(), "\n'\"%s\\t\t1x1\t0\t1\t");
    CHECK_HAS(output_of("tictactoe stats"), "Progress of =1+1.");
}

TEST(a_resumed_game_is_rated_only_if_it_would_have_been_in_one_run) {
    const struct {
        const char *first, *between, *flags, *wanted;
    } cases[] = {{"a1\na2\nb1\nb2\n", "", "", "1\t0\t0\t1162"},
                 {"a1\na2\nb1\nb2\ntip\n", "", "", "1\t0\t0\t1000"},
                 {"a1\na2\nb1\nb2\n", "tip\n", "", "1\t0\t0\t1000"},
                 {"a1\na3\nundo\na2\nb1\n", "b2\n", "", "1\t0\t0\t1000"},
                 {"a1\na2\n", "", "--moves b1b2", "1\t0\t0\t1000"},
                 {"a1\na2\nb1\nb2\n", "", "-O human:Cy", "1\t0\t0\t1000"},
                 {"a1\na2\nb1\nb2\nc3\nc2\nundo\nundo\n", "", "", "0\t1\t0\t838"}};
    for (int i = 0; i < COUNT(cases); i++) {
        output_of("rm -rf .local");
        on_terminal(TWO, cases[i].first);
        on_terminal("--resume", cases[i].between);
        const outcome result =
            run(text_of("rm -f g; tictactoe --resume --save g %s", cases[i].flags), "c1\n");
        CHECK_HAS(result.out, "X wins.");
        CHECK_HAS(table(), text_of("\nAnn\t3x3\t%s\t", cases[i].wanted));
        CHECK_TEXT(output_of("cat g .local/*/*/finished/* | grep -E 'FAIR|COUNTED' || :"), "");
    }
}

TEST(a_game_from_a_position_or_a_file_is_not_rated_and_a_finished_one_is_not_counted) {
    on_terminal(TWO " --position XX./OO./...", "c1\n");
    on_terminal(TWO " --moves a1a2b1b2", "c1\n");
    on_terminal(TWO, "a1\na2\nb1\nb2\n");
    on_terminal(TWO " --load .local/state/tictactoe/game-*.sgf", "c1\n");
    on_terminal(TWO " --moves a1a2b1b2c1", "undo\nc1\n");
    CHECK_HAS(table(), "\nAnn\t3x3\t3\t0\t0\t1000\t350\t");
}

TEST(a_game_with_a_friend_counts_for_the_person_at_each_keyboard_and_is_not_rated) {
    pty_start(&terminal, 200, 24,
              "exec tictactoe host 1 --plain --name Ann --listen 127.0.0.1:0 >said");
    CHECK_HAS(output_of("until grep -q 'To join' said 2>/dev/null; do sleep 0.05; done; cat said"),
              "join");
    pty_start(&guest, 200, 24, "exec $(sed -n 's/.*To join: //p' said | sed 1q) --plain --name Bo");
    pty_expect(&guest, "You play O");
    pty_type(&terminal, "a1\n");
    CHECK(pty_finish(&guest) == 0 && pty_finish(&terminal) == 0);
    CHECK_TEXT(table(), HEADER "Ann\t1x1\t1\t0\t0\t1000\t350\t0\t1000\n"
                               "Bo\t1x1\t0\t1\t0\t1000\t350\t0\t1000\n");
}
