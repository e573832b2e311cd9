#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/modes/retry.h"
#include "app/modes/review.h"

static session *table;

static const snapshot *now(void) {
    return session_look(table);
}

TEST(a_review_leaves_out_the_moves_that_were_undone_and_grades_a_second_try) {
    table = sit_down("human", "human", NULL, true);
    type_lines(table, "a1;b1;b2;c3");
    CHECK(start_line(table, "undo") && start_line(table, "review"));
    settle(table);
    CHECK(review_grades(table)->from == 0 && review_grades(table)->end == 3);
    type_lines(table, "back");
    CHECK(graded_move(review_grades(table), 1)->grade == TTT_BLUNDER && start_line(table, "retry"));
    type_lines(table, "b2");
    CHECK(latest_news.kind == NEWS_RETRY && retry_result(table)->first.after == 0 &&
          retry_result(table)->second.after == 50);
    CHECK_EQUAL(now()->branches, 2);
    get_up(table);
}

TEST(a_puzzle_takes_the_games_place_and_gives_it_back) {
    table = sit_down("human", "human", NULL, true);
    type_lines(table, "b2");
    for (int solved = 0; solved < 2; solved++) {
        CHECK(start_line(table, "puzzle"));
        settle(table);
        CHECK_HAS(session_caption(table).text, text_of("to win in %d.", 2 + solved));
        while (session_mode(table)->result == TASK_OPEN) {
            CHECK(start_line(table, "tip"));
            settle(table);
            type_lines(table, ttt_cell_name(coach_tip(table)->report.move).text);
        }
        CHECK_EQUAL(session_mode(table)->result, TASK_SOLVED);
    }
    type_lines(table, "close");
    CHECK_TEXT(position_of(now()->game), ".../.X./...");
    get_up(table);
    CHECK_EQUAL(occurrences(output_of("tictactoe games"), "\n"), 1);
}

TEST(a_missed_win_comes_back_as_a_puzzle_and_a_wrong_move_is_refuted) {
    table = sit_down("human", "first", NULL, true);
    type_lines(table, "b2;b3;c2");
    CHECK(now()->is_over);
    get_up(table);
    output_of(
        "echo '(;SZ[3]PB[human]PW[hard];B[aa];W[ba];B[bb];W[cc];B[ca];W[ac];B[bc];W[ab];B[cb])' "
        ">.local/state/tictactoe/finished/game-1.sgf;"
        "rm .local/state/tictactoe/finished/game-*-*");
    table = sit_down("human", "first", NULL, true);
    CHECK(start_line(table, "puzzle"));
    settle(table);
    CHECK_HAS(session_caption(table).text, "A win that you missed");
    CHECK_TEXT(position_of(now()->game), "XO./.X./..O");
    type_lines(table, "c1");
    CHECK(session_mode(table)->result == TASK_FAILED && start_line(table, "undo"));
    type_lines(table, "a2");
    CHECK_EQUAL(session_mode(table)->result, TASK_OPEN);
    get_up(table);
}

TEST(nothing_done_in_a_puzzle_reaches_the_saved_games) {
    table = sit_down("human", "human", "k.sgf", false);
    type_lines(table, "a1 b1 a2 b2 a3;new;b2 a1 c3;puzzle 2;back;back");
    CHECK(!start_line(table, "b2") && !start_line(table, "undo"));
    type_lines(table, "close;a2");
    CHECK_HAS(file_text("k.sgf"), ";B[aa];W[ba];B[ab];W[bb];B[ac])\n(;");
    CHECK_HAS(file_text("k.sgf"), ";B[bb];W[aa];B[cc];W[ab])\n");
    get_up(table);
}

TEST(a_refused_or_unrelated_command_closes_no_mode_and_clears_no_board) {
    const char *const modes[] = {"", "puzzle 2", "close;review"};
    const char *const refused[] = {"host 127.0.0.1:99999",
                                   "join 127.0.0.1:0 1",
                                   "new 3 9",
                                   "z9",
                                   "a1",
                                   "redo",
                                   "revue",
                                   "open 7",
                                   "level 11"};
    table = sit_down("human", "first", NULL, false);
    type_lines(table, "b2;c3");
    for (int mode = 0; mode < COUNT(modes); mode++) {
        type_lines(table, modes[mode]);
        for (int i = 0; i < COUNT(refused); i++) {
            const char *before = state_of(table);
            if (mode == 1 && ttt_game_at(now()->game, cell_named("a1")) == TTT_EMPTY && i == 4)
                continue;
            CHECK(!start_line(table, refused[i]));
            CHECK_TEXT(state_of(table), before);
        }
        type_lines(table, "set name Ann;level 5;easier");
        CHECK_EQUAL(table->depth, mode == 0 ? 1 : 2);
    }
    get_up(table);
}

TEST(a_second_try_is_of_the_deciding_move_and_leaves_the_review_and_the_score_as_they_were) {
    table = sit_down("human", "human", NULL, false);
    type_lines(table, "a1 b1 c1 b2 a2 b3;review;retry");
    CHECK_TEXT(reply.text, "Try move 5 again.");
    type_lines(table, "b3");
    CHECK_EQUAL(now()->score.wins[SIDE_O], 1);
    type_lines(table, "mistake");
    CHECK_TEXT(position_of(now()->game), "XO./.../...");
    CHECK(review_grades(table)->end == 6 && now()->score.wins[SIDE_O] == 1);
    type_lines(table, "close");
    CHECK_TEXT(position_of(now()->game), "XOX/XO./.O.");
    get_up(table);
}

TEST(swap2_counts_the_marks_that_stand_and_takes_several_at_once) {
    table = sit_down("level2", "human", NULL, false);
    type_lines(table, "new swap2;start;play");
    CHECK(now()->stage == SWAP2_FIRST_CHOICE && ttt_game_ply(now()->game) == 3);
    type_lines(table, "set x human;new swap2");
    CHECK(!start_line(table, "h8 i9 h10 a1"));
    type_lines(table, "h8 i9 h10");
    CHECK(now()->stage == SWAP2_FIRST_CHOICE && ttt_game_ply(now()->game) == 3);
    get_up(table);
}
