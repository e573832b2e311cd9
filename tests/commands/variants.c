/* The variants through the command line, line mode and the engine protocol. */
#include "support/games.h"
#include "support/shell.h"

#include <string.h>

/* After e5 d4 b2, in which O is sent to the centre board. */
#define THREE_MARKS                                                                                \
    "........./.X......./........./...O...../....X..../........./........./........./........."

TEST(a_game_is_chosen_by_flag_or_name_with_its_usual_size_and_k) {
    const char *const cases[][2] = {{"--gravity", "size: 6x7\nk: 4\n"},
                                    {"connect4 2x3", "size: 2x3\nk: 3\n"},
                                    {"--connect4 Gravity -k 5", "size: 6x7\nk: 5\n"},
                                    {"ultimate", "size: 9x9\nk: 3\n"},
                                    {"cube", "size: 4x4x4\nk: 4\n"},
                                    {"5 --cube", "size: 5x5x5\nk: 5\n"},
                                    {"cube 3x3x3", "size: 3x3x3\nk: 3\n"},
                                    {"misere 4 --rule freestyle", "size: 4x4\nk: 4\n"},
                                    {"gomoku", "size: 15x15\nk: 5\n"},
                                    {"renju", "rule: renju\n"}};
    for (int i = 0; i < COUNT(cases); i++)
        CHECK_HAS(output_of(text_of("tictactoe show %s", cases[i][0])), cases[i][1]);
    CHECK(!strstr(output_of("tictactoe show gomoku"), "variant:"));
    CHECK_HAS(output_of("tictactoe help"), "--gravity, --ultimate, --cube, --misere");
    CHECK_HAS(output_of("tictactoe help solve"), "--shortest");
}

TEST(what_a_variant_cannot_have_is_a_wrong_argument_with_its_cause) {
    const char *const cases[][2] = {
        {"--gravity cube", "two games, gravity and cube"},
        {"misere --rule exact", "under the exact rule"},
        {"gravity renju", "under the renju rule"},
        {"gravity 15 -k 5 --opening swap2", "gravity has none"},
        {"ultimate 3", "9x9"},
        {"ultimate -k 4", "3 in a row"},
        {"cube 6", "3, 4 or 5"},
        {"cube -k 3", "as its side"},
        {"gravity -k 8", "1 to 7"},
        {"4x4x4", "flat"},
        {"cube 4 --position ........./........./.........", "which is 3x3x3"},
        {"gravity --position X./..", "nothing under it"},
        {"gravity --moves 4444444", "move 7, d1: d1 is taken, and column d is full"},
        {"gravity --moves 40", "move 2, column 0"},
        {"ultimate --moves 'e5 a1'", "play in the centre board"},
        {"ultimate --position " THREE_MARKS "@z9", "after @"},
        {"games gravity", "does not take gravity"},
        {"show gravity gomoku", "two games"},
        {"show --position XO./.../... 3x3x3", "contradicts"},
        {"solve --each - --all", "only one"},
        {"solve --each - --load -", "standard input"}};
    for (int i = 0; i < COUNT(cases); i++)
        expect_error(text_of("tictactoe %s", cases[i][0]), 2, cases[i][1]);
}

TEST(show_lists_the_legal_moves_and_names_cells_from_either_edge) {
    CHECK_HAS(output_of("tictactoe show gravity --moves 4"),
              "variant: gravity\nlegal: d5 a6 b6 c6 e6 f6 g6\n");
    CHECK_TEXT(
        output_of("tictactoe show gravity --moves '4d d3' --rows-from bottom --format moves"),
        "d1 d2 d3\n");
    CHECK_HAS(output_of("tictactoe show misere --moves 'a1 a2 b1 b2 c1'"),
              "status: O wins\nrule: freestyle\nvariant: misere\nlegal: none\n");
    CHECK_HAS(output_of("tictactoe show ultimate --moves 'e5 d4 b2'"), THREE_MARKS "@b2\n");
    const char *turned =
        output_of("tictactoe show ultimate --rows-from bottom --position " THREE_MARKS "@b8");
    CHECK_HAS(turned, THREE_MARKS "@b8\n");
    CHECK_HAS(turned, "legal: e6 f6 d5 f5 d4 e4 f4\n");
}

TEST(a_lone_file_name_is_loaded_but_a_size_a_player_or_a_game_keeps_its_meaning) {
    output_of("tictactoe show cube --moves p4 --format sgf | tee 2026.sgf 4 easy cube >kept");
    write_file("list.txt", "4 4\n53\n");
    CHECK_HAS(output_of("tictactoe show 2026.sgf"), "variant: cube\n");
    CHECK_HAS(output_of("tictactoe show kept 4"), "moves: 1\n");
    CHECK_HAS(output_of("tictactoe show - <kept"), "moves: 1\n");
    CHECK_HAS(output_of("tictactoe show 4"), "size: 4x4\n");
    CHECK_HAS(output_of("tictactoe show cube"), "moves: 0\n");
    CHECK_HAS(output_of("tictactoe match easy kept first"), "X easy, O first");
    CHECK_HAS(output_of("tictactoe review cube --nodes 10"), "1 X p4");
    CHECK_TEXT(output_of("tictactoe show gravity list.txt --format moves"), "d6 d5 e6 c6\n");
    CHECK_HAS(output_of("tictactoe review gravity list.txt --nodes 10"), "4 O c6");
    expect_error("tictactoe lost.sgf", 1, "cannot read lost.sgf");
    expect_error("tictactoe show gravity kept", 2, "a game of cube");
}

TEST(solve_gives_the_length_of_a_win_and_takes_a_position_a_line) {
    const char *all = output_of("tictactoe solve gravity 3x5 -k 3 --moves 33 --shortest --all");
    CHECK_HAS(all, "value: X wins\n");
    CHECK_HAS(all, "\nin: 2\nc1 ");
    CHECK_HAS(all, "\nb3 win");
    CHECK_EQUAL(occurrences(all, "\n"), 4 + 5);
    CHECK(!strstr(output_of("tictactoe solve --shortest"), "in:"));
    const outcome each = run("tictactoe solve --each - --shortest",
                             "\xef\xbb\xbf"
                             "b2\tb1\r\n\na1 a2 b1 b2 c1\na1 a2 b1 b2 c3\nb2 b2\nb2\n");
    CHECK_TEXT(each.out, "b2 b1\tX wins\t3\na1 a2 b1 b2 c1\tX wins\t0\n"
                         "a1 a2 b1 b2 c3\tO wins\t1\n");
    CHECK_HAS(each.err, "standard input, line 5: move 2, b2");
    CHECK_EQUAL(each.status, 1);
    CHECK_TEXT(output_of("echo b2 | tictactoe solve misere --each -"), "b2\tdraw\n");
    CHECK_TEXT(output_of("echo e5 | tictactoe solve ultimate --each - --nodes 9"), "e5\tunknown\n");
}

TEST(solve_answers_each_line_before_the_next_has_come) {
    CHECK_TEXT(output_of("mkfifo back; { echo b2; read -r got <back; echo \"$got\" >seen; } | "
                         "tictactoe solve --each - >back; cat seen"),
               "b2\tdraw\n");
}

TEST(line_mode_takes_columns_even_those_that_are_keys_elsewhere) {
    const char *out = run("tictactoe gravity 2x5 -k 3 -O first", "a\n1\n9\nbad\nc1\n3\nB\n").out;
    CHECK_HAS(out, "Gravity, 2x5: 3 in a row.\nMarks fall");
    CHECK_HAS(out, "X to move (column): ");
    CHECK_HAS(out, "column a is full");
    CHECK_HAS(out, "off the board");
    CHECK_HAS(out, "'bad' is not a move");
    CHECK_HAS(out, "c1 has nothing under it");
    CHECK_HAS(out, " 2 X|X|X| | \nX wins.\n");
}

TEST(line_mode_sets_groups_apart_and_says_where_to_play) {
    const char *out = run("tictactoe ultimate -O human", "e5 d4 b2 e4 e2 f4\nnew cube 3\ne2\n").out;
    CHECK_HAS(out,
              " 3 . . . | . . . | _ _ _\n   ------+-------+------\n 4 . . . | O O O | . . .\n");
    CHECK_HAS(out, "O has won the centre board.\nX must play in the top right board, g1 to i3.\n");
    CHECK_HAS(out, "Cube, 3x3x3: 3 in a row.\n");
    CHECK_HAS(out, "   layer 1 layer 2 layer 3\n   a b c   d e f   g h i\n"
                   " 1 . . . | . . . | . . .\n 2 . . . | . X . | . . .\n");
}

TEST(spoken_mode_describes_each_variant_and_draws_none) {
    const char *out = run("tictactoe ultimate -O human --spoken",
                          "e5 d4 b2 e4 e2 f4\nboard\nnew cube\nf2\nboard\nnew gravity\nd d\nboard\n"
                          "new misere\na1 a2 b1 b2 c1\n")
                          .out;
    CHECK_HAS(out, "O plays f4.\nO has won the centre board.\nX must play in the top right");
    CHECK_HAS(out, "The top left board, a1 to c3: X at b2.\n");
    CHECK_HAS(out, "The centre board, d4 to f6: won by O.\n");
    CHECK_HAS(out, "Layer 2, e1 to h4: X at f2.\n");
    CHECK_HAS(out, "6 rows by 7 columns.\nColumn d: O at d5, X at d6.\n");
    CHECK_HAS(out, "X made a line, and loses.\nThe line: a1 b1 c1.\nO wins.\n");
    CHECK(!strchr(out, '|'));
}

TEST(spoken_mode_names_a_layer_a_line_through_the_cube_and_a_tied_board) {
    CHECK_HAS(run("tictactoe cube --moves 'a1 a2 f2 a3 k3 b3' -X hard -O human --spoken", "").out,
              "X plays p4 (layer 4, row 4, column 4)\nThe line: a1 f2 k3 p4.\nX wins.\n");
    const char *out = run("tictactoe ultimate -O human --spoken --position XOX....../XOO....../"
                          "OX......./........./........./........./........./........./.........",
                          "c3\n")
                          .out;
    CHECK_HAS(out, "The top left board is a tie.\n");
}

TEST(a_tip_in_ultimate_says_when_it_takes_a_small_board) {
    const char *out =
        run("tictactoe ultimate -O human --nodes 2000 --position XOX....../XOO....../"
            ".XO....../...O...../........./........./........./........./......X..@d4",
            "tip\n")
            .out;
    CHECK_HAS(out, "Tip: a3 takes its small board");
}

TEST(a_misere_puzzle_is_solved_by_the_losers_move) {
    const char *command = "tictactoe puzzle misere --win-in 2 --position XXO/O../.X. --seed 1";
    const char *right = run(command, "a3\nc2\nc3\nb2\n").out;
    CHECK_HAS(right, "Solved!\nX made a line, and loses.\nO wins.\n");
    CHECK(!strstr(right, "Not that one"));
    CHECK_HAS(run(command, "c2\n").out, "Not that one");
}

TEST(resume_with_a_games_name_takes_the_latest_of_that_game) {
    output_of("d=.local/state/tictactoe; mkdir -p $d; "
              "tictactoe show gravity --moves 44 --format sgf >$d/game-a.sgf; "
              "tictactoe show --moves a3 --format sgf >$d/game-b.sgf");
    CHECK_TEXT(output_of("tictactoe show --resume --format moves"), "a3\n");
    CHECK_TEXT(output_of("tictactoe show gravity --resume --format moves"), "d6 d5\n");
    CHECK_HAS(output_of("tictactoe games"), "6x7 gravity");
    expect_error("tictactoe cube --resume", 1, "no unfinished game of cube");
}

TEST(a_match_plays_each_variant_through_our_engine_and_saves_it) {
    for (int index = 1; ttt_variant_name(index); index++) {
        const char *name = ttt_variant_name(index);
        const char *out = output_of(text_of("tictactoe match %s random 'engine:tictactoe engine' "
                                            "--time 0 --grace 20000 --seed 1 --save %s.sgf",
                                            name, name));
        CHECK(occurrences(out, " after ") == 2 && !strstr(out, "forbidden"));
        CHECK_HAS(output_of(text_of("tictactoe show %s.sgf --game 2", name)), "legal: none\n");
    }
    write_file("openings", "4453\n\nd e\n");
    output_of("tictactoe match first first gravity --openings openings --games 4 --save m.sgf");
    CHECK_HAS(output_of("tictactoe show m.sgf --game 2 --format moves"), "d6 d5 e6 c6 ");
    CHECK_HAS(output_of("tictactoe show m.sgf --game 3 --format moves"), "d6 e6 ");
    CHECK_HAS(output_of("tictactoe match first first gravity 9 -k 5"), "result:");
}

TEST(an_engine_must_list_the_variant_and_gets_a_position_in_playing_order) {
    write_file("logged.sh", "tee -a log | tictactoe engine");
    write_file("other.sh", "echo 'name=\"cube\", variants=\"cubes,gravity\"'; echo OK; cat >log");
    expect_error("tictactoe cube -O 'engine:sh other.sh'", 1, "does not play cube");
    expect_error("tictactoe gravity -k 5 -O 'engine:sh other.sh'", 1, "only 4 in a row, not 5");
    const char *command = "tictactoe ultimate -O 'engine:sh logged.sh' --time 0 --grace 20000 "
                          "--position " THREE_MARKS;
    expect_error(command, 1, "playing order");
    CHECK_HAS(output_of(text_of("%s@b2", command)), "O plays ");
    CHECK_HAS(file_text("log"), "START 9\nINFO variant ultimate\n");
    CHECK_HAS(file_text("log"), "BOARD\n4,4,2\n3,3,1\n1,1,2\nDONE\n");
}

TEST(a_late_position_of_each_variant_reaches_an_engine) {
    for (int index = 1; ttt_variant_name(index); index++) {
        uint64_t seed = 1;
        ttt_game *game = variant_after(ttt_variant_name(index), (ttt_rules){0}, "");
        play_without_ending(game, ttt_game_empty_cells(game, NULL) / 2, &seed);
        CHECK_HAS(output_of(text_of("tictactoe match 'engine:tictactoe engine' first %s --games 1 "
                                    "--position %s --time 0 --grace 20000",
                                    ttt_variant_name(index), position_of(game))),
                  " after ");
        ttt_game_free(game);
    }
}

TEST(our_engine_keeps_to_the_variant_until_the_next_START) {
    const char *const cases[][2] = {
        {"ABOUT\n", "variants=\"gravity,ultimate,cube,misere\""},
        {"RECTSTART 7,6\nINFO variant gravity\nBOARD\n0,5,2\n6,5,1\n0,4,2\n6,4,1\n0,3,2\nDONE\n",
         "OK\n0,2\n"},
        {"RECTSTART 1,5\nINFO variant gravity\nRESTART\nTURN 0,0\nTURN 0,4\n",
         "ERROR 0,0 has nothing under it: a mark falls down column a.\n0,3\n"},
        {"START 9\nINFO variant ultimate\nBOARD\n4,4,1\n0,0,2\nDONE\n", "play in the centre board"},
        {"START 15\nINFO variant ultimate\nBEGIN\nSTART 15\nBEGIN\n", "9x9\nOK\n7,7\n"},
        {"START 4\nINFO variant cube\nBEGIN\n", "RECTSTART 16,4"},
        {"START 9\nINFO variant chess\nBEGIN\n", "ERROR there is no such variant"},
        {"START 9\nINFO variant misere\nSWAP2BOARD\nDONE\n", "ERROR"}};
    for (int i = 0; i < COUNT(cases); i++)
        CHECK_HAS(run("tictactoe engine", text_of("INFO timeout_turn 0\n%s", cases[i][0])).out,
                  cases[i][1]);
}
