/* Gravity's fast engine, held to the plain game and the general prover. */
#include "support/games.h"

#include "engine/general/general.h"
#include "engine/gravity/gravity.h"

static const ttt_request UNHURRIED = {.nodes = 100000000};

static ttt_solver *new_solver(void) {
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    return solver;
}

static reply ask(ttt_solver *solver, prover_of_engine *prove, const ttt_game *game,
                 ttt_mark attacker, int moves) {
    CHECK_EQUAL(ttt_solver_begin(solver, game, &UNHURRIED, NULL), TTT_OK);
    const question asked = question_of(solver, attacker, moves);
    return (prove ? prove : solver->engine.prove)(solver, &asked);
}

/* A proof that is stopped must leave nothing false in the table. */
static void cut_short(ttt_solver *solver, prover_of_engine *prove, const ttt_game *game,
                      ttt_mark attacker, int moves, int nodes) {
    CHECK_EQUAL(ttt_solver_begin(solver, game, &UNHURRIED, NULL), TTT_OK);
    const question asked = question_of(solver, attacker, moves);
    ttt_budget_slice(asked.work, (uint64_t)nodes);
    (prove ? prove : solver->engine.prove)(solver, &asked);
}

/* Whether `attacker` wins within `moves`, by the general prover. */
static bool wins_plainly(ttt_solver *plain, const ttt_game *game, ttt_mark attacker, int moves) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return ttt_game_winner(game) == attacker;
    return moves > 0 && ask(plain, ttt_prove_plainly, game, attacker, moves).found == YES;
}

/* The fast answer is right, as are the number of moves and the cell that come with it. */
static void check_answer(ttt_solver *plain, ttt_game *game, ttt_mark attacker, int moves,
                         reply said) {
    const bool wins = wins_plainly(plain, game, attacker, moves);
    if (said.found != (wins ? YES : NO))
        FAIL("%c within %d, K %d: %s", attacker, moves, game->rules.k, position_of(game));
    CHECK(!wins || (said.moves <= moves && wins_plainly(plain, game, attacker, said.moves)));
    const bool attacker_moves = attacker == ttt_game_turn(game);
    if (wins != attacker_moves)
        return;
    CHECK_EQUAL(ttt_game_play(game, cell_at(game->rules, said.cell)), TTT_OK);
    CHECK_EQUAL(wins_plainly(plain, game, attacker, wins ? said.moves - 1 : moves), wins);
    ttt_game_undo(game);
}

/* A game in which nobody has left a win to the other side, unless every move did. */
static void play_carefully(ttt_game *game, int empty, uint64_t *seed) {
    while (game->empty_cells > empty) {
        ttt_cell cells[TTT_MAX_CELLS];
        const int count = ttt_game_legal_moves(game, cells);
        const int first = random_between(seed, 0, count - 1);
        bool is_safe = false;
        for (int i = 0; i < count && !is_safe; i++) {
            ttt_game_play(game, cells[(first + i) % count]);
            is_safe = ttt_game_state(game) == TTT_CONTINUE &&
                      ttt_game_winning_cells(game, ttt_game_turn(game), NULL) == 0;
            if (!is_safe)
                ttt_game_undo(game);
        }
        if (!is_safe)
            return;
    }
}

/* Tables are kept from one position and limit to the next, as they are in use. */
static void check_late_positions(ttt_rules rules, prover_of_engine *prove, int games, int empty) {
    ttt_solver *fast = new_solver();
    ttt_solver *plain = new_solver();
    uint64_t seed = (uint64_t)area_of(rules);
    for (int i = 0; i < repetitions(games); i++) {
        ttt_game *game = variant_after("gravity", rules, "");
        play_carefully(game, random_between(&seed, empty / 2, empty), &seed);
        const int most = game->empty_cells <= empty ? empty / 2 : 2;
        for (int turn = 0; turn < 6; turn++) {
            const ttt_mark attacker = turn % 2 == 0 ? TTT_X : TTT_O;
            const int moves = turn < 2 && most > 2 ? ANY_NUMBER : random_between(&seed, 1, most);
            cut_short(fast, prove, game, attacker, moves, 1 + i % 8);
            check_answer(plain, game, attacker, moves, ask(fast, prove, game, attacker, moves));
        }
        ttt_game_free(game);
    }
    ttt_solver_free(fast);
    ttt_solver_free(plain);
}

TEST(gravity_proofs_agree_with_the_general_prover_on_the_usual_board) {
    check_late_positions((ttt_rules){6, 7, 4}, NULL, 200, 16);
    check_late_positions((ttt_rules){5, 7, 4}, NULL, 50, 14);
}

TEST(gravity_proofs_agree_with_the_general_prover_on_other_boards) {
    static const ttt_rules BOARDS[] = {{4, 4, 3}, {3, 5, 3}, {5, 5, 4}, {7, 4, 4}, {4, 8, 4},
                                       {1, 9, 3}, {9, 2, 2}, {7, 3, 3}, {6, 6, 5}, {9, 9, 6}};
    for (int i = 0; i < COUNT(BOARDS); i++)
        check_late_positions(BOARDS[i], NULL, 20, 12);
}

TEST(every_size_of_the_gravity_prover_gives_the_same_answers) {
    const gravity_size sizes[] = {ttt_gravity_128, ttt_gravity_512, ttt_gravity_4096};
    for (int i = 0; i < COUNT(sizes); i++)
        check_late_positions((ttt_rules){6, 7, 4}, sizes[i].prove, 20, 14);
}

TEST(random_gravity_games_have_the_same_wins_on_the_plain_and_the_fast_board) {
    ttt_solver *solver = new_solver();
    uint64_t seed = 1;
    for (int i = 0; i < repetitions(24); i++) {
        const ttt_rules rules = i < 2 ? (ttt_rules){26, 26, 1 + 3 * i} : random_rules(&seed, 16, 8);
        ttt_game *game = variant_after("gravity", rules, "");
        while (ttt_game_state(game) == TTT_CONTINUE) {
            const ttt_mark mover = ttt_game_turn(game);
            const reply said = ask(solver, NULL, game, mover, 1);
            CHECK_EQUAL(said.found, ttt_game_winning_cells(game, mover, NULL) > 0 ? YES : NO);
            CHECK(said.found == NO || wins_at(game, mover, cell_at(rules, said.cell)));
            play_at_random(game, game->empty_cells - 1, &seed);
        }
        ttt_game_free(game);
    }
    ttt_solver_free(solver);
}

TEST(the_shortest_gravity_win_is_exact_and_its_move_achieves_it) {
    ttt_solver *fast = new_solver();
    ttt_solver *plain = new_solver();
    uint64_t seed = 2;
    for (int i = 0; i < repetitions(100); i++) {
        ttt_game *game = variant_after("gravity", (ttt_rules){4, 5, 3 + i % 2}, "");
        play_carefully(game, 13, &seed);
        ttt_report report;
        int moves = 0;
        CHECK_EQUAL(ttt_solve_shortest(fast, game, &UNHURRIED, &report, &moves), TTT_OK);
        CHECK_EQUAL(moves < 0, report.verdict == TTT_VERDICT_DRAW);
        const bool wins = report.verdict == TTT_VERDICT_WIN;
        const ttt_mark winner = wins ? ttt_game_turn(game) : ttt_opponent(ttt_game_turn(game));
        if (moves > 0) {
            CHECK(!wins_plainly(plain, game, winner, moves - 1));
            CHECK_EQUAL(ttt_game_play(game, report.move), TTT_OK);
            CHECK(wins_plainly(plain, game, winner, moves - wins));
            CHECK(wins || !wins_plainly(plain, game, winner, moves - 1));
        }
        ttt_game_free(game);
    }
    ttt_solver_free(fast);
    ttt_solver_free(plain);
}

TEST(the_gravity_search_takes_a_short_win_and_gives_none_away_at_any_size) {
    static const ttt_rules BOARDS[] = {{6, 7, 4}, {5, 5, 3}, {10, 12, 5}, {26, 26, 4}};
    ttt_solver *fast = new_solver();
    ttt_solver *plain = new_solver();
    uint64_t seed = 3;
    for (int i = 0; i < repetitions(60); i++) {
        ttt_game *game = variant_after("gravity", BOARDS[i % COUNT(BOARDS)], "");
        play_carefully(game, game->empty_cells - random_between(&seed, 4, 20), &seed);
        const ttt_mark mover = ttt_game_turn(game), other = ttt_opponent(mover);
        const bool wins = wins_plainly(plain, game, mover, 2);
        const bool loses = wins_plainly(plain, game, other, 1);
        CHECK_EQUAL(ttt_solver_begin(fast, game, &UNHURRIED, NULL), TTT_OK);
        const estimate found = ttt_solver_search(fast, &(search_goal){.depth = 3}, ALL_NODES);
        CHECK_EQUAL(ttt_game_play(game, cell_at(game->rules, found.move)), TTT_OK);
        CHECK(!wins || (found.score > DECIDED_SCORE && wins_plainly(plain, game, mover, 1)));
        CHECK_EQUAL(wins_plainly(plain, game, other, 1), loses);
        ttt_game_free(game);
    }
    ttt_solver_free(fast);
    ttt_solver_free(plain);
}
