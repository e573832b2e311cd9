/* The cube's engine, against the plain board and the provers that know nothing of cubes. */
#include "support/games.h"

#include "engine/cube/cube.h"
#include "engine/cube/forcing.h"
#include "engine/general/general.h"

static const ttt_request AMPLE = {.nodes = 100000000};

static ttt_game *cube_after(int side, const char *moves) {
    return variant_after("cube", (ttt_rules){side, side, side}, moves);
}

static bool count_line(void *counts, open_line line) {
    ((int *)counts)[line.marks]++;
    return true;
}

static void compare_side(const ttt_game *game, ttt_mark mark, const cube_position *at,
                         const cube_side *side) {
    int by_marks[CUBE_LONGEST_SIDE + 1] = {0};
    game->kind.open_lines(game, mark, count_line, by_marks);
    for (int marks = 0; marks <= game->rules.k; marks++)
        CHECK_EQUAL(size_of(side->lacking[game->rules.k - marks]), by_marks[marks]);
    const bitset wins = gaps_of(at, side, side->lacking[1]);
    for (int index = 0; index < area_of(game->rules); index++) {
        const ttt_cell cell = cell_at(game->rules, index);
        CHECK_EQUAL(any_in(side->marks & just(index)), ttt_game_at(game, cell) == mark);
        CHECK_EQUAL(any_in(wins & just(index)), ttt_game_at(game, cell) == TTT_EMPTY &&
                                                    game->kind.makes_line(game, mark, cell));
    }
}

TEST(the_fast_cube_agrees_with_the_plain_one_in_random_games) {
    uint64_t seed = 1;
    for (int round = 0; round < repetitions(30); round++) {
        ttt_game *game = cube_after(3 + round % 3, "");
        play_without_ending(game, game->empty_cells - round % 7, &seed);
        cube_lines lines[2];
        for (cube_position at = ttt_cube_load(game, lines); game->state == TTT_CONTINUE;) {
            const ttt_mark mover = ttt_game_turn(game);
            play_at_random(game, game->empty_cells - 1, &seed);
            at = after_move(&at, cell_index(game->rules, game->moves[game->ply - 1]));
            CHECK_EQUAL(any_in(at.waiter.lacking[0]), game->winner == mover);
            compare_side(game, mover, &at, &at.waiter);
            compare_side(game, ttt_opponent(mover), &at, &at.mover);
        }
        ttt_game_free(game);
    }
}

/* Plays at random, but blocks, and never leaves a win at once; false if it cannot go on so. */
static bool play_calmly(ttt_game *game, int empty, uint64_t *seed) {
    for (int tries = 0; game->empty_cells > empty && tries < 400; tries++) {
        const ttt_mark mover = ttt_game_turn(game);
        play_at_random(game, game->empty_cells - 1, seed);
        if (ttt_game_winning_cells(game, mover, NULL) > 1 ||
            ttt_game_winning_cells(game, ttt_opponent(mover), NULL) > 0)
            ttt_game_undo(game);
    }
    return game->empty_cells == empty;
}

TEST(every_defence_that_is_skipped_loses_to_forcing_moves) {
    uint64_t seed = 1;
    int skipped = 0;
    for (int round = 0; round < repetitions(100); round++) {
        ttt_game *game = cube_after(4, "");
        play_calmly(game, random_between(&seed, 46, 57), &seed);
        budget work = ttt_budget_start(&AMPLE, NULL);
        cube_lines lines[2];
        const cube_position at = ttt_cube_load(game, lines);
        const bitset live = gaps_of(&at, &at.waiter, open_lines_of(&at.waiter));
        for (bitset cells = live & ~ttt_cube_safe_moves(&at, 300, &work); any_in(cells);
             skipped++) {
            const cube_position next = after_move(&at, take_first(&cells));
            CHECK(ttt_cube_forced_win(&next, ANY_NUMBER, 1000000, &work).moves > 0);
        }
        ttt_game_free(game);
    }
    CHECK(skipped > 1000);
}

/* Checks the answer, and that the move which comes with it keeps that answer. */
static answer check_question(ttt_solver *solver, prover_of_engine *peer, ttt_mark attacker,
                             int moves) {
    ttt_game *game = &solver->game;
    question asked = question_of(solver, attacker, moves);
    const reply found =
        (moves == ANY_NUMBER ? ttt_cube_prove : solver->engine.prove)(solver, &asked);
    CHECK(found.found != UNKNOWN);
    CHECK_EQUAL(found.found, peer(solver, &asked).found);
    const bool attacks = attacker == ttt_game_turn(game);
    if (found.found != (attacks ? YES : NO))
        return found.found;
    ttt_cell legal[TTT_MAX_CELLS];
    ttt_game_legal_moves(game, legal);
    CHECK_EQUAL(
        ttt_game_play(game, found.cell == NO_CELL ? legal[0] : cell_at(game->rules, found.cell)),
        TTT_OK);
    asked.moves -= attacks && moves != ANY_NUMBER;
    if (game->state == TTT_CONTINUE)
        CHECK_EQUAL(peer(solver, &asked).found, found.found);
    else
        CHECK_EQUAL(game->winner == attacker, attacks);
    ttt_game_undo(game);
    return found.found;
}

/* One solver takes all the positions, so that what it keeps is checked too. */
static void check_positions(prover_of_engine *peer, int side, int least_empty, int most_empty,
                            int most_moves, int count) {
    uint64_t seed = 1;
    ttt_solver *solver = NULL;
    ttt_game *game = cube_after(side, "");
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    int wins = 0;
    for (int round = 0; round < repetitions(count); round++) {
        const int empty = random_between(&seed, least_empty, most_empty);
        do
            ttt_game_seek(game, 0);
        while (!play_calmly(game, empty, &seed));
        CHECK_EQUAL(ttt_solver_begin(solver, game, &AMPLE, NULL), TTT_OK);
        solver->engine.prepare(solver);
        const int moves =
            most_moves == ANY_NUMBER ? ANY_NUMBER : random_between(&seed, 1, most_moves);
        wins += check_question(solver, peer, TTT_X, moves) == YES;
        wins += check_question(solver, peer, TTT_O, moves) == YES;
    }
    CHECK(wins > 0);
    ttt_game_free(game);
    ttt_solver_free(solver);
}

TEST(the_general_prover_agrees_on_side_3) {
    check_positions(ttt_prove_plainly, 3, 12, 24, ANY_NUMBER, 20);
    check_positions(ttt_prove_plainly, 3, 16, 27, 4, 40);
}

TEST(the_general_prover_agrees_late_on_side_4) {
    check_positions(ttt_prove_plainly, 4, 8, 14, ANY_NUMBER, 20);
    check_positions(ttt_prove_plainly, 4, 10, 24, 4, 20);
}

/* The plain game's prover sees only open lines, so it reaches earlier than the general one. */
static reply prove_by_lines(ttt_solver *solver, const question *asked) {
    return ttt_prove(&solver->exhaustive, asked);
}

TEST(the_prover_of_rows_confirms_the_wins_in_the_middle_of_sides_4_and_5) {
    check_positions(prove_by_lines, 4, 24, 40, ANY_NUMBER, 40);
    check_positions(prove_by_lines, 4, 44, 56, 5, 40);
    check_positions(prove_by_lines, 5, 60, 90, 4, 20);
}

TEST(hard_follows_a_proof_with_quiet_moves_to_its_end) {
    ttt_strategy sides[2];
    CHECK(ttt_strategy_hard(&sides[0]) == TTT_OK && ttt_strategy_hard(&sides[1]) == TTT_OK);
    ttt_game *game = cube_after(4, "a1 b1 d4 a2");
    CHECK_EQUAL(play_out(game, &sides[0], &sides[1], 300000, 1), TTT_X);
    ttt_game_free(game);
    ttt_strategy_free(&sides[0]);
    ttt_strategy_free(&sides[1]);
}

TEST(the_search_blocks_with_no_time_and_sees_that_all_else_loses) {
    ttt_game *game = cube_after(5, "a1 b1 g2 c1 m3 d1 s4");
    const int block = cell_index(game->rules, cell_named("y5"));
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_solver_begin(solver, game, &AMPLE, NULL), TTT_OK);
    search_goal goal = {.needs_score = true};
    CHECK_EQUAL(ttt_solver_search(solver, &goal, 1).move, block);
    CHECK(!is_decided(ttt_solver_search(solver, &goal, 2000).score));
    set_add(&goal.skipped, block);
    const estimate rest = ttt_solver_search(solver, &goal, 2000);
    CHECK(rest.move != block && rest.score == 2 - WIN_SCORE);
    ttt_game_free(game);
    ttt_solver_free(solver);
}
