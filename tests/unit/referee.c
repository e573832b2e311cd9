#include "support/games.h"
#include "support/shell.h"

#include "app/match/match.h"
#include "app/referee/referee.h"

#include <math.h>

static const ttt_rules CLASSIC = {3, 3, 3};
static referee judge;
static message why;

static void open_table(const char *x, const char *o) {
    CHECK(referee_open(&judge, game_after(CLASSIC, ""), (const char *[]){x, o}, (limits){0}, &why));
}

static void play(const char *name) {
    CHECK(referee_play(&judge, cell_named(name), &why));
    if (referee_computer_to_move(&judge))
        CHECK_EQUAL(referee_wait(&judge), NEWS_MOVE);
}

TEST(undo_and_redo_stop_at_the_humans_turn) {
    open_table("first", HUMAN);
    referee_wait(&judge);
    CHECK(!referee_undo(&judge, &why));
    play("b2");
    CHECK(referee_undo(&judge, &why));
    CHECK_TEXT(position_of(judge.now.game), "X../.../...");
    CHECK(referee_redo(&judge, &why) && !referee_redo(&judge, &why));
    CHECK_TEXT(position_of(judge.now.game), "XX./.O./...");
    referee_close(&judge);
}

TEST(the_score_counts_finished_games_and_undo_takes_one_back) {
    open_table(HUMAN, "first");
    for (int game = 1; game <= 2; game++) {
        play("a3");
        play("b3");
        play("c3");
        CHECK_EQUAL(referee_score(&judge).wins[SEAT_X], game);
        CHECK(referee_new_game(&judge, CLASSIC, judge.now.names, &why));
    }
    CHECK(referee_new_game(&judge, (ttt_rules){4, 4, 3}, (const char *[]){"easy", HUMAN}, &why));
    CHECK_EQUAL(referee_score(&judge).wins[SEAT_X], 0);
    CHECK(referee_undo(&judge, &why));
    CHECK_TEXT(position_of(judge.now.game), "OO./.../XXX");
    CHECK_TEXT(judge.players[SEAT_O].name, "first");
    CHECK_EQUAL(referee_score(&judge).wins[SEAT_X], 2);
    CHECK(referee_undo(&judge, &why));
    CHECK_EQUAL(referee_score(&judge).wins[SEAT_X], 1);
    referee_close(&judge);
}

TEST(stepping_back_does_not_shorten_the_saved_game_and_new_games_are_added) {
    open_table(HUMAN, "first");
    CHECK(referee_keep_in(&judge, "kept.sgf", &why));
    play("b2");
    referee_browse(&judge, 0);
    CHECK_EQUAL(referee_save_as(&judge, "copy.sgf", false, &why), SAVE_DONE);
    CHECK_HAS(file_text("copy.sgf"), ";B[bb];W[aa])");
    CHECK(referee_new_game(&judge, CLASSIC, judge.now.names, &why));
    play("c3");
    CHECK_HAS(file_text("kept.sgf"), ";B[bb];W[aa])\n(;");
    CHECK_HAS(file_text("kept.sgf"), ";B[cc];W[aa])\n");
    CHECK_EQUAL(referee_save_as(&judge, "copy.sgf", false, &why), SAVE_NEEDS_CONSENT);
    write_file("kept.sgf", "someone else's words");
    play("a3");
    CHECK_HAS(judge.trouble.text, "another program");
    CHECK_TEXT(file_text("kept.sgf"), "someone else's words");
    CHECK_EQUAL(referee_save_as(&judge, "./kept.sgf", false, &why), SAVE_NEEDS_CONSENT);
    CHECK_EQUAL(referee_save_as(&judge, "./kept.sgf", true, &why), SAVE_DONE);
    CHECK(!judge.has_failed && occurrences(file_text("kept.sgf"), "(;") == 2);
    referee_close(&judge);
}

TEST(playing_on_from_the_middle_can_be_undone_and_replaces_no_file_unasked) {
    open_table(HUMAN, "first");
    play("b2");
    play("c3");
    CHECK_EQUAL(referee_save_as(&judge, "~/game.sgf", false, &why), SAVE_DONE);
    referee_browse(&judge, 0);
    play("c1");
    CHECK_EQUAL(referee_save_as(&judge, "game.sgf", false, &why), SAVE_NEEDS_CONSENT);
    CHECK(referee_undo(&judge, &why));
    CHECK_TEXT(position_of(judge.now.game), ".../.../...");
    referee_browse(&judge, 9);
    CHECK_TEXT(position_of(judge.now.game), "OO./.X./..X");
    referee_close(&judge);
}

TEST(a_review_leaves_out_the_moves_that_were_undone) {
    open_table(HUMAN, "first");
    play("b2");
    play("c3");
    CHECK(referee_undo(&judge, &why));
    referee_browse(&judge, 0);
    judge.coach.reviewing = true;
    referee_wait(&judge);
    CHECK_EQUAL(judge.coach.review.length, 2);
    referee_close(&judge);
}

TEST(new_games_that_are_undone_leave_nothing_on_the_shelf) {
    open_table("first", HUMAN);
    autosave_open(&judge.shelf, &(path_name){""});
    referee_wait(&judge);
    for (int round = 0; round < 25; round++) {
        CHECK(referee_new_game(&judge, CLASSIC, judge.now.names, &why));
        referee_wait(&judge);
        CHECK(referee_undo(&judge, &why));
    }
    referee_close(&judge);
    CHECK_EQUAL(occurrences(output_of("ls -A .local/state/tictactoe"), "\n"), 1);
    CHECK_EQUAL(run("tictactoe --resume -k 2", "b1\n").status, 0);
    CHECK_HAS(output_of("cat .local/state/tictactoe/*"), "KR[3]");
}

TEST(undo_in_a_watched_game_takes_back_a_move_and_not_the_game) {
    open_table("first", "first");
    CHECK(referee_new_game(&judge, CLASSIC, judge.now.names, &why));
    while (referee_computer_to_move(&judge))
        referee_wait(&judge);
    CHECK(referee_undo(&judge, &why));
    CHECK_TEXT(position_of(judge.now.game), "XOX/OXO/...");
    referee_close(&judge);
}

TEST(the_shelf_keeps_the_latest_20_unfinished_games) {
    open_table(HUMAN, HUMAN);
    autosave_open(&judge.shelf, &(path_name){""});
    for (int game = 0; game < 25; game++) {
        CHECK(referee_new_game(&judge, (ttt_rules){1, game + 2, 2}, judge.now.names, &why));
        play("a1");
    }
    referee_close(&judge);
    CHECK_EQUAL(occurrences(output_of("ls -A .local/state/tictactoe"), "\n"), 20);
    CHECK_HAS(output_of("tictactoe show --resume"), "size: 1x26");
}

TEST(a_rating_has_its_interval) {
    const rating even = match_rating(50, 50, 0);
    CHECK(even.elo == 0 && even.low == -68 && even.high == 68);
    CHECK(match_rating(70, 20, 10).elo == 191 && match_rating(20, 70, 10).elo == -191);
    const rating sweep = match_rating(10, 0, 0);
    CHECK(isinf(sweep.elo) && isinf(sweep.high) && sweep.low > 100 && sweep.low < 200);
}
