#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/storage/saving.h"
#include "ui/wording.h"

#include <stdlib.h>
#include <string.h>

static session *app;

static const snapshot *now(void) {
    return session_look(app);
}

static int kept_files(const char *folder) {
    return occurrences(output_of(text_of("ls -A .local/state/tictactoe/%s", folder)), ".sgf\n");
}

TEST(undo_and_redo_stop_at_the_humans_turn) {
    app = sit_down("first", "human", NULL, true);
    settle(app);
    CHECK(!start_line(app, "undo"));
    type_lines(app, "b2");
    CHECK(start_line(app, "undo"));
    CHECK_TEXT(position_of(now()->game), "X../.../...");
    CHECK(start_line(app, "redo") && !start_line(app, "redo"));
    CHECK_TEXT(position_of(now()->game), "XX./.O./...");
    get_up(app);
}

TEST(the_score_counts_finished_games_and_undo_takes_one_back) {
    app = sit_down("human", "first", NULL, true);
    for (int game = 1; game <= 2; game++) {
        type_lines(app, "a3;b3;c3");
        CHECK(now()->score.wins[SIDE_X] == game && now()->score.streak == game);
        CHECK(start_line(app, "new"));
    }
    type_lines(app, "new 4 3");
    CHECK_EQUAL(now()->score.wins[SIDE_X], 0);
    CHECK(start_line(app, "undo"));
    CHECK_TEXT(position_of(now()->game), "OO./.../XXX");
    CHECK_EQUAL(now()->score.wins[SIDE_X], 2);
    CHECK(start_line(app, "undo"));
    CHECK_EQUAL(now()->score.wins[SIDE_X], 1);
    get_up(app);
}

TEST(the_score_follows_players_who_change_sides_and_counts_a_dead_draw) {
    app = sit_down("human:Ann", "human:Bo", NULL, true);
    type_lines(app, "a1;a2;b1;b2;c1");
    type_lines(app, "set alternate yes;new");
    CHECK_TEXT(now()->open.setup.players[SIDE_O].name, "Ann");
    CHECK(now()->score.wins[SIDE_O] == 1 && now()->score.wins[SIDE_X] == 0);
    type_lines(app, "b2;a1;b1;b3;a3;c1;c2;a2");
    type_lines(app, "set alternate yes;new");
    CHECK(now()->score.draws == 1 && now()->score.wins[SIDE_X] == 1);
    get_up(app);
}

TEST(a_finished_game_keeps_its_players_when_the_opponent_changes) {
    app = sit_down("human", "first", "kept.sgf", true);
    type_lines(app, "a3;b3;c3");
    CHECK(start_line(app, "set o easy"));
    CHECK(now()->score.wins[SIDE_X] == 0 && ttt_game_ply(now()->game) == 0);
    get_up(app);
    CHECK(strstr(file_text("kept.sgf"), "PW[first]") && !strstr(file_text("kept.sgf"), "easy"));
}

TEST(stepping_back_does_not_shorten_the_saved_game_and_new_games_are_added) {
    app = sit_down("human", "first", "kept.sgf", true);
    type_lines(app, "b2");
    type_lines(app, "start");
    CHECK_EQUAL(saving_save_as(app, "copy.sgf", false, &reply), SAVE_DONE);
    CHECK_HAS(file_text("copy.sgf"), ";B[bb];W[aa])");
    CHECK(start_line(app, "new"));
    type_lines(app, "c3");
    CHECK_HAS(file_text("kept.sgf"), ";B[bb];W[aa])\n(;");
    CHECK_HAS(file_text("kept.sgf"), ";B[cc];W[aa])\n");
    CHECK_EQUAL(saving_save_as(app, "copy.sgf", false, &reply), SAVE_NEEDS_CONSENT);
    write_file("kept.sgf", "someone else's words");
    type_lines(app, "a3");
    CHECK_HAS(latest_news.text.text, "another program");
    CHECK_TEXT(file_text("kept.sgf"), "someone else's words");
    CHECK_EQUAL(saving_save_as(app, "./kept.sgf", false, &reply), SAVE_NEEDS_CONSENT);
    CHECK_EQUAL(saving_save_as(app, "./kept.sgf", true, &reply), SAVE_DONE);
    CHECK_EQUAL(occurrences(file_text("kept.sgf"), "(;FF"), 2);
    get_up(app);
}

TEST(a_move_from_an_earlier_position_is_a_branch_and_loses_nothing) {
    app = sit_down("human", "first", NULL, true);
    type_lines(app, "b2;c3");
    CHECK_EQUAL(saving_save_as(app, "~/game.sgf", false, &reply), SAVE_DONE);
    type_lines(app, "start");
    type_lines(app, "c1");
    CHECK(now()->branches == 2 && now()->fork_ply == 1);
    CHECK_EQUAL(saving_save_as(app, "game.sgf", false, &reply), SAVE_DONE);
    CHECK_HAS(file_text("game.sgf"), "(;B[bb];W[aa];B[cc];W[ba])");
    CHECK_HAS(output_of("tictactoe show --load game.sgf"), "position: O.X/.../...");
    CHECK(start_line(app, "branch"));
    type_lines(app, "end");
    CHECK_TEXT(position_of(now()->game), "OO./.X./..X");
    get_up(app);
}

TEST(an_undo_right_after_playing_on_from_the_middle_goes_back_to_the_old_line) {
    app = sit_down("human", "first", NULL, true);
    type_lines(app, "b2;c3");
    type_lines(app, "start");
    type_lines(app, "c1");
    CHECK(start_line(app, "undo"));
    CHECK_TEXT(position_of(now()->game), ".../.../...");
    type_lines(app, "end");
    CHECK_TEXT(position_of(now()->game), "OO./.X./..X");
    get_up(app);
}

TEST(new_games_that_are_undone_leave_no_autosave) {
    app = sit_down("first", "human", NULL, true);
    settle(app);
    for (int round = 0; round < 25; round++) {
        CHECK(start_line(app, "new"));
        settle(app);
        CHECK(start_line(app, "undo"));
    }
    get_up(app);
    CHECK_EQUAL(kept_files(""), 1);
    CHECK_EQUAL(run("tictactoe --resume -k 2", "b1\n").status, 0);
    CHECK_HAS(output_of("cat .local/state/tictactoe/*.sgf"), "KR[3]");
}

TEST(a_game_that_undo_brings_back_is_saved_after_the_new_game_that_it_leaves) {
    app = sit_down("first", "human", "kept.sgf", true);
    settle(app);
    type_lines(app, "a2;b2");
    CHECK(now()->is_over);
    type_lines(app, "new");
    CHECK_HAS(file_text("kept.sgf"), ";B[aa])\n");
    type_lines(app, "undo;undo;c1");
    const char *new_game = strstr(file_text("kept.sgf"), ";B[aa])\n(;FF");
    CHECK(new_game);
    CHECK_HAS(new_game, ";W[bb];B[ca]");
    CHECK_HAS(new_game, ";W[ca];B[");
    CHECK_EQUAL(occurrences(file_text("kept.sgf"), "(;FF"), 2);
    get_up(app);
}

TEST(undo_in_a_watched_game_takes_back_a_move_and_not_the_game) {
    app = sit_down("first", "first", NULL, true);
    CHECK(start_line(app, "new"));
    settle(app);
    CHECK(start_line(app, "undo"));
    CHECK_TEXT(position_of(now()->game), "XOX/OXO/...");
    get_up(app);
}

TEST(the_latest_20_unfinished_games_are_kept_whatever_the_clock_says) {
    output_of("mkdir -p .local/state/tictactoe; cd .local/state/tictactoe; for i in 1 2 3 4 5 6 7 "
              "8 9; do for j in a b c; do "
              "echo '(;SZ[3];B[aa])' >game-$i$j.sgf; done; done; touch -t 209901010000 *");
    app = sit_down("human", "human", NULL, true);
    for (int game = 0; game < 5; game++) {
        type_lines(app, text_of("new 1x%d 2", game + 3));
        type_lines(app, "a1");
    }
    get_up(app);
    CHECK_EQUAL(kept_files(""), 20);
    CHECK_HAS(output_of("tictactoe show --resume"), "size: 1x7");
}

TEST(the_latest_1000_finished_games_are_kept) {
    output_of("mkdir -p .local/state/tictactoe/finished; cd .local/state/tictactoe/finished; i=0; "
              "while [ $i -lt 1002 ]; do "
              "echo '(;SZ[1];B[aa])' >game-$i.sgf; i=$((i+1)); done");
    app = sit_down("human:Ann", "human", NULL, true);
    type_lines(app, "b2");
    CHECK(start_line(app, "resign") && now()->is_over);
    get_up(app);
    CHECK(kept_files("finished") == 1000 && kept_files("") == 0);
    CHECK_HAS(output_of("tictactoe games | sed -n 1p"), "Ann v human  X wins by resignation");
}

TEST(a_game_that_has_just_ended_is_listed_once_and_opens) {
    app = sit_down("human", "human", NULL, true);
    for (int games = 1; games <= 10; games++) {
        type_lines(app, "new;b2;resign;new");
        const game_list list = saving_kept_games(app);
        CHECK(list.count == games && list.games[0].folder == FINISHED);
        free(list.games);
        type_lines(app, "open 1");
    }
    get_up(app);
}

TEST(a_game_that_ends_after_it_was_listed_is_still_read) {
    app = sit_down("human", "human", NULL, true);
    type_lines(app, "b2");
    const game_list list = saving_kept_games(app);
    type_lines(app, "resign");
    saving_settle(app);
    CHECK(list.count == 1 && list.games[0].folder == UNFINISHED);
    CHECK_HAS(kept_game_in_words(&list.games[0], false).text, "X wins");
    free(list.games);
    get_up(app);
}

TEST(a_game_that_is_undone_to_its_start_is_kept_with_its_redo) {
    app = sit_down("human", "human", NULL, true);
    type_lines(app, "b2");
    CHECK(start_line(app, "undo"));
    get_up(app);
    CHECK_HAS(run("tictactoe --resume", "redo\n").out, " |X| ");
}
