#include "support/games.h"

#include <string.h>

static const ttt_rules CLASSIC = {3, 3, 3};

static ttt_strategy made_by(ttt_status (*make)(ttt_strategy *)) {
    ttt_strategy strategy;
    CHECK_EQUAL(make(&strategy), TTT_OK);
    return strategy;
}

static ttt_report choice(const ttt_strategy *strategy, const ttt_game *game, ttt_request request) {
    ttt_report report;
    CHECK_EQUAL(ttt_strategy_choose(strategy, game, &request, &report), TTT_OK);
    return report;
}

TEST(first_takes_the_first_empty_cell_on_any_board) {
    const ttt_strategy first = made_by(ttt_strategy_first);
    ttt_game *game = game_after((ttt_rules){25, 26, 26}, "");
    for (int i = 0; i < 25 * 26; i++) {
        const ttt_cell move = choice(&first, game, (ttt_request){0}).move;
        CHECK_EQUAL(move.row * 26 + move.column, i);
        ttt_game_play(game, move);
    }
    ttt_report report;
    CHECK_EQUAL(ttt_strategy_choose(&first, game, &(ttt_request){0}, &report), TTT_GAME_OVER);
    ttt_game_free(game);
}

static ttt_status cheat(void *cell, const ttt_game *game, const ttt_request *request,
                        ttt_report *report) {
    (void)game, (void)request;
    report->move = *(const ttt_cell *)cell;
    return TTT_OK;
}

TEST(a_strategys_illegal_move_is_caught) {
    ttt_game *game = game_after(CLASSIC, "a1");
    ttt_cell cells[] = {{0, 0}, {-1, 2147483647}};
    for (int i = 0; i < COUNT(cells); i++) {
        ttt_report report;
        CHECK_EQUAL(ttt_strategy_choose(&(ttt_strategy){cheat, NULL, &cells[i]}, game,
                                        &(ttt_request){0}, &report),
                    TTT_FAILED);
        CHECK_HAS(report.problem.text, "illegal");
    }
    ttt_game_free(game);
}

TEST(easy_takes_its_wins_and_misses_some_blocks_but_medium_misses_none) {
    const ttt_strategy easy = made_by(ttt_strategy_easy);
    const ttt_strategy medium = made_by(ttt_strategy_medium);
    ttt_game *can_win = game_at("XX./OO./...", 3);
    ttt_game *must_block = game_at("XX./O../...", 3);
    int blocks = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const ttt_request request = {.seed = seed};
        CHECK_TEXT(ttt_cell_name(choice(&easy, can_win, request).move).text, "c1");
        CHECK_TEXT(ttt_cell_name(choice(&medium, can_win, request).move).text, "c1");
        CHECK_TEXT(ttt_cell_name(choice(&medium, must_block, request).move).text, "c1");
        blocks += strcmp(ttt_cell_name(choice(&easy, must_block, request).move).text, "c1") == 0;
    }
    CHECK(blocks > 20 && blocks < 80);
    ttt_game_free(can_win);
    ttt_game_free(must_block);
}

/* Tries every human move, and holds each of hard's to minimax, its length included. */
static int play_every_line(ttt_game *game, const ttt_strategy *hard, ttt_mark human,
                           uint64_t *seed) {
    if (ttt_game_state(game) != TTT_CONTINUE) {
        CHECK(ttt_game_winner(game) != human);
        return 1;
    }
    ttt_cell cells[TTT_MAX_CELLS];
    int count = ttt_game_empty_cells(game, cells);
    if (ttt_game_turn(game) != human) {
        const ttt_outcome best = minimax(game);
        cells[0] = choice(hard, game, (ttt_request){.seed = ++*seed}).move;
        const ttt_outcome got = minimax_move(game, cells[0]);
        CHECK(got.verdict == best.verdict && got.moves == best.moves);
        count = 1;
    }
    int lines = 0;
    for (int i = 0; i < count; i++) {
        ttt_game_play(game, cells[i]);
        lines += play_every_line(game, hard, human, seed);
        ttt_game_undo(game);
    }
    return lines;
}

TEST(no_human_line_beats_hard_from_either_side_and_it_wins_by_the_shortest_way) {
    ttt_strategy hard = made_by(ttt_strategy_hard);
    ttt_game *game = game_after(CLASSIC, "");
    uint64_t seed = 0;
    CHECK(play_every_line(game, &hard, TTT_X, &seed) > 300);
    CHECK(play_every_line(game, &hard, TTT_O, &seed) > 50);
    ttt_game_free(game);
    ttt_strategy_free(&hard);
}

TEST(among_equal_moves_hard_varies_and_prefers_traps) {
    ttt_strategy hard = made_by(ttt_strategy_hard);
    ttt_game *game = game_after(CLASSIC, "");
    int corners = 0;
    int edges = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const ttt_cell move = choice(&hard, game, (ttt_request){.seed = seed}).move;
        corners += move.row != 1 && move.column != 1;
        edges += (move.row == 1) != (move.column == 1);
    }
    CHECK(corners > edges &&
          corners < 200); /* a corner leaves seven losing replies, an edge four */
    ttt_game_free(game);
    ttt_strategy_free(&hard);
}

TEST(each_level_beats_the_one_before_and_a_casual_player_can_beat_easy) {
    const ttt_rules boards[] = {CLASSIC, {6, 6, 4}, {15, 15, 5}};
    const int games[] = {200, 40, 6};
    ttt_strategy levels[] = {made_by(ttt_strategy_random), made_by(ttt_strategy_easy),
                             made_by(ttt_strategy_medium), made_by(ttt_strategy_hard)};
    for (int b = 0; b < COUNT(boards); b++) {
        for (const ttt_strategy *weak = levels; weak + 1 < levels + COUNT(levels); weak++) {
            const int won = count_wins(boards[b], weak + 1, weak, TTT_X, games[b]);
            CHECK(won > count_wins(boards[b], weak, weak + 1, TTT_X, games[b]));
        }
        const ttt_strategy casual = casual_player(b > 0);
        CHECK(count_wins(boards[b], &casual, &levels[1], TTT_X, 2 * games[b]) >= games[b]);
    }
    ttt_strategy_free(&levels[3]);
}

TEST(hard_brings_a_proved_win_home_and_holds_a_proved_draw) {
    ttt_strategy hard = made_by(ttt_strategy_hard);
    ttt_strategy rival = made_by(ttt_strategy_hard);
    for (uint64_t seed = 0; seed < 3; seed++) {
        ttt_game *won = game_after((ttt_rules){6, 6, 4}, "");
        CHECK_EQUAL(play_out(won, &hard, &rival, 100000, seed), TTT_X);
        ttt_game *drawn = game_after((ttt_rules){5, 5, 4}, "");
        CHECK_EQUAL(play_out(drawn, &hard, &rival, 200000, seed), TTT_EMPTY);
        ttt_game_free(won);
        ttt_game_free(drawn);
    }
    ttt_strategy_free(&hard);
    ttt_strategy_free(&rival);
}

TEST(hard_gives_a_legal_move_on_any_board_with_no_time_and_stops_in_a_dead_draw) {
    ttt_strategy hard = made_by(ttt_strategy_hard);
    uint64_t seed = 8;
    for (int i = 0; i < 40; i++) {
        const ttt_rules rules = random_rules(&seed, TTT_MAX_SIDE, i % 2 ? 6 : TTT_MAX_SIDE);
        ttt_game *game = game_after(rules, "");
        play_at_random(game, random_between(&seed, 0, rules.rows * rules.columns), &seed);
        ttt_game_undo(game);
        choice(&hard, game, (ttt_request){.nodes = (uint64_t)(i % 4) * 1000});
        ttt_game_free(game);
    }
    ttt_game *dead = game_after((ttt_rules){20, 20, 20}, "");
    play_at_random(dead, 200, &seed);
    const ttt_report report = choice(&hard, dead, (ttt_request){.nodes = 100000000});
    CHECK(report.verdict == TTT_VERDICT_DRAW && report.nodes < 20000);
    ttt_game_free(dead);
    ttt_strategy_free(&hard);
}

/* A game of renju in which X is to move and could foul: early, or with the board all but full. */
static ttt_game *near_a_foul(int most_empty, uint64_t *seed) {
    ttt_game *game = game_under(TTT_RENJU, (ttt_rules){7, 7, 5}, "");
    for (;;) {
        ttt_game_seek(game, 0);
        play_without_ending(game, random_between(seed, 2, most_empty), seed);
        if (ttt_game_legal_moves(game, NULL) < ttt_game_empty_cells(game, NULL))
            return game;
    }
}

static void check_legal(const ttt_game *game, ttt_cell move, const char *whose) {
    if (!ttt_game_is_legal(game, move, NULL, NULL))
        FAIL("%s fouls at %s in %s", whose, ttt_cell_name(move).text, position_of(game));
}

TEST(no_computer_fouls_while_it_has_another_move) {
    static ttt_analysis analysis;
    ttt_strategy players[TTT_LEVELS + 2] = {made_by(ttt_strategy_first),
                                            made_by(ttt_strategy_random)};
    for (int level = 1; level <= TTT_LEVELS; level++)
        CHECK_EQUAL(ttt_strategy_level(&players[level + 1], level), TTT_OK);
    ttt_coach *coach = NULL;
    CHECK_EQUAL(ttt_coach_new(&coach), TTT_OK);
    ttt_solver *solver = ttt_coach_solver(coach);
    uint64_t seed = 1;
    for (int round = 0; round < repetitions(100); round++) {
        ttt_game *game = near_a_foul(round % 2 ? 9 : 35, &seed);
        const ttt_request request = {.nodes = round % 3 ? 2000 : 1, .seed = seed};
        for (int i = 0; i < COUNT(players); i++)
            check_legal(game, choice(&players[i], game, request).move, text_of("player %d", i));
        ttt_report report;
        CHECK_EQUAL(ttt_solve_all(solver, game, &request, &report, &analysis), TTT_OK);
        check_legal(game, report.move, "the solver");
        CHECK_EQUAL(ttt_coach_analyse(coach, game, &request, 3), TTT_OK);
        CHECK(ttt_coach_line(coach, 0));
        for (int i = 0; ttt_coach_line(coach, i); i++)
            check_legal(game, ttt_coach_line(coach, i)->moves[0], "the analysis");
        ttt_cell placed[3];
        if (round % 10 == 0 && ttt_swap2_place(solver, game, &request, 1, placed) == TTT_OK)
            check_legal(game, placed[0], "swap2");
        ttt_game_free(game);
    }
    for (int i = 0; i < COUNT(players); i++)
        ttt_strategy_free(&players[i]);
    ttt_coach_free(coach);
}

TEST(a_proof_in_one_game_does_not_stretch_the_budget_of_the_next) {
    ttt_strategy hard = made_by(ttt_strategy_hard);
    ttt_game *game = game_after((ttt_rules){15, 15, 5}, "h8 a1 i8 o1 j8 a15");
    CHECK_EQUAL(choice(&hard, game, (ttt_request){.nodes = 1000}).verdict, TTT_VERDICT_WIN);
    ttt_game_seek(game, 1);
    CHECK(choice(&hard, game, (ttt_request){.nodes = 1000}).nodes < 1100);
    ttt_game_free(game);
    ttt_strategy_free(&hard);
}

static bool always(void *unused) {
    (void)unused;
    return true;
}

TEST(a_cancelled_search_says_so) {
    ttt_strategy hard = made_by(ttt_strategy_hard);
    ttt_game *game = game_after((ttt_rules){15, 15, 5}, "h8 h9");
    ttt_report report;
    CHECK_EQUAL(ttt_strategy_choose(
                    &hard, game, &(ttt_request){.time_ms = 1000000, .cancelled = always}, &report),
                TTT_CANCELLED);
    ttt_game_free(game);
    ttt_strategy_free(&hard);
}
