/* Our side as a Gomocup engine. */
#include "support/games.h"
#include "support/pty.h"

#include "app/gomocup/responder.h"

#include <limits.h>
#include <string.h>

static const char *answers(const char *script) {
    const outcome result = run("tictactoe engine", text_of("INFO timeout_turn 0\n%s", script));
    CHECK(result.status == 0 && !result.err[0]);
    return result.out;
}

TEST(the_engine_answers_all_it_has_read_whatever_ends_the_lines) {
    CHECK_TEXT(answers("START 20\r\n\r\nbegin\rTAKEBACK 10,10\nRESTART\nRECTSTART 9,5\nBEGIN"),
               "OK\n10,10\nOK\nOK\nOK\n4,2\n");
    CHECK_HAS(answers("ABOUT\n"), "name=\"tictactoe\", version=\"");
    CHECK_HAS(run("pbrain-tictactoe", "ABOUT\n").out, "win_length=\"any\"");
    CHECK_TEXT(answers("END\nABOUT\n"), "");
}

TEST(BOARD_takes_stones_in_any_order_and_replaces_the_board) {
    CHECK_TEXT(answers("START 15\nBEGIN\nBOARD\n7,7,2\n1,3,1\n2,3,1\n3,3,1\n4,3,1\n0,3,2\nDONE\n"),
               "OK\n7,7\n5,3\n");
    CHECK_TEXT(answers("START 9\nINFO win_length 3\nBOARD\n0,0,2\n0,1,2\n8,8,1\nDONE\n"),
               "OK\n0,2\n");
}

TEST(the_engine_refuses_what_it_cannot_do_and_goes_on) {
    const char *const cases[][2] = {
        {"BEGIN\n", "ERROR START"},
        {"BOARD\n1,1,1\nDONE\n", "ERROR START"},
        {"START 27\n", "ERROR each side"},
        {"START x\n", "ERROR"},
        {"RECTSTART 9\n", "ERROR"},
        {"START 9\nTURN 9,0\n", "ERROR 9,0 is off"},
        {"START 9\nTURN 4294967296,0\n", "is off"},
        {"START 9\nTURN 1\n", "ERROR"},
        {"START 9\nBEGIN\nTURN 4,4\n", "ERROR 4,4 is taken"},
        {"START 9\nTAKEBACK 1,1\n", "ERROR 1,1 is empty"},
        {"START 9\nBOARD\n1,1,3\nDONE\n", "ERROR BOARD"},
        {"START 9\nBOARD\n1,1,1\n1,1,2\nDONE\n", "taken"},
        {"INFO rule 2\nSTART 9\nBEGIN\n", "OK\nERROR rule 2"},
        {"INFO max_memory 1\nSTART 9\nBEGIN\n", "ERROR max_memory"},
        {"START 9\nINFO win_length 10\nBEGIN\n", "ERROR win_length"},
        {"START 9\nINFO time_left soon\nBEGIN\n", "OK\nERROR an INFO"},
        {"START 1\nTURN 0,0\n", "ERROR the game is over"},
        {"START 15\nSWAP2BOARD\n1,1\nDONE\n", "ERROR SWAP2BOARD"},
        {"DANCE\n", "UNKNOWN"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const char *out = answers(text_of("%sABOUT\n", cases[i][0]));
        CHECK_HAS(out, cases[i][1]);
        CHECK_HAS(out, "\nname=");
    }
    CHECK_TEXT(answers("INFO folder C:\\x y\nINFO time_left -5\nYXSTOP\nSTART 9\nBEGIN\n"),
               "OK\n4,4\n");
}

TEST(a_long_think_ends_at_YXSTOP_at_END_and_when_match_time_is_short) {
    const char *const endings[] = {"TURN 7,7\nYXSTOP\n", "TURN 7,7\n\nINFO x y\nEND\n",
                                   "INFO timeout_match 200\nTURN 7,7\n",
                                   "INFO timeout_match 0\nINFO time_left 300\nTURN 7,7\n",
                                   "INFO timeout_match 999999999\nINFO time_left 10\nTURN 7,7\n"};
    for (int i = 0; i < COUNT(endings); i++)
        CHECK_EQUAL(
            occurrences(answers(text_of("INFO timeout_turn 999999999\nSTART 15\n%s", endings[i])),
                        ","),
            1);
}

/* The engine's answers, with a time for the move that no test could wait for. */
static const char *unhurried(const char *script) {
    return output_of(
        text_of("printf 'INFO timeout_turn 999999999\n%s' | tictactoe engine --seed 1", script));
}

TEST(whichever_of_max_node_max_depth_and_the_time_comes_first_ends_a_think) {
    const char *const limits[] = {
        "max_node 10000\nINFO max_depth 225", "max_node 70000", "max_node -1\nINFO max_depth 4",
        "max_depth 1\nINFO thread_num 2",
        "max_node 9223372036854775806\nINFO max_depth 99\nINFO timeout_turn 30"};
    const char *const games[] = {"START 15\nTURN 7,7\n", "START 8\nTURN 3,3\n",
                                 "START 15\nSWAP2BOARD\nDONE\n"};
    for (int i = 0; i < COUNT(limits); i++)
        for (int game = 0; game < COUNT(games); game++) {
            const char *out = unhurried(text_of("INFO %s\n%s", limits[i], games[game]));
            CHECK(strchr(out, ',') && !strstr(out, "ERROR"));
        }
}

TEST(a_leash_stops_the_search_at_its_depth_and_its_nodes) {
    ttt_strategy hard;
    ttt_report report;
    ttt_game *game = game_after((ttt_rules){15, 15, 5}, "c3 d5 f4 h7");
    const ttt_request request = {.time_ms = INT_MAX};
    CHECK_EQUAL(ttt_strategy_hard(&hard), TTT_OK);
    CHECK_EQUAL(choose_on_leash(&hard, game, &request, 5000, INT_MAX, &report), TTT_OK);
    CHECK_EQUAL(report.nodes / 100, 50);
    for (int depth = 3; depth <= 13; depth += 10) { /* within the first round, and beyond it */
        CHECK_EQUAL(choose_on_leash(&hard, game, &request, INT64_MAX, depth, &report), TTT_OK);
        CHECK(report.depth == depth && ttt_game_check(game, report.move) == TTT_OK);
    }
    ttt_strategy_free(&hard);
    ttt_game_free(game);
}

TEST(Yixin_Board_sends_the_row_first_and_other_managers_the_column) {
    CHECK_TEXT(answers("start 20 10\nbegin\n"), "OK\n5,10\n");
    CHECK_TEXT(answers("RECTSTART 20,10\nBEGIN\n"), "OK\n10,5\n");
    CHECK(!strstr(answers("start 20 10\nturn 3,15\n"), "ERROR"));
    CHECK_HAS(answers("start 20 10\nturn 15,3\n"), "ERROR 15,3 is off");
    CHECK_HAS(answers("yxstop\nRECTSTART 20,10\nTURN 3,15\n"), "ERROR 3,15 is off");
    CHECK_TEXT(
        answers("start 20 10\ninfo rule 2\nyxboard\n3,13,1\n0,0,2\n3,14,1\n0,2,2\n4,15,1\n0,4,2\n"
                "5,15,1\n0,6,2\ndone\nyxshowforbid\n"),
        "OK\nFORBID 0315.\n");
}

/* 4,7 makes six, which wins for White alone. */
TEST(in_renju_with_uneven_counts_the_first_stone_is_Black) {
    const char *own = "1,7,1\n2,7,1\n3,7,1\n5,7,1\n6,7,1\n";
    const char *few = "0,0,2\n2,0,2\n";
    const char *more = "4,0,2\n6,0,2\n8,0,2\n";
    const char *start = "START 15\nINFO rule 4\nBOARD\n";
    CHECK_TEXT(answers(text_of("%s%s%sDONE\n", start, few, own)), "OK\n4,7\n");
    CHECK(!strstr(answers(text_of("%s%s%s%s9,9,2\nDONE\n", start, own, few, more)), "4,7"));
    CHECK(!strstr(answers(text_of("%s%s%s%sDONE\n", start, few, more, own)), "4,7"));
}

TEST(END_during_a_think_ends_the_engine_with_no_move) {
    static pty terminal;
    pty_start(&terminal, 80, 24, "stty -echo; exec tictactoe engine");
    pty_type(&terminal, "INFO timeout_turn 999999999\nSTART 15\nTURN 7,7\n");
    pty_expect(&terminal, "OK\r\n");
    pty_read(&terminal, 300); /* END must not be waiting already when the think begins */
    pty_type(&terminal, "END\n");
    CHECK(pty_finish(&terminal) == 0 && !strchr(terminal.seen, ','));
    expect_error("pbrain-tictactoe -X easy --save f", 2, "does not take");
}

TEST(the_engine_knows_the_rules_swap2_and_Yixins_words) {
    const char *board =
        "1,7,1\n0,0,2\n2,7,1\n2,0,2\n3,7,1\n4,0,2\n5,7,1\n0,7,2\n6,7,1\n6,0,2\nDONE\n";
    CHECK_TEXT(answers(text_of("START 15\nBOARD\n%s", board)), "OK\n4,7\n");
    CHECK(!strstr(answers(text_of("START 15\nINFO rule 4\nBOARD\n%s", board)), "4,7"));
    CHECK_TEXT(answers(text_of("start 15 15\ninfo rule 2\nyxboard\n%syxshowforbid\n", board)),
               "OK\nFORBID 0407.\n");
    CHECK_EQUAL(occurrences(answers("START 15\nSWAP2BOARD\nDONE\n"), ","), 3);
    CHECK_TEXT(answers("INFO timeout_turn 50\nSTART 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE\n"),
               "OK\nSWAP\n");
}
