#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/modes/retry.h"
#include "app/modes/review.h"

static session *app;

static const snapshot *now(void) {
    return session_look(app);
}

TEST(a_review_leaves_out_the_moves_that_were_undone_and_grades_a_second_try) {
    app = sit_down("human", "human", NULL, true);
    type_lines(app, "a1;b1;b2;c3");
    CHECK(start_line(app, "undo") && start_line(app, "review"));
    settle(app);
    CHECK(review_grades(app)->from == 0 && review_grades(app)->end == 3);
    type_lines(app, "back");
    CHECK(graded_move(review_grades(app), 1)->grade == TTT_BLUNDER && start_line(app, "retry"));
    type_lines(app, "b2");
    CHECK(latest_news.kind == NEWS_RETRY && retry_result(app)->first.after == 0 &&
          retry_result(app)->second.after == 50);
    CHECK_EQUAL(now()->branches, 2);
    get_up(app);
}

TEST(a_puzzle_takes_the_games_place_and_gives_it_back) {
    app = sit_down("human", "human", NULL, true);
    type_lines(app, "b2");
    for (int solved = 0; solved < 2; solved++) {
        CHECK(start_line(app, "puzzle"));
        settle(app);
        CHECK_HAS(session_caption(app).text, "to win in 2.");
        while (session_mode(app)->result == TASK_OPEN) {
            CHECK(start_line(app, "tip"));
            settle(app);
            type_lines(app, ttt_cell_name(coach_tip(app)->report.move).text);
        }
        CHECK_EQUAL(session_mode(app)->result, TASK_SOLVED);
    }
    type_lines(app, "close");
    CHECK_TEXT(position_of(now()->game), ".../.X./...");
    get_up(app);
    CHECK_EQUAL(occurrences(output_of("tictactoe games"), "\n"), 1);
}

TEST(a_missed_win_comes_back_as_a_puzzle_and_a_wrong_move_is_refuted) {
    app = sit_down("human", "first", NULL, true);
    type_lines(app, "b2;b3;c2");
    CHECK(now()->is_over);
    get_up(app);
    output_of(
        "echo '(;SZ[3]PB[human]PW[hard];B[aa];W[ba];B[bb];W[cc];B[ca];W[ac];B[bc];W[ab];B[cb])' "
        ">.local/state/tictactoe/finished/game-1.sgf;"
        "rm .local/state/tictactoe/finished/game-*-*");
    app = sit_down("human", "first", NULL, true);
    CHECK(start_line(app, "puzzle"));
    settle(app);
    CHECK_HAS(session_caption(app).text, "A win that you missed");
    CHECK_TEXT(position_of(now()->game), "XO./.X./..O");
    type_lines(app, "c1");
    CHECK(session_mode(app)->result == TASK_FAILED && start_line(app, "undo"));
    type_lines(app, "a2");
    CHECK_EQUAL(session_mode(app)->result, TASK_OPEN);
    get_up(app);
}

TEST(nothing_done_in_a_puzzle_reaches_the_saved_games) {
    app = sit_down("human", "human", "k.sgf", false);
    type_lines(app, "a1 b1 a2 b2 a3;new;b2 a1 c3;puzzle 2;back;back");
    CHECK(!start_line(app, "b2") && !start_line(app, "undo"));
    type_lines(app, "close;a2");
    CHECK_HAS(file_text("k.sgf"), ";B[aa];W[ba];B[ab];W[bb];B[ac])\n(;");
    CHECK_HAS(file_text("k.sgf"), ";B[bb];W[aa];B[cc];W[ab])\n");
    get_up(app);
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
    app = sit_down("human", "first", NULL, false);
    type_lines(app, "b2;c3");
    for (int mode = 0; mode < COUNT(modes); mode++) {
        type_lines(app, modes[mode]);
        for (int i = 0; i < COUNT(refused); i++) {
            const char *before = state_of(app);
            if (mode == 1 && ttt_game_at(now()->game, cell_named("a1")) == TTT_EMPTY && i == 4)
                continue;
            CHECK(!start_line(app, refused[i]));
            CHECK_TEXT(state_of(app), before);
        }
        type_lines(app, "set name Ann;level 5;easier");
        CHECK_EQUAL(app->depth, mode == 0 ? 1 : 2);
    }
    get_up(app);
}

TEST(a_second_try_is_of_the_deciding_move_and_leaves_the_review_and_the_score_as_they_were) {
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "a1 b1 c1 b2 a2 b3;review;retry");
    CHECK_TEXT(reply.text, "Try move 5 again.");
    type_lines(app, "b3");
    CHECK_EQUAL(now()->score.wins[SIDE_O], 1);
    type_lines(app, "mistake");
    CHECK_TEXT(position_of(now()->game), "XO./.../...");
    CHECK(review_grades(app)->end == 6 && now()->score.wins[SIDE_O] == 1);
    type_lines(app, "close");
    CHECK_TEXT(position_of(now()->game), "XOX/XO./.O.");
    get_up(app);
}

TEST(swap2_counts_the_marks_that_stand_and_takes_several_at_once) {
    app = sit_down("level2", "human", NULL, false);
    type_lines(app, "new swap2;start;play");
    CHECK(now()->stage == SWAP2_FIRST_CHOICE && ttt_game_ply(now()->game) == 3);
    type_lines(app, "set x human;new swap2");
    CHECK(!start_line(app, "h8 i9 h10 a1"));
    type_lines(app, "h8 i9 h10");
    CHECK(now()->stage == SWAP2_FIRST_CHOICE && ttt_game_ply(now()->game) == 3);
    get_up(app);
}

TEST(a_puzzle_gives_back_the_review_or_the_second_try_that_it_covered) {
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "a1 b1 c1 b2 a2 b3;review;retry;b3;puzzle 2;puzzle 2;close");
    CHECK(is_retrying(app));
    CHECK_TEXT(reply.text, "The puzzle is closed.");
    type_lines(app, "mistake;puzzle 2;close");
    CHECK(review_grades(app) && ttt_game_ply(now()->game) == 2);
    type_lines(app, "puzzle 2;level 3");
    CHECK_HAS(latest_news.text.text, "A new game waits");
    type_lines(app, "close;undo");
    CHECK(app->depth == 1 && now()->score.wins[SIDE_O] == 1);
    get_up(app);
}

TEST(resigning_a_second_try_leaves_the_first_resignation) {
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "a1 b1;resign;review;retry;c3;resign;close;close");
    CHECK(now()->is_over && now()->score.wins[SIDE_O] == 1 && now()->score.wins[SIDE_X] == 0);
    get_up(app);
}

TEST(a_record_keeps_its_result_and_stays_out_of_the_score) {
    output_of("mkdir -p .local/state/tictactoe; cd .local/state/tictactoe; echo '(;SZ[3]PB[human]"
              "PW[human];B[aa];W[ba];B[ca];W[bb];B[ab];W[bc])' >game-1.sgf");
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "open 1;review;retry;c3;close;close");
    CHECK(now()->is_over && now()->score.wins[SIDE_O] == 0);
    output_of("echo '(;SZ[3]RE[Void];B[aa])' >.local/state/tictactoe/game-1.sgf");
    type_lines(app, "open 1");
    CHECK(!start_line(app, "resign"));
    CHECK_TEXT(reply.text, "The record has a result here already.");
    get_up(app);
}

TEST(a_kept_game_that_is_touched_and_then_left_is_still_kept) {
    const char *const ways[] = {"back;redo;new", "play;new", "play;undo"};
    for (int i = 0; i < COUNT(ways); i++) {
        output_of("rm -rf .local; mkdir -p .local/state/tictactoe; "
                  "echo '(;SZ[3]PB[human]PW[first];B[bb])' >.local/state/tictactoe/game-1.sgf");
        app = sit_down("human", "human", NULL, true);
        type_lines(app, text_of("open 1;%s", ways[i]));
        get_up(app);
        CHECK_EQUAL(occurrences(output_of("tictactoe games"), "human v first"), 1);
    }
}

TEST(a_record_that_release_1_1_0_played_on_keeps_its_computer) {
    output_of("mkdir -p .local/state/tictactoe; echo '(;AP[tictactoe:1.1.0]SZ[3]PB[Kim]PW[Lee]"
              "SEATS[human first];B[bb])' >.local/state/tictactoe/game-1.sgf");
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "open 1;play");
    CHECK_TEXT(position_of(now()->game), "O../.X./...");
    get_up(app);
}

TEST(undo_brings_back_the_game_that_hosting_cleared_away) {
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "a1 b2;host 127.0.0.1:0;leave;undo");
    CHECK_TEXT(position_of(now()->game), "X../.O./...");
    get_up(app);
}

static void close_at_a_move(part *self, const change *what) {
    if (what->kind == CHANGE_MOVES)
        session_close(self);
}

TEST(a_new_mode_with_a_game_of_its_own_needs_no_guard_of_its_own) {
    static const part_kind DRILL = {
        .name = "drill", .size = sizeof(part), .context = IN_TASK, .changed = close_at_a_move};
    app = sit_down("human", "first", NULL, false);
    for (int i = 0; i < 2 * MOST_PARTS; i++) {
        ttt_tree *tree = NULL;
        const player_id players[] = {player_at_level(1), player_at_level(1)};
        CHECK_EQUAL(setup_make(&(game_setup){0}, &tree, &reply), TTT_OK);
        session_push(session_part(app, &DRILL, &reply), referee_open(game_of(tree, players)));
    }
    CHECK(app->depth == 2 && !session_job(app) && !start_line(app, "review"));
    CHECK_TEXT(reply.text, "Close the drill to review the game.");
    type_lines(app, "a1 b1");
    CHECK(app->depth == 1 && is_blank(&now()->open));
    get_up(app);
}

TEST(a_missed_win_comes_back_only_in_its_own_variant) {
    output_of("d=.local/state/tictactoe/finished; mkdir -p $d; echo '(;SZ[3]RU[misere]PB[hard]"
              "PW[human];B[bc];W[ab];B[aa];W[ca];B[ba];W[cb];B[ac])' >$d/game-1.sgf");
    app = sit_down("human", "first", NULL, true);
    type_lines(app, "puzzle");
    CHECK_HAS(session_caption(app).text, "Puzzle: ");
    type_lines(app, "new misere;puzzle");
    CHECK_TEXT(session_caption(app).text, "A win that you missed: O to win in 2.");
    CHECK_TEXT(position_of(now()->game), "XXO/O../.X.");
    type_lines(app, "puzzle");
    CHECK_HAS(session_caption(app).text, "Puzzle: ");
    get_up(app);
}
