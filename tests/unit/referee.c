#include "support/games.h"
#include "support/shell.h"

#include "app/match/rating.h"
#include "app/referee/referee.h"

#include <math.h>
#include <string.h>

static const ttt_rules CLASSIC = {3, 3, 3};
static referee *judge;
static message why;
static news latest;

static const snapshot *now(void) {
    return referee_look(judge);
}

static player_id named(const char *word) {
    player_id who;
    CHECK(player_parse(word, &who, &why));
    return who;
}

static void settle(void) {
    while (now()->job != JOB_NONE) {
        watch_list list = {.limit_ms = NO_LIMIT};
        referee_watch(judge, &list);
        poll(list.fds, (nfds_t)list.count, list.limit_ms);
        referee_attend(judge);
    }
    for (news item; referee_news(judge, &item);)
        latest = item.kind == NEWS_MOVE ? latest : item;
}

static void open_table(const char *x, const char *o, const char *save_to) {
    ttt_game *game = game_after(CLASSIC, "");
    referee_start start = {.players = {named(x), named(o)},
                           .allowed = {.nodes = 100000, .threads = 1},
                           .save_to = save_to,
                           .autosaves = true};
    CHECK_EQUAL(ttt_tree_new(&start.tree, game), TTT_OK);
    ttt_game_free(game);
    CHECK((judge = referee_open(&start, &why)));
}

static void close_table(void) {
    CHECK(referee_finish(judge, &why));
    referee_free(judge);
}

static void play(const char *names) {
    for (; *names; names += names[2] ? 3 : 2) {
        CHECK(referee_play(judge, cell_named(text_of("%.2s", names)), &why));
        settle();
    }
}

static void new_game(ttt_rules rules, bool changes_seats) {
    game_setup setup = now()->setup;
    setup.rules = rules;
    CHECK(referee_new_game(judge, &setup, changes_seats, &why));
}

static int kept_files(const char *folder) {
    return occurrences(output_of(text_of("ls -A .local/state/tictactoe/%s", folder)), ".sgf\n");
}

TEST(undo_and_redo_stop_at_the_humans_turn) {
    open_table("first", "human", NULL);
    settle();
    CHECK(!referee_undo(judge, &why));
    play("b2");
    CHECK(referee_undo(judge, &why));
    CHECK_TEXT(position_of(now()->game), "X../.../...");
    CHECK(referee_redo(judge, &why) && !referee_redo(judge, &why));
    CHECK_TEXT(position_of(now()->game), "XX./.O./...");
    close_table();
}

TEST(the_score_counts_finished_games_and_undo_takes_one_back) {
    open_table("human", "first", NULL);
    for (int game = 1; game <= 2; game++) {
        play("a3 b3 c3");
        CHECK(now()->score.wins[SEAT_X] == game && now()->score.streak == game);
        new_game(CLASSIC, false);
    }
    new_game((ttt_rules){4, 4, 3}, false);
    CHECK_EQUAL(now()->score.wins[SEAT_X], 0);
    CHECK(referee_undo(judge, &why));
    CHECK_TEXT(position_of(now()->game), "OO./.../XXX");
    CHECK_EQUAL(now()->score.wins[SEAT_X], 2);
    CHECK(referee_undo(judge, &why));
    CHECK_EQUAL(now()->score.wins[SEAT_X], 1);
    close_table();
}

TEST(the_score_follows_players_who_change_sides_and_counts_a_dead_draw) {
    open_table("human:Ann", "human:Bo", NULL);
    play("a1 a2 b1 b2 c1");
    new_game(CLASSIC, true);
    CHECK_TEXT(now()->setup.players[SEAT_O].name, "Ann");
    CHECK(now()->score.wins[SEAT_O] == 1 && now()->score.wins[SEAT_X] == 0);
    play("b2 a1 b1 b3 a3 c1 c2 a2");
    new_game(CLASSIC, true);
    CHECK(now()->score.draws == 1 && now()->score.wins[SEAT_X] == 1);
    close_table();
}

TEST(a_finished_game_keeps_its_players_when_the_opponent_changes) {
    open_table("human", "first", "kept.sgf");
    play("a3 b3 c3");
    CHECK(referee_seat(judge, (const player_id[]){named("human"), named("easy")}, &why));
    CHECK(now()->score.wins[SEAT_X] == 0 && ttt_game_ply(now()->game) == 0);
    close_table();
    CHECK(strstr(file_text("kept.sgf"), "PW[first]") && !strstr(file_text("kept.sgf"), "easy"));
}

TEST(stepping_back_does_not_shorten_the_saved_game_and_new_games_are_added) {
    open_table("human", "first", "kept.sgf");
    play("b2");
    referee_browse(judge, 0);
    CHECK_EQUAL(referee_save_as(judge, "copy.sgf", false, &why), SAVE_DONE);
    CHECK_HAS(file_text("copy.sgf"), ";B[bb];W[aa])");
    new_game(CLASSIC, false);
    play("c3");
    CHECK_HAS(file_text("kept.sgf"), ";B[bb];W[aa])\n(;");
    CHECK_HAS(file_text("kept.sgf"), ";B[cc];W[aa])\n");
    CHECK_EQUAL(referee_save_as(judge, "copy.sgf", false, &why), SAVE_NEEDS_CONSENT);
    write_file("kept.sgf", "someone else's words");
    play("a3");
    CHECK_HAS(latest.text.text, "another program");
    CHECK_TEXT(file_text("kept.sgf"), "someone else's words");
    CHECK_EQUAL(referee_save_as(judge, "./kept.sgf", false, &why), SAVE_NEEDS_CONSENT);
    CHECK_EQUAL(referee_save_as(judge, "./kept.sgf", true, &why), SAVE_DONE);
    CHECK_EQUAL(occurrences(file_text("kept.sgf"), "(;FF"), 2);
    close_table();
}

TEST(a_move_from_an_earlier_position_is_a_branch_and_loses_nothing) {
    open_table("human", "first", NULL);
    play("b2 c3");
    CHECK_EQUAL(referee_save_as(judge, "~/game.sgf", false, &why), SAVE_DONE);
    referee_browse(judge, 0);
    play("c1");
    CHECK(now()->branches == 2 && now()->fork_ply == 1);
    CHECK_EQUAL(referee_save_as(judge, "game.sgf", false, &why), SAVE_DONE);
    CHECK_HAS(file_text("game.sgf"), "(;B[bb];W[aa];B[cc];W[ba])");
    CHECK_HAS(output_of("tictactoe show --load game.sgf"), "position: O.X/.../...");
    CHECK(referee_switch_branch(judge, 1, &why));
    referee_browse(judge, TTT_MAX_CELLS);
    CHECK_TEXT(position_of(now()->game), "OO./.X./..X");
    close_table();
}

TEST(an_undo_right_after_playing_on_from_the_middle_goes_back_to_the_old_line) {
    open_table("human", "first", NULL);
    play("b2 c3");
    referee_browse(judge, 0);
    play("c1");
    CHECK(referee_undo(judge, &why));
    CHECK_TEXT(position_of(now()->game), ".../.../...");
    referee_browse(judge, TTT_MAX_CELLS);
    CHECK_TEXT(position_of(now()->game), "OO./.X./..X");
    close_table();
}

TEST(a_review_leaves_out_the_moves_that_were_undone_and_grades_a_second_try) {
    open_table("human", "human", NULL);
    play("a1 b1 b2 c3");
    CHECK(referee_undo(judge, &why) && referee_review(judge, 0, &why));
    settle();
    CHECK(now()->review->from == 0 && now()->review->end == 3);
    referee_browse(judge, 2);
    CHECK(graded_move(now(), 1)->grade == TTT_BLUNDER && referee_try_again(judge, &why));
    play("b2");
    CHECK(latest.kind == NEWS_RETRY && latest.first_try.after == 0 &&
          latest.second_try.after == 50);
    CHECK_EQUAL(now()->branches, 2);
    close_table();
}

TEST(new_games_that_are_undone_leave_no_autosave) {
    open_table("first", "human", NULL);
    settle();
    for (int round = 0; round < 25; round++) {
        new_game(CLASSIC, false);
        settle();
        CHECK(referee_undo(judge, &why));
    }
    close_table();
    CHECK_EQUAL(kept_files(""), 1);
    CHECK_EQUAL(run("tictactoe --resume -k 2", "b1\n").status, 0);
    CHECK_HAS(output_of("cat .local/state/tictactoe/*.sgf"), "KR[3]");
}

TEST(undo_in_a_watched_game_takes_back_a_move_and_not_the_game) {
    open_table("first", "first", NULL);
    new_game(CLASSIC, false);
    settle();
    CHECK(referee_undo(judge, &why));
    CHECK_TEXT(position_of(now()->game), "XOX/OXO/...");
    close_table();
}

TEST(the_latest_20_unfinished_games_are_kept_whatever_the_clock_says) {
    output_of("mkdir -p .local/state/tictactoe; cd .local/state/tictactoe; for i in 1 2 3 4 5 6 7 "
              "8 9; do for j in a b c; do "
              "echo '(;SZ[3];B[aa])' >game-$i$j.sgf; done; done; touch -t 209901010000 *");
    open_table("human", "human", NULL);
    for (int game = 0; game < 5; game++) {
        new_game((ttt_rules){1, game + 3, 2}, false);
        play("a1");
    }
    close_table();
    CHECK_EQUAL(kept_files(""), 20);
    CHECK_HAS(output_of("tictactoe show --resume"), "size: 1x7");
}

TEST(the_latest_1000_finished_games_are_kept) {
    output_of("mkdir -p .local/state/tictactoe/finished; cd .local/state/tictactoe/finished; i=0; "
              "while [ $i -lt 1002 ]; do "
              "echo '(;SZ[1];B[aa])' >game-$i.sgf; i=$((i+1)); done");
    open_table("human:Ann", "human", NULL);
    play("b2");
    CHECK(referee_resign(judge, &why) && now()->is_over);
    close_table();
    CHECK(kept_files("finished") == 1000 && kept_files("") == 0);
    CHECK_HAS(output_of("tictactoe games | sed -n 1p"), "Ann v human  X wins by resignation");
}

TEST(a_game_that_is_undone_to_its_start_is_kept_with_its_redo) {
    open_table("human", "human", NULL);
    play("b2");
    CHECK(referee_undo(judge, &why));
    close_table();
    CHECK_HAS(run("tictactoe --resume", "redo\n").out, " |X| ");
}

TEST(a_puzzle_takes_the_games_place_and_gives_it_back) {
    open_table("human", "human", NULL);
    play("b2");
    for (int solved = 0; solved < 2; solved++) {
        CHECK(referee_ask_puzzle(judge, 0, false, &why));
        settle();
        CHECK(now()->mode == MODE_PUZZLE && now()->puzzle.moves == 2 + solved);
        while (now()->puzzle.result == PUZZLE_OPEN) {
            CHECK(referee_ask_tip(judge, &why));
            settle();
            play(ttt_cell_name(latest.tip.report.move).text);
        }
        CHECK_EQUAL(now()->puzzle.result, PUZZLE_SOLVED);
    }
    referee_back_to_game(judge);
    CHECK_TEXT(position_of(now()->game), ".../.X./...");
    close_table();
    CHECK_EQUAL(occurrences(output_of("tictactoe games"), "\n"), 1);
}

TEST(a_missed_win_comes_back_as_a_puzzle_and_a_wrong_move_is_refuted) {
    open_table("human", "first", NULL);
    play("b2 b3 c2");
    CHECK(now()->is_over);
    close_table();
    output_of(
        "echo '(;SZ[3]PB[human]PW[hard];B[aa];W[ba];B[bb];W[cc];B[ca];W[ac];B[bc];W[ab];B[cb])' "
        ">.local/state/tictactoe/finished/game-1.sgf;"
        "rm .local/state/tictactoe/finished/game-*-*");
    open_table("human", "first", NULL);
    CHECK(referee_ask_puzzle(judge, 0, false, &why));
    settle();
    CHECK(now()->puzzle.is_own);
    CHECK_TEXT(position_of(now()->game), "XO./.X./..O");
    play("c1");
    CHECK(now()->puzzle.result == PUZZLE_FAILED && referee_undo(judge, &why));
    play("a2");
    CHECK_EQUAL(now()->puzzle.result, PUZZLE_OPEN);
    close_table();
}

TEST(a_rating_has_its_interval_and_a_clear_match_ends_the_sequential_test) {
    const rating even = rating_of((tally){50, 50, 0});
    CHECK(even.elo == 0 && even.low == -68 && even.high == 68);
    CHECK(rating_of((tally){70, 20, 10}).elo == 191 && rating_of((tally){20, 70, 10}).elo == -191);
    const rating sweep = rating_of((tally){10, 0, 0});
    CHECK(isinf(sweep.elo) && isinf(sweep.high) && sweep.low > 100 && sweep.low < 200);
    CHECK_EQUAL(sequential_test((tally){6, 4, 0}, 20), TEST_GOES_ON);
    CHECK_EQUAL(sequential_test((tally){300, 200, 20}, 20), TEST_STRONGER);
    CHECK_EQUAL(sequential_test((tally){200, 300, 20}, 20), TEST_NOT_STRONGER);
}
