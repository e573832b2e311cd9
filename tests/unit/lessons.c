/* The built-in lessons, held to the solver and to the screen; and how any lesson is played. */
#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/cell_names.h"
#include "app/modes/lesson.h"
#include "app/modes/task.h"

#include <ttt/puzzle.h>

#include <string.h>

enum { NODES_FOR_A_LISTED_MOVE = 10000, NODES_FOR_ANY_MOVE = 100, TWO_LINES = 148 };

static session *app;
static ttt_solver *solver;
static int others_accepted, refuted;

static task_result result(void) {
    return session_mode(app)->result;
}

static ttt_verdict value_for(ttt_mark side, const ttt_game *game, uint64_t nodes) {
    ttt_report report;
    CHECK_EQUAL(
        ttt_puzzle_judge(solver, game, &(ttt_request){.nodes = nodes, .memory = 1 << 20}, &report),
        TTT_OK);
    return ttt_game_turn(game) == side || report.verdict == TTT_VERDICT_UNKNOWN
               ? report.verdict
               : TTT_VERDICT_WIN + TTT_VERDICT_LOSS - report.verdict;
}

static ttt_verdict value_at(ttt_mark side, const ttt_tree *script, ttt_node node) {
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_tree_game(script, node, &game), TTT_OK);
    const ttt_verdict value = value_for(side, game, NODES_FOR_A_LISTED_MOVE);
    ttt_game_free(game);
    return value;
}

static bool is_proved_worse(ttt_verdict value, ttt_verdict answer) {
    return value == TTT_VERDICT_LOSS || (value == TTT_VERDICT_DRAW && answer == TTT_VERDICT_WIN);
}

static void expect(bool holds, ttt_cell move, const char *fault) {
    if (!holds)
        FAIL("%s: %s %s", task_in_charge(app)->plan.title.text, ttt_cell_name(move).text, fault);
}

static void try_move(ttt_cell move) {
    type_lines(app, ttt_cell_name(move).text);
    expect(strlen(session_caption(app).text) <= TWO_LINES, move, "has too many words");
}

/* Where the answer has no proof of its own, it must be that every other move loses. */
static void check_unlisted_moves(const ttt_tree *script, ttt_node node, ttt_verdict answer) {
    ttt_game *game = NULL;
    ttt_cell legal[TTT_MAX_CELLS];
    CHECK_EQUAL(ttt_tree_game(script, node, &game), TTT_OK);
    const ttt_mark side = ttt_game_turn(game);
    for (int i = ttt_game_legal_moves(game, legal) - 1; i >= 0; i--) {
        ttt_game_play(game, legal[i]);
        const bool is_listed = script_node(script, node, game, ttt_game_ply(game)) != TTT_NO_NODE;
        const ttt_verdict value = value_for(side, game, NODES_FOR_ANY_MOVE);
        ttt_game_undo(game);
        expect(is_listed || answer != TTT_VERDICT_UNKNOWN || value == TTT_VERDICT_LOSS, legal[i],
               "may hold, and is not listed");
        if (is_listed || answer == TTT_VERDICT_UNKNOWN || value < answer)
            continue;
        try_move(legal[i]);
        expect(result() == TASK_SOLVED, legal[i], "is as good, and is refused");
        others_accepted++;
        type_lines(app, "undo");
    }
    ttt_game_free(game);
}

static void check_question(const ttt_tree *script, ttt_node node) {
    const ttt_mark side = ttt_game_turn(session_look(app)->game);
    const ttt_verdict answer = value_at(side, script, ttt_tree_child(script, node));
    check_unlisted_moves(script, node, answer);
    for (ttt_node each = ttt_tree_child(script, node); each != TTT_NO_NODE;
         each = ttt_tree_sibling(script, each)) {
        const ttt_cell move = ttt_tree_move(script, each);
        const ttt_node next = ttt_tree_child(script, each);
        const ttt_verdict value = value_at(side, script, each);
        try_move(move);
        if (script_approves(script, each)) {
            expect(!is_proved_worse(value, answer), move, "is no answer");
            expect(result() != TASK_FAILED, move, "is refused");
        } else {
            expect(is_proved_worse(value, answer), move, "is not proved wrong");
            expect(next == TTT_NO_NODE || is_proved_worse(value_at(side, script, next), answer),
                   move, "is not refuted by its reply");
            expect(result() == TASK_FAILED, move, "is accepted");
            CHECK_HAS(session_caption(app).text, "Not that one. ");
            refuted++;
        }
        if (result() == TASK_OPEN)
            check_question(script, next);
        type_lines(app, "undo");
    }
}

TEST(the_solver_agrees_with_every_lesson_and_any_move_as_good_is_accepted) {
    app = sit_down("human", "human", NULL, false);
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    int index = 0;
    for (; lesson_name(index); index++) {
        lesson course;
        CHECK_EQUAL(lesson_read(lesson_name(index), &course, &reply), TTT_OK);
        CHECK(course.step_count >= 2 && course.step_count <= 4);
        CHECK_TEXT(course.title.text, lesson_title(index).text);
        for (int step = 0; step < course.step_count; step++) {
            type_lines(app, step > 0 ? "next" : text_of("learn %s", lesson_name(index)));
            CHECK(strlen(session_caption(app).text) <= TWO_LINES);
            check_question(course.steps[step], script_question(course.steps[step]));
        }
        lesson_free(&course);
    }
    CHECK(index >= 24 && refuted > index && others_accepted > index);
    ttt_solver_free(solver);
    get_up(app);
}

TEST(a_wrong_move_is_refuted_and_after_two_the_answer_is_named) {
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "b2;learn fork;c2");
    CHECK_HAS(session_caption(app).text, "Not that one: O replies a2, and it is only a draw.");
    CHECK_HAS(task_reason(app).text, "O's a2 ");
    CHECK(!start_line(app, "a3"));
    type_lines(app, "undo;b3");
    CHECK_HAS(session_caption(app).text, " Play a3 in its place.");
    type_lines(app, "undo;a2");
    CHECK_TEXT(session_caption(app).text,
               "Right! That leads to a win too; the lesson's move was a3.");
    type_lines(app, "close");
    CHECK_TEXT(position_of(session_look(app)->game), ".../.X./...");
    get_up(app);
}

TEST(the_first_lesson_accepts_only_a_move_that_makes_the_line) {
    app = sit_down("human", "human", NULL, false);
    for (int step = 0; step < 3; step++) {
        ttt_cell legal[TTT_MAX_CELLS];
        type_lines(app, step > 0 ? "next" : "learn three");
        for (int i = ttt_game_legal_moves(session_look(app)->game, legal) - 1; i >= 0; i--) {
            try_move(legal[i]);
            expect((result() == TASK_SOLVED) == (ttt_game_winner(session_look(app)->game) == TTT_X),
                   legal[i], "is misjudged");
            type_lines(app, "undo");
        }
    }
    get_up(app);
}

TEST(an_unlisted_move_that_makes_a_line_is_said_to_win) {
    write_file("two.sgf", "(;SZ[3]AB[aa][ba][ab]AW[bb][cb][bc]PL[B]C[Win.];B[ca])");
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "learn two.sgf;a3");
    CHECK_TEXT(session_caption(app).text, "Lesson over! That wins too; the lesson's move was c1.");
    get_up(app);
}

TEST(a_guess_is_not_called_a_proof) {
    write_file("open.sgf", "(;SZ[15];B[hh]C[Stay close.](;W[hg])(;W[ig]TE[1]C[That too.]))");
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "learn open.sgf;g7");
    CHECK_HAS(session_caption(app).text, "no loss is found, but the lesson has another move");
    type_lines(app, "undo;i7");
    CHECK_TEXT(session_caption(app).text, "Lesson over! That too.");
    get_up(app);
}

TEST(the_solver_overrules_a_teacher_who_lists_a_winning_move_as_wrong) {
    write_file("fork.sgf", "(;SZ[3]AB[aa][bb]AW[ba][cc]C[Win.](;B[ac])(;B[ab]C[No.];W[cb]))");
    app = sit_down("human", "human", NULL, false);
    type_lines(app, "learn fork.sgf;a2");
    CHECK(result() == TASK_SOLVED && !strstr(session_caption(app).text, "No."));
    const char *before = state_of(app);
    CHECK(!start_line(app, "learn missing.sgf") && !start_line(app, "next"));
    CHECK_TEXT(state_of(app), before);
    get_up(app);
}

TEST(cells_in_words_follow_the_counting_of_rows) {
    ttt_game *game = game_after((ttt_rules){15, 15, 5}, "");
    const char *words = " Not 3x3 or b52:\n  A1, o15 (h7), p1, é.\n";
    CHECK_TEXT(words_as_counted(game, words).text, "Not 3x3 or b52: A1, o15 (h7), p1, é.");
    count_rows_from_bottom(true);
    CHECK_TEXT(words_as_counted(game, words).text, "Not 3x3 or b52: A15, o1 (h9), p1, é.");
    ttt_game_free(game);
}
