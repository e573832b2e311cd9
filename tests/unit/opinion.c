/* Chances, grades, threats and puzzles, each held to brute force. */
#include "support/games.h"

#include <string.h>

static const ttt_rules GOMOKU = {15, 15, 5};
static const ttt_request AMPLE = {.nodes = 1000000};

static int chance_of(ttt_verdict verdict) {
    return 50 * ((int)verdict - (int)TTT_VERDICT_LOSS);
}

static ttt_coach *new_coach(void) {
    ttt_coach *coach = NULL;
    CHECK_EQUAL(ttt_coach_new(&coach), TTT_OK);
    return coach;
}

static void expect_legal(const ttt_game *game, const ttt_line *line) {
    ttt_game *copy = NULL;
    CHECK_EQUAL(ttt_game_copy(&copy, game), TTT_OK);
    for (int i = 0; i < line->length; i++)
        CHECK_EQUAL(ttt_game_play(copy, line->moves[i]), TTT_OK);
    ttt_game_free(copy);
}

TEST(on_3x3_every_grade_is_that_of_perfect_play) {
    ttt_coach *coach = new_coach();
    uint64_t seed = 11;
    for (int i = 0; i < 25; i++) {
        ttt_game *game = game_after((ttt_rules){3, 3, 3}, "");
        play_at_random(game, 0, &seed);
        CHECK_EQUAL(ttt_coach_grade(coach, game, &(ttt_request){0}, 0), TTT_OK);
        for (int index = ttt_game_length(game) - 1; index > 0; index--) {
            const ttt_graded_move *move = ttt_coach_graded(coach, index);
            const ttt_cell played = ttt_game_move(game, index);
            ttt_game_seek(game, index);
            expect_legal(game, &move->best);
            CHECK_EQUAL(move->before, chance_of(minimax(game).verdict));
            CHECK_EQUAL(move->after, chance_of(minimax_move(game, played).verdict));
            const bool hastens = minimax_move(game, played).verdict == TTT_VERDICT_LOSS &&
                                 minimax_move(game, played).moves == 1 && minimax(game).moves > 1;
            CHECK_EQUAL(move->grade, move->after < move->before ? TTT_BLUNDER
                                     : hastens                  ? TTT_DOUBTFUL
                                                                : TTT_GOOD);
            CHECK_EQUAL(chance_of(minimax_move(game, move->best.moves[0]).verdict), move->before);
        }
        ttt_game_free(game);
    }
    ttt_coach_free(coach);
}

static void note_depth(void *depth, const ttt_report *report) {
    *(int *)depth = report->depth;
}

TEST(on_a_small_board_a_proof_that_fails_leaves_room_for_a_real_estimate) {
    ttt_game *game = game_after((ttt_rules){4, 11, 4}, "g1 g2");
    ttt_coach *coach = NULL;
    CHECK_EQUAL(ttt_coach_new(&coach), TTT_OK);
    int depth = 0;
    const ttt_request request = {.nodes = 100, .progress = note_depth, .context = &depth};
    CHECK_EQUAL(ttt_coach_analyse(coach, game, &request, 1), TTT_OK);
    CHECK_EQUAL(ttt_coach_assessment(coach)->outcome.verdict, TTT_VERDICT_UNKNOWN);
    CHECK(depth >= 4);
    ttt_coach_free(coach);
    ttt_game_free(game);
}

TEST(an_analysis_has_different_legal_lines_best_first_and_calls_no_guess_a_proof) {
    ttt_coach *coach = new_coach();
    for (ttt_rule rule = TTT_FREESTYLE; ttt_rule_name(rule); rule++) {
        ttt_game *game = game_under(rule, GOMOKU, "h8 i9 j7");
        CHECK_EQUAL(ttt_coach_analyse(coach, game, &(ttt_request){.nodes = 20000}, 4), TTT_OK);
        CHECK(ttt_coach_assessment(coach)->outcome.verdict == TTT_VERDICT_UNKNOWN &&
              !ttt_coach_line(coach, 4));
        for (int i = 0; i < 4; i++) {
            const ttt_line *line = ttt_coach_line(coach, i);
            CHECK(line->chance > 0 && line->chance < 100 && line->length > 0);
            expect_legal(game, line);
            for (int j = 0; j < i; j++)
                CHECK(ttt_coach_line(coach, j)->chance >= line->chance &&
                      memcmp(ttt_coach_line(coach, j)->moves, line->moves, sizeof(ttt_cell)) != 0);
        }
        ttt_game_free(game);
    }
    ttt_game *won = game_after(GOMOKU, "h8 a1 i8 o1 j8 a15");
    CHECK_EQUAL(ttt_coach_analyse(coach, won, &(ttt_request){.nodes = 20000}, 1), TTT_OK);
    CHECK(ttt_coach_assessment(coach)->chance == 100 &&
          ttt_coach_line(coach, 0)->outcome.moves == 2);
    ttt_game_free(won);
    ttt_coach_free(coach);
}

/* How many cells on the line through `cell` would win for `side`. */
static int wins_along(const ttt_board *board, ttt_cell cell, ttt_cell step, char side,
                      ttt_board *line) {
    int count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 9; i++) {
            char mark = '#';
            ttt_board_get(board, cell.row + (i - 4) * step.row, cell.column + (i - 4) * step.column,
                          &mark);
            ttt_board_set(line, 0, i, mark);
            count += pass == 1 && mark == ' ' && ttt_board_makes_line(line, 0, i, side);
        }
    return count;
}

/* The definitions in coach.h, tried cell by cell. */
static ttt_threat threat_by_trying(ttt_board *board, ttt_cell cell, ttt_board *line) {
    static const ttt_cell STEPS[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int fours = 0;
    int open_threes = 0;
    int threes = 0;
    for (const ttt_cell *step = STEPS; step < STEPS + COUNT(STEPS); step++) {
        const int wins = wins_along(board, cell, *step, 'X', line);
        if (wins > 1)
            return TTT_THREAT_OPEN_FOUR;
        int most = 0;
        for (int i = -4; i <= 4 && wins == 0; i++) {
            const ttt_cell next = {cell.row + i * step->row, cell.column + i * step->column};
            if (!ttt_board_valid_move(board, next.row, next.column))
                continue;
            ttt_board_set(board, next.row, next.column, 'X');
            const int then = wins_along(board, cell, *step, 'X', line);
            most = then > most ? then : most;
            ttt_board_set(board, next.row, next.column, ' ');
        }
        fours += wins;
        open_threes += most > 1;
        threes += most > 0;
    }
    if (fours > 0)
        return fours > 1         ? TTT_THREAT_DOUBLE_FOUR
               : open_threes > 0 ? TTT_THREAT_FOUR_THREE
                                 : TTT_THREAT_FOUR;
    return open_threes > 1   ? TTT_THREAT_DOUBLE_THREE
           : open_threes > 0 ? TTT_THREAT_OPEN_THREE
           : threes > 0      ? TTT_THREAT_THREE
                             : TTT_THREAT_NONE;
}

TEST(a_named_threat_is_true_of_the_move) {
    uint64_t seed = 12;
    int seen[TTT_THREAT_FIVE + 1] = {0};
    ttt_board *line = NULL;
    CHECK_EQUAL(ttt_board_new_mnk(&line, 1, 9, 5), TTT_OK);
    for (int round = 0; round < 3000; round++) {
        ttt_board *board = NULL;
        CHECK_EQUAL(ttt_board_new_mnk(&board, 9, 9, 5), TTT_OK);
        for (int i = 0; i < 24; i++)
            ttt_board_set(board, random_between(&seed, 0, 8), random_between(&seed, 0, 8),
                          i % 6 ? 'X' : 'O');
        const ttt_cell cell = {random_between(&seed, 2, 6), random_between(&seed, 2, 6)};
        ttt_board_set(board, cell.row, cell.column, ' ');
        ttt_game *game = NULL;
        /* Where a win is there already, one more mark does not make it. */
        if (ttt_game_new_from(&game, board, TTT_X) == TTT_OK &&
            ttt_game_state(game) == TTT_CONTINUE &&
            ttt_game_winning_cells(game, TTT_X, NULL) == 0) {
            ttt_board_set(board, cell.row, cell.column, 'X');
            const ttt_threat truth = threat_by_trying(board, cell, line);
            CHECK_EQUAL(ttt_game_threat(game, TTT_X, cell, NULL), truth);
            seen[truth]++;
        }
        ttt_game_free(game);
        ttt_board_free(board);
    }
    for (ttt_threat each = TTT_THREAT_NONE; each < TTT_THREAT_FIVE; each++)
        CHECK(seen[each] > 0);
    ttt_board_free(line);
}

static bool wins_within(ttt_game *game, ttt_mark side, int moves) {
    if (ttt_game_state(game) != TTT_CONTINUE || moves == 0)
        return ttt_game_winner(game) == side;
    const bool attacks = ttt_game_turn(game) == side;
    if (attacks && moves == 1)
        return ttt_game_winning_cells(game, side, NULL) > 0;
    ttt_cell cells[TTT_MAX_CELLS];
    bool settled = false;
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0 && !settled; i--) {
        ttt_game_play(game, cells[i]);
        settled = wins_within(game, side, moves - attacks) == attacks;
        ttt_game_undo(game);
    }
    return settled == attacks;
}

TEST(a_puzzle_is_won_in_its_number_of_moves_and_no_fewer) {
    const struct {
        ttt_rules rules;
        ttt_rule rule;
        int moves;
    } cases[] = {{{3, 3, 3}, TTT_FREESTYLE, 2}, {{3, 3, 3}, TTT_FREESTYLE, 3},
                 {{5, 5, 4}, TTT_FREESTYLE, 3}, {{4, 5, 3}, TTT_EXACT, 3},
                 {{8, 8, 5}, TTT_RENJU, 2},     {{8, 8, 5}, TTT_CARO, 2}};
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    for (int i = 0; i < 3 * COUNT(cases); i++) {
        const int moves = cases[i / 3].moves;
        ttt_game *start = game_under(cases[i / 3].rule, cases[i / 3].rules, "");
        ttt_game *puzzle = NULL;
        CHECK_EQUAL(ttt_puzzle_make(solver, start, moves,
                                    &(ttt_request){.nodes = 20 * AMPLE.nodes, .seed = (uint64_t)i},
                                    &puzzle, NULL),
                    TTT_OK);
        CHECK(wins_within(puzzle, ttt_game_turn(puzzle), moves) &&
              !wins_within(puzzle, ttt_game_turn(puzzle), moves - 1));
        ttt_game_free(puzzle);
        ttt_game_free(start);
    }
    ttt_solver_free(solver);
}
