/* Defence held to brute force, and missed wins on a large board. */
#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/jobs/coach.h"
#include "app/modes/task.h"

#include <ttt/puzzle.h>

#include <string.h>

static const ttt_request AMPLE = {.nodes = 50000000, .memory = 1 << 20};

TEST(in_a_defence_all_but_one_to_three_moves_lose_and_nothing_wins_at_once) {
    enum { BOARDS = 4 };
    ttt_game *starts[BOARDS] = {game_after((ttt_rules){3, 3, 3}, ""),
                                game_after((ttt_rules){2, 5, 3}, ""),
                                variant_after("misere", (ttt_rules){0}, ""),
                                variant_after("gravity", (ttt_rules){3, 4, 3}, "")};
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    for (int round = 0; round < 3 * BOARDS; round++) {
        ttt_request request = AMPLE;
        request.seed = (uint64_t)round;
        ttt_game *puzzle = NULL;
        ttt_cell legal[TTT_MAX_CELLS];
        int holding = 0;
        int moves = 0;
        CHECK_EQUAL(ttt_puzzle_make_kind(solver, starts[round % BOARDS], TTT_PUZZLE_DEFEND, 2,
                                         &request, &puzzle, NULL),
                    TTT_OK);
        const int count = ttt_game_legal_moves(puzzle, legal);
        for (int i = 0; i < count; i++)
            holding += minimax_move(puzzle, legal[i]).verdict != TTT_VERDICT_LOSS;
        CHECK(holding >= 1 && holding <= 3 && holding < count);
        CHECK_EQUAL(ttt_game_winning_cells(puzzle, ttt_opponent(ttt_game_turn(puzzle)), NULL), 0);
        CHECK_EQUAL(ttt_puzzle_measure(solver, puzzle, TTT_PUZZLE_DEFEND, &AMPLE, &moves, NULL),
                    TTT_OK);
        ttt_game_free(puzzle);
    }
    for (int i = 0; i < BOARDS; i++)
        ttt_game_free(starts[i]);
    ttt_solver_free(solver);
}

TEST(every_third_puzzle_is_a_defence_and_one_solved_by_tips_does_not_count) {
    session *app = sit_down("human", "human", NULL, false);
    type_lines(app, "puzzle;puzzle");
    CHECK_HAS(session_caption(app).text, " to win in 2.");
    type_lines(app, "puzzle");
    CHECK_HAS(session_caption(app).text, " to defend.");
    type_lines(app, "tip");
    type_lines(app, ttt_cell_name(coach_tip(app)->report.move).text);
    CHECK_TEXT(session_caption(app).text, "Solved!");
    CHECK_HAS(task_reason(app).text, "It is proved to hold. With help it does not count.");
    get_up(app);
}

/* X passes over i8, which makes two open threes, and O takes it. No four would have won. */
TEST(a_win_by_threes_that_was_missed_on_gomoku_comes_back_once_even_after_many_other_games) {
    output_of("d=.local/state/tictactoe/finished; mkdir -p $d; "
              "echo '(;SZ[15]PB[human]PW[hard];B[gh];W[gf];B[hh];W[kg];B[ii];W[fk];B[ij];W[lk]"
              ";B[aa];W[ih])' >$d/game-0.sgf; touch -t 202001010000 $d/game-0.sgf; "
              "for n in $(seq 25); do echo '(;SZ[3];B[bb])' >$d/game-$n.sgf; done");
    session *app = sit_down("human", "human", NULL, true);
    type_lines(app, "new gomoku");
    /* On a slow machine the search takes more than one asking. */
    for (int asked = 0; asked < 8 && !strstr(session_caption(app).text, "missed"); asked++)
        type_lines(app, "puzzle");
    CHECK_TEXT(session_caption(app).text, "A win that you missed: X to win in 3.");
    CHECK_EQUAL(ttt_game_ply(session_look(app)->game), 8);
    type_lines(app, "i8");
    CHECK_TEXT(session_caption(app).text, "Right so far: X to win in 2.");
    CHECK_HAS(file_text(".local/state/tictactoe/puzzles"), "\ngame-0 human 10 8\n");
    get_up(app);
}

TEST(a_five_that_was_passed_over_comes_back_as_it_stood) {
    output_of("d=.local/state/tictactoe/finished; mkdir -p $d; "
              "echo '(;SZ[15]PB[human]PW[hard];B[gh];W[aa];B[hh];W[oa];B[ih];W[ao];B[jh];W[kh]"
              ";B[oo];W[fh])' >$d/game-0.sgf");
    session *app = sit_down("human", "human", NULL, true);
    type_lines(app, "new gomoku;puzzle");
    CHECK_TEXT(session_caption(app).text, "A win that you missed: X to win in 1.");
    type_lines(app, "a2");
    CHECK_EQUAL(session_mode(app)->result, TASK_FAILED);
    CHECK_HAS(session_caption(app).text, ", and the win in 1 has gone.");
    type_lines(app, "undo;f8");
    CHECK_EQUAL(session_mode(app)->result, TASK_SOLVED);
    get_up(app);
}
