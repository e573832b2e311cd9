/* Ratings, and which games count for whom. */
#include "fuzz/targets.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/modes/task.h"
#include "app/players/anchors.h"
#include "app/progress/progress.h"
#include "app/storage/saving.h"

#include <math.h>
#include <string.h>

#define LOG ".local/state/tictactoe/progress.log"
#define X_WINS "a1;a2;b1;b2;c1"
#define O_WINS "a1;a2;b1;b2;c3;c2"

static session *app;

static const account *account_of(const char *name) {
    const log_entry key = entry_of(ENTRY_GAME, name, "3x3", RESULT_WON);
    return ledger_account(progress_ledger(app), &key);
}

/* Won, lost, drawn, and how many of those were rated. */
static const char *counts_of(const char *name) {
    const account *own = account_of(name);
    return text_of("%ld-%ld-%ld, %ld", own->games[RESULT_WON], own->games[RESULT_LOST],
                   own->games[RESULT_DRAWN], own->rated_games);
}

TEST(glicko_2_gives_the_figures_of_the_example_in_the_paper) {
    const rated_game games[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    const skill after = glicko_update((skill){1500, 200, 0.06}, games, COUNT(games));
    CHECK(fabs(after.rating - 1464.06) < 0.02);
    CHECK(fabs(after.deviation - 151.52) < 0.01);
    CHECK(fabs(after.volatility - 0.05999) < 0.00001);
}

TEST(a_rating_settles_where_the_results_put_it) {
    ledger sums = {0};
    log_entry entry = entry_of(ENTRY_GAME, "Ann", "3x3", RESULT_WON);
    entry.against = 1400;
    entry.deviation = 50;
    for (int game = 0; game < 20000; game++) {
        entry.result = game % 4 == 1 ? RESULT_LOST : RESULT_WON;
        ledger_add(&sums, &entry);
    }
    const skill own = ledger_account(&sums, &entry)->in_games;
    CHECK(fabs(own.rating - (1400 + 400 * log10(3))) < 25 && own.deviation < 80);
    ledger_clear(&sums);
}

TEST(the_fuzzers_promises_hold_for_a_log_of_extremes) {
    const char *text =
        file_text(text_of("%s/tests/fuzz/corpus/progress/extremes", setting("TTT_SOURCE")));
    CHECK(text[0]);
    fuzz_progress(text, strlen(text));
}

TEST(every_game_has_a_label_of_its_own) {
    const char *const cases[][2] = {{"3", "3x3"},
                                    {"6 4", "6x6 (4 in a row)"},
                                    {"5", "5x5"},
                                    {"gomoku", "gomoku 15x15"},
                                    {"renju", "renju 15x15"},
                                    {"exact 15 5", "exact 15x15 (5 in a row)"},
                                    {"gravity", "gravity 6x7"},
                                    {"gravity 6x7 5", "gravity 6x7 (5 in a row)"},
                                    {"misere", "misere 3x3"},
                                    {"ultimate", "ultimate 9x9"},
                                    {"cube 3", "cube 3x3x3"},
                                    {"cube", "cube 4x4x4"}};
    app = sit_down("human", "human", NULL, false);
    for (int i = 0; i < COUNT(cases); i++) {
        type_lines(app, text_of("new %s", cases[i][0]));
        CHECK_TEXT(label_of(session_look(app)->game).text, cases[i][1]);
    }
    get_up(app);
}

TEST(two_people_are_rated_against_each_other_as_they_stood_before_the_game) {
    app = sit_down("human:Ann", "human:Bo", NULL, true);
    type_lines(app, X_WINS);
    CHECK_TEXT(progress_new_rating(app).text, "Ann: rating 1162 (+162). Bo: rating 838 (-162).");
    CHECK_TEXT(counts_of("Bo"), "0-1-0, 1");
    type_lines(app, "new;b2;a1;b1;b3;a3;c1;c2;a2");
    CHECK_TEXT(counts_of("Ann"), "1-0-1, 2");
    type_lines(app, "c3");
    CHECK_TEXT(counts_of("Ann"), "1-0-1, 2");
    CHECK_HAS(progress_new_rating(app).text, "Bo: rating");
    type_lines(app, "set o human;new;" X_WINS);
    CHECK_TEXT(counts_of("Ann"), "2-0-1, 2");
    CHECK_TEXT(counts_of("human"), "0-1-0, 0");
    CHECK_TEXT(progress_new_rating(app).text, "");
    get_up(app);
}

TEST(only_the_first_result_of_a_game_counts) {
    const char *const afterwards[] = {"undo;redo",
                                      "undo;a3;c1",
                                      "back;back;c1",
                                      "new;undo",
                                      "undo;resign",
                                      "review;retry;start;a3;a1;b3;b1;c3",
                                      "new;open 1;start;a3;a1;b3;b1;c3"};
    app = sit_down("human:Ann", "human:Bo", NULL, true);
    for (int i = 0; i < COUNT(afterwards); i++) {
        type_lines(app, "new;" O_WINS);
        const double rating = account_of("Ann")->in_games.rating;
        type_lines(app, afterwards[i]);
        CHECK_TEXT(counts_of("Ann"), text_of("0-%d-0, %d", i + 1, i + 1));
        CHECK(account_of("Ann")->in_games.rating == rating);
    }
    get_up(app);
}

TEST(a_game_with_help_or_with_moves_by_other_hands_counts_but_is_not_rated) {
    const char *const games[] = {"tip;" X_WINS,
                                 "c3;undo;" X_WINS,
                                 "a1;a2;undo;redo;b1;b2;c1",
                                 "a1;a3;back;a2;b1;b2;c1",
                                 "a1;a2;review;close;b1;b2;c1",
                                 "a1 a2 b1 b2;c1",
                                 "a1;a2;set o human:Cy;b1;b2;c1"};
    app = sit_down("human:Ann", "human:Bo", NULL, true);
    for (int i = 0; i < COUNT(games); i++) {
        type_lines(app, games[i]);
        CHECK_TEXT(counts_of("Ann"), text_of("%d-0-0, 0", i + 1));
        type_lines(app, "new");
    }
    type_lines(app, "a1;a2;start;end;new;undo;b1;b2;c1"); /* looking back is no take-back */
    CHECK_TEXT(counts_of("Ann"), "8-0-0, 1");
    get_up(app);
}

TEST(a_built_in_player_gives_a_rating_and_only_a_person_counts) {
    app = sit_down("human", "first", NULL, true);
    type_lines(app, "a3;b3;c3");
    CHECK_TEXT(counts_of("human"), "1-0-0, 1");
    type_lines(app, "level 4;b2;resign");
    CHECK_TEXT(counts_of("human"), "1-1-0, 2");
    CHECK_HAS(progress_new_rating(app).text, "Rating ");
    CHECK_HAS(file_text(LOG), text_of("\tlost\tagainst=%ld\t",
                                      lround(rating_of_level(session_look(app)->game, 4))));
    type_lines(app, "set x first");
    CHECK(session_look(app)->is_over && occurrences(file_text(LOG), "\n") == 2);
    get_up(app);
}

TEST(auto_starts_from_the_rating_keeps_its_level_for_a_game_and_follows_from_run_to_run) {
    app = sit_down("human", "level4", NULL, true);
    type_lines(app, "b2;resign;set o auto");
    const ttt_game *game = session_look(app)->game;
    follower wanted = follower_at_first();
    wanted.level = level_of_rating(game, account_of("human")->in_games.rating);
    const double first = progress_auto_level(app);
    CHECK(fabs(first - wanted.level) < 0.01);
    type_lines(app, "b2;resign");
    CHECK(progress_auto_level(app) == first);
    CHECK_HAS(file_text(LOG), text_of("against=%ld\tdeviation=50\tauto=%ld\t",
                                      lround(rating_of_level(game, first)), lround(100 * first)));
    get_up(app);
    follower_learn(&wanted, 0);
    app = sit_down("human", "auto", NULL, true);
    CHECK(fabs(progress_auto_level(app) - wanted.level) < 0.02);
    type_lines(app, "harder");
    CHECK_EQUAL(player_level(&app->prefs.opponent), lround(wanted.level) + 1);
    get_up(app);
}

TEST(without_autosaves_nothing_is_logged_but_auto_and_the_puzzles_still_follow) {
    app = sit_down("human", "auto", NULL, false);
    const double first = progress_auto_level(app);
    type_lines(app, "b2;resign;new");
    CHECK(progress_auto_level(app) < first);
    CHECK_TEXT(counts_of("human"), "0-0-0, 0");
    progress_note_puzzle(app, session_look(app)->game, FIRST_RATING, true);
    CHECK(progress_puzzle_rating(app, session_look(app)->game) > FIRST_RATING);
    get_up(app);
    CHECK_TEXT(output_of("find . -name progress.log"), "");
}

TEST(puzzles_and_lessons_belong_to_a_person_and_another_run_sees_them_at_once) {
    app = sit_down("human:Ann", "hard", NULL, true);
    session *other = sit_down("easy", "human:Ann", NULL, true);
    const ttt_game *game = session_look(app)->game;
    CHECK(!progress_has_lesson(other, "a\tb.sgf"));
    progress_note_lesson(app, "a\tb.sgf");
    const bool solved[] = {true, false, true, true};
    for (int i = 0; i < COUNT(solved); i++)
        progress_note_puzzle(i % 2 ? app : other, game, FIRST_RATING, solved[i]);
    CHECK(progress_has_lesson(other, "a\tb.sgf") && !progress_has_lesson(other, "3x3"));
    CHECK(progress_puzzle_streak(other, game) == 2 && account_of("Ann")->puzzles_solved == 3);
    CHECK(progress_puzzle_rating(app, game) > FIRST_RATING);
    type_lines(app, "set name Bo");
    CHECK(!progress_has_lesson(app, "a\tb.sgf") && progress_puzzle_streak(app, game) == 0);
    get_up(other);
    get_up(app);
}

TEST(a_log_that_cannot_be_written_is_told_of_once_and_the_run_keeps_its_own_count) {
    output_of("mkdir -p " LOG);
    app = sit_down("human:Ann", "human:Bo", NULL, true);
    type_lines(app, X_WINS);
    CHECK_HAS(latest_news.text.text, "progress.log: Is a directory");
    latest_news = (news){0};
    type_lines(app, "new;" X_WINS);
    CHECK_TEXT(latest_news.text.text, "");
    CHECK_TEXT(counts_of("Ann"), "2-0-0, 2");
    get_up(app);
    expect_error("tictactoe stats", 1, "progress.log: Is a directory");
}

TEST(a_log_that_is_deleted_during_a_run_starts_afresh) {
    app = sit_down("human:Ann", "human:Bo", NULL, true);
    type_lines(app, X_WINS);
    output_of("rm " LOG);
    type_lines(app, "new;" O_WINS);
    CHECK_TEXT(counts_of("Ann"), "0-1-0, 1");
    get_up(app);
}

TEST(the_score_of_two_people_starts_again_when_one_is_replaced) {
    app = sit_down("human:Ann", "human", NULL, false);
    type_lines(app, X_WINS ";new;set o human:Bo");
    CHECK_EQUAL(session_look(app)->score.wins[SIDE_X], 1);
    type_lines(app, "set o human:Cy");
    CHECK_EQUAL(session_look(app)->score.wins[SIDE_X], 0);
    get_up(app);
}

static void solve_by_solver(void) {
    ttt_solver *solver = NULL;
    ttt_report best;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    while (session_mode(app)->result == TASK_OPEN) {
        CHECK_EQUAL(
            ttt_solve(solver, session_look(app)->game, &(ttt_request){.nodes = 100000}, &best),
            TTT_OK);
        type_lines(app, ttt_cell_name(best.move).text);
    }
    CHECK_EQUAL(session_mode(app)->result, TASK_SOLVED);
    ttt_solver_free(solver);
}

TEST(a_puzzle_counts_if_it_is_solved_unaided_and_a_lesson_if_no_step_is_skipped) {
    app = sit_down("human", "first", NULL, true);
    const ttt_game *board = referee_look(app->judge)->game;
    type_lines(app, "puzzle 2");
    solve_by_solver();
    const int rating = progress_puzzle_rating(app, board);
    CHECK(rating > FIRST_RATING && progress_puzzle_streak(app, board) == 1);
    CHECK_HAS(task_reason(app).text, text_of("Puzzle rating %d, streak 1.", rating));
    type_lines(app, "puzzle 2;tip");
    solve_by_solver();
    CHECK(progress_puzzle_rating(app, board) == rating && progress_puzzle_streak(app, board) == 1);
    for (int skips = 1; skips >= 0; skips--) {
        type_lines(app, skips ? "learn three;next" : "learn three");
        for (solve_by_solver(); !task_in_charge(app)->plan.is_last; solve_by_solver())
            type_lines(app, "next");
        CHECK_EQUAL(progress_has_lesson(app, "three"), !skips);
    }
    get_up(app);
}

TEST(a_teachers_file_is_not_taken_for_the_lesson_of_the_same_name) {
    write_file("fork", "(;SZ[3]GC[see GN[this\\]]GN[Mine]AB[aa][ba]AW[ab][bb]PL[B]C[Win.];B[ca])");
    app = sit_down("human", "first", NULL, true);
    type_lines(app, "learn ./fork");
    CHECK_HAS(session_caption(app).text, "Mine, 1 of 1: Win.");
    type_lines(app, "c1");
    CHECK(progress_has_lesson(app, "./fork") && !progress_has_lesson(app, "fork"));
    get_up(app);
}

TEST(a_missed_win_comes_back_only_to_the_person_who_missed_it) {
    app = sit_down("human:Ann", "human:Bob", NULL, true);
    type_lines(app, "b2;b1;b3;a1;c1;a3;a2;c2;c3");
    get_up(app);
    const char *const people[] = {"human:Cy", "human:Ann"};
    for (int i = 0; i < COUNT(people); i++) {
        app = sit_down(people[i], "first", NULL, true);
        type_lines(app, "puzzle");
        CHECK_HAS(session_caption(app).text, i == 0 ? "Puzzle: " : "A win that you missed");
        get_up(app);
    }
}
