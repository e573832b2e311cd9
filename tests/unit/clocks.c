/* Clocks. Time is made to pass by moving the start of a run back. */
#include "support/sitting.h"

#include "app/clocks/timekeeper.h"
#include "app/storage/records.h"
#include "ui/wording.h"

#include <stdlib.h>

static void spend(session *app, int seconds) {
    clocks_of(app)->since -= (int64_t)seconds * SECOND_MS;
    session_attend(app);
}

/* In whole minutes, so that the test's own time does not count. */
static int minutes_left(session *app, side_id side) {
    return (clock_left(clocks_of(app), side) + 59999) / 60000;
}

static int sleep_limit(session *app) {
    watch_list list = {.limit_ms = NO_LIMIT};
    settle(app);
    session_watch(app, &list);
    return list.limit_ms;
}

TEST(a_clock_is_read_as_people_type_it) {
    static const char *const GOOD[][2] = {
        {"5+3", "5+3"}, {"0:30+0", "0:30+0"}, {"5", "5+0"}, {"1:00+2", "1+2"}};
    static const char *const BAD[] = {"0+5", "5+", "+3", "1:60+0", "1.5+0", "5+3s", "-1+0", "601"};
    time_control control;
    for (int i = 0; i < COUNT(GOOD); i++) {
        CHECK(time_control_read(GOOD[i][0], &control, &reply));
        CHECK_TEXT(time_control_in_words(control).text, GOOD[i][1]);
    }
    for (int i = 0; i < COUNT(BAD); i++)
        CHECK(!time_control_read(BAD[i], &control, &reply));
}

TEST(a_move_costs_its_time_and_adds_the_increment_and_undo_brings_the_times_back) {
    session *app = sit_down("human", "human", "kept.sgf", false);
    CHECK_EQUAL(sleep_limit(app), NO_LIMIT);
    type_lines(app, "clock 60+120");
    CHECK(sleep_limit(app) > 0);
    spend(app, 600);
    type_lines(app, "b2");
    spend(app, 1200);
    type_lines(app, "a1");
    CHECK(minutes_left(app, SIDE_X) == 52 && minutes_left(app, SIDE_O) == 42);
    type_lines(app, "undo");
    CHECK(minutes_left(app, SIDE_X) == 52 && minutes_left(app, SIDE_O) == 60);
    type_lines(app, "edit");
    CHECK_EQUAL(sleep_limit(app), NO_LIMIT);
    type_lines(app, "close;redo");
    spend(app, 300);
    timekeeper_finish(app);
    record kept;
    CHECK_EQUAL(record_load("kept.sgf", NULL, &kept, &reply), TTT_OK);
    CHECK_TEXT(time_control_in_words(time_control_of(kept.tree)).text, "60+120");
    CHECK_EQUAL((time_left_at(kept.tree, ttt_tree_current(kept.tree), SIDE_X) + 59999) / 60000, 47);
    ttt_tree_free(kept.tree);
    type_lines(app, "new 4");
    CHECK_EQUAL(minutes_left(app, SIDE_X), 60);
    get_up(app);
}

TEST(who_runs_out_loses_and_then_no_clock_runs) {
    session *app = sit_down("human", "human", NULL, false);
    type_lines(app, "clock 10+0;b2");
    spend(app, 600);
    const snapshot *now = session_look(app);
    CHECK(now->is_over && now->score.wins[SIDE_X] == 1);
    CHECK_TEXT(loss_in_words(now).text, "X wins on time.");
    CHECK(!start_line(app, "a1"));
    CHECK_EQUAL(sleep_limit(app), NO_LIMIT);
    type_lines(app, "undo;a1");
    CHECK_EQUAL(sleep_limit(app), NO_LIMIT);
    get_up(app);
}

TEST(the_computer_asks_for_a_share_of_its_time_and_at_the_end_for_none) {
    session *app = sit_down("human", "human", NULL, false);
    type_lines(app, "new gomoku;clock 10+0");
    ttt_request request = {.time_ms = INT32_MAX, .nodes = 9};
    clock_budget(clocks_of(app), &request);
    CHECK(request.time_ms > 20000 && request.time_ms < 30000 && request.nodes == 0);
    clocks_of(app)->left_ms[SIDE_X] = 500;
    clock_budget(clocks_of(app), &request);
    CHECK_EQUAL(request.time_ms, 0);
    get_up(app);
}

TEST(a_record_with_another_kind_of_overtime_has_no_clock) {
    session *app = sit_down("human", "human", NULL, false);
    CHECK(start_line(app, "(;SZ[3]TM[600]OT[5x30 byo-yomi];B[bb]BL[0])"));
    type_lines(app, "a1");
    CHECK(!clocks_on_show(app) && sleep_limit(app) == NO_LIMIT);
    get_up(app);
}
