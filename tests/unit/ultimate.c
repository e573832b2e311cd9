/* Ultimate's engine, held to the plain rules and to the general prover. */
#include "engine/general/general.h"
#include "engine/ultimate/prove.h"
#include "engine/ultimate/search.h"
#include "support/games.h"

#include <stdlib.h>
#include <string.h>

static ttt_game *new_ultimate(const char *moves) {
    return variant_after("ultimate", (ttt_rules){0}, moves);
}

static bool play_any(ttt_game *game, uint64_t *seed) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, cells);
    return count > 0 && ttt_game_play(game, cells[random_between(seed, 0, count - 1)]) == TTT_OK;
}

/* A random game, taken back from its end by `plies`. */
static ttt_game *ending(int plies, uint64_t *seed) {
    ttt_game *game = new_ultimate("");
    while (play_any(game, seed))
        continue;
    ttt_game_seek(game, max_of(0, ttt_game_ply(game) - plies));
    return game;
}

static long count_games(const nine_boards *boards, int plies) {
    uint8_t moves[ULTIMATE_CELLS];
    const int count = ttt_boards_moves(boards, moves);
    long games = plies == 1 ? count : 0;
    for (int i = 0; plies > 1 && i < count; i++) {
        const nine_boards next = boards_after(*boards, moves[i]);
        games += count_games(&next, plies - 1);
    }
    return games;
}

TEST(ultimates_fast_board_counts_its_games) {
    const long counts[] = {81, 720, 6336, 55080, 473256, 4020960};
    const nine_boards start = ttt_boards_of((uint16_t[2][NINE]){{0}}, 0, ALL_NINE);
    for (int i = 0; i < COUNT(counts); i++)
        CHECK_EQUAL(count_games(&start, i + 1), counts[i]);
}

static void check_same_position(const nine_boards *boards, const ttt_game *game) {
    const nine_boards afresh = ttt_boards_of_game(game);
    CHECK(memcmp(boards, &afresh, sizeof afresh) == 0);
    ttt_cell cells[TTT_MAX_CELLS];
    uint8_t moves[ULTIMATE_CELLS];
    const int count = ttt_boards_moves(boards, moves);
    CHECK_EQUAL(count, ttt_game_legal_moves(game, cells));
    bool wins = false;
    for (int i = 0; i < count; i++) {
        const ttt_cell cell = cell_at(game->rules, regrouped(moves[i]));
        CHECK(!game->kind.refuses(game, cell, NULL));
        wins |= wins_at(game, ttt_game_turn(game), cell);
    }
    CHECK_EQUAL(wins_at_once(boards), wins);
}

TEST(ultimates_plain_and_fast_boards_agree) {
    uint64_t seed = 1;
    for (int n = repetitions(200); n > 0; n--) {
        ttt_game *game = new_ultimate("");
        nine_boards boards = ttt_boards_of_game(game);
        bool had_hope[2] = {true, true};
        while (ttt_game_state(game) == TTT_CONTINUE) {
            check_same_position(&boards, game);
            had_hope[boards.turn] &= has_hope(&boards, boards.turn);
            play_any(game, &seed);
            ttt_boards_play(&boards, regrouped(cell_index(game->rules, game->board.last_move)));
        }
        CHECK_EQUAL(had_hope[0] && holds_line(boards.won[0]), ttt_game_winner(game) == TTT_X);
        CHECK_EQUAL(had_hope[1] && holds_line(boards.won[1]), ttt_game_winner(game) == TTT_O);
        ttt_game_free(game);
    }
}

/* One network sees only some of the positions, so its sums come to each by another way. */
TEST(ultimates_network_is_the_same_on_any_processor_and_by_any_way) {
    static ultimate_network fastest;
    static ultimate_network plain;
    CHECK_EQUAL(ttt_ultimate_size, ULTIMATE_NETWORK_BYTES);
    ttt_ultimate_network_init(&fastest, ttt_ultimate_bytes);
    ttt_ultimate_network_init(&plain, ttt_ultimate_bytes);
    plain.loops = &ttt_plain_kernels;
    uint64_t seed = 2;
    for (int n = repetitions(100); n > 0; n--) {
        ttt_game *game = new_ultimate("");
        while (play_any(game, &seed) && ttt_game_state(game) == TTT_CONTINUE) {
            const nine_boards boards = ttt_boards_of_game(game);
            const int lead = ttt_ultimate_evaluate(&fastest, &boards);
            if (random_between(&seed, 0, 2) == 0)
                CHECK_EQUAL(ttt_ultimate_evaluate(&plain, &boards), lead);
        }
        ttt_game_free(game);
    }
}

static ttt_solver *begin(ttt_solver *solver, const ttt_game *game) {
    static const ttt_request request = {.nodes = 100000000};
    CHECK(solver || ttt_solver_new(&solver) == TTT_OK);
    CHECK_EQUAL(ttt_solver_begin(solver, game, &request, NULL), TTT_OK);
    return solver;
}

/* The general prover's answer, once `cell` is played unless that is NO_CELL. */
static answer plain_answer(ttt_solver *solver, ttt_mark attacker, int moves, int cell) {
    if (cell != NO_CELL) {
        moves -= moves != ANY_NUMBER && ttt_game_turn(&solver->game) == attacker;
        CHECK_EQUAL(ttt_game_play(&solver->game, cell_at(solver->rules, cell)), TTT_OK);
    }
    if (ttt_game_state(&solver->game) != TTT_CONTINUE || moves == 0)
        return ttt_game_winner(&solver->game) == attacker ? YES : NO;
    const question asked = question_of(solver, attacker, moves);
    return ttt_prove_plainly(solver, &asked).found;
}

TEST(the_general_prover_checks_ultimates) {
    const int limits[] = {1, 2, 3, ANY_NUMBER};
    ttt_solver *fast = NULL;
    ttt_solver *plain = NULL;
    int wins = 0;
    uint64_t seed = 3;
    for (int n = repetitions(60); n > 0; n--) {
        ttt_game *game = ending(random_between(&seed, 1, 7), &seed);
        fast = begin(fast, game);
        const int count = COUNT(limits) - (fast->engine.prepare(fast) > 15);
        for (int i = 0; i < 2 * count; i++) {
            const question asked = question_of(fast, i % 2 ? TTT_O : TTT_X, limits[i / 2]);
            const reply given = fast->engine.prove(fast, &asked);
            plain = begin(plain, game);
            CHECK_EQUAL(given.found, plain_answer(plain, asked.attacker, asked.moves, NO_CELL));
            CHECK_EQUAL(given.found, plain_answer(plain, asked.attacker, asked.moves, given.cell));
            wins += given.found == YES;
        }
        ttt_game_free(game);
    }
    CHECK(wins > 30);
    ttt_solver_free(fast);
    ttt_solver_free(plain);
}

/* The table is so small that nodes give way while they are in use. */
TEST(ultimates_search_finds_what_the_prover_does) {
    static _Alignas(CACHE_LINE) char room[sizeof(ultimate_searcher) + 64 * sizeof(fork_node)];
    ultimate_searcher *search = ttt_ultimate_searcher_in(room, sizeof room, ttt_ultimate_bytes);
    ttt_solver *solver = NULL;
    int decided = 0;
    uint64_t seed = 4;
    for (int n = repetitions(100); n > 0; n--) {
        ttt_game *game = ending(random_between(&seed, 2, 8), &seed);
        const nine_boards boards = ttt_boards_of_game(game);
        budget work = ttt_budget_start(&(ttt_request){.nodes = 2000}, NULL);
        const estimate found = ttt_ultimate_search(search, &boards, &(search_goal){0}, &work);
        solver = begin(solver, game);
        if (is_decided(found.score)) {
            const ttt_cell cell = cell_at(game->rules, found.move);
            CHECK_EQUAL(ttt_solver_outcome(solver, cell, ALL_NODES).verdict,
                        found.score > 0 ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS);
            decided++;
        }
        ttt_game_free(game);
    }
    CHECK(decided > 30);
    ttt_solver_free(solver);
}

TEST(ultimates_search_gives_each_move_once_as_the_better_ones_are_skipped) {
    ttt_game *game = new_ultimate("");
    ttt_solver *solver = begin(NULL, game);
    search_goal goal = {.needs_score = true};
    for (int left = ULTIMATE_CELLS; left > 0; left--) {
        const estimate found = ttt_solver_search(solver, &goal, 500);
        CHECK(found.move != NO_CELL && !set_has(&goal.skipped, found.move));
        CHECK(abs(found.score) < SCORE_PER_LOGIT);
        set_add(&goal.skipped, found.move);
    }
    ttt_solver_free(solver);
    ttt_game_free(game);
}

TEST(a_hundred_nodes_of_ultimates_search_beat_a_casual_player) {
    ttt_strategy hard;
    CHECK_EQUAL(ttt_strategy_hard(&hard), TTT_OK);
    const ttt_strategy casual = casual_player(false);
    int wins = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        ttt_game *game = new_ultimate("");
        wins += play_out(game, &casual, &hard, 100, seed) == TTT_O;
        ttt_game_free(game);
    }
    CHECK(wins >= 18);
    ttt_strategy_free(&hard);
}
