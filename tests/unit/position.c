/* The engine's incremental position, and its network, against the plain board. */
#include "support/games.h"

#include "engine/evaluate/evaluator.h"
#include "engine/evaluate/kernels.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* The cells in line with `cell` that would win for `side` after it played there. */
static int wins_made(ttt_board *board, ttt_rules rules, ttt_cell cell, ttt_mark side) {
    int count = 0;
    ttt_board_set(board, cell.row, cell.column, (char)side);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int steps = 1 - rules.k; steps < rules.k; steps++) {
            const ttt_cell other = step_from(cell, direction, steps);
            count += ttt_board_valid_move(board, other.row, other.column) &&
                     ttt_board_makes_line(board, other.row, other.column, (char)side);
        }
    ttt_board_set(board, cell.row, cell.column, TTT_EMPTY);
    return count;
}

static void compare_threats(const position *fast, const ttt_game *game, side_id side) {
    const ttt_mark mark = side == SIDE_X ? TTT_X : TTT_O;
    ttt_game *copy = NULL;
    CHECK_EQUAL(ttt_game_copy(&copy, game), TTT_OK);
    ttt_board *plain = (ttt_board *)ttt_game_board(copy);
    ttt_cell cells[TTT_MAX_CELLS];
    const int fives = ttt_game_winning_cells(game, mark, NULL);
    CHECK_EQUAL(threat_count(fast, side, THREAT_FIVE), fives);
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--) {
        const pattern_facts facts = facts_at(fast, side, cell_index(fast->rules, cells[i]));
        CHECK_EQUAL(facts.threat == THREAT_FIVE,
                    ttt_board_makes_line(plain, cells[i].row, cells[i].column, (char)mark));
        if (fives > 0 || facts.looks_foul)
            continue;
        const int wins = wins_made(plain, fast->rules, cells[i], mark);
        CHECK_EQUAL(facts.threat >= THREAT_FOUR, wins > 0);
        CHECK(facts.threat == THREAT_OPEN_FOUR ? wins > 1
                                               : wins < 2 || fast->line_rules[side].can_be_capped);
    }
    ttt_game_free(copy);
}

/* The forbidden cells, and the moves that stop a line, by trying each on the plain board. */
static void compare_choices(position *fast, const ttt_game *game) {
    const ttt_mark waiter = ttt_opponent(ttt_game_turn(game));
    const bool must_block = ttt_game_winning_cells(game, waiter, NULL) > 0 &&
                            ttt_game_winning_cells(game, ttt_game_turn(game), NULL) == 0;
    ttt_game *copy = NULL;
    CHECK_EQUAL(ttt_game_copy(&copy, game), TTT_OK);
    ttt_cell cells[TTT_MAX_CELLS];
    int blocks = 0;
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--) {
        const bool foul = ttt_game_foul(game, cells[i]) != TTT_NO_FOUL;
        CHECK_EQUAL(is_forbidden(fast, cell_index(fast->rules, cells[i])), foul);
        if (!must_block || foul || fast->cell_count > 150)
            continue;
        ttt_game_play(copy, cells[i]);
        blocks += ttt_game_winning_cells(copy, waiter, NULL) == 0;
        ttt_game_undo(copy);
    }
    int listed[MOST_BLOCKS];
    if (must_block && fast->cell_count <= 150)
        CHECK_EQUAL(ttt_position_blocks(fast, listed), blocks);
    ttt_game_free(copy);
}

/* The one has followed every move. The other has no links yet, and the plain kernels. */
static void compare_judgements(const evaluator *fast, const evaluator *fresh) {
    if (fresh->net) {
        links *web = fresh->net->web;
        memset(web->sent, 0, sizeof *web - offsetof(links, sent));
        fresh->net->web_key = 0;
        fresh->net->run = &ttt_plain_kernels;
    }
    CHECK_EQUAL(ttt_evaluate(fast), ttt_evaluate(fresh));
    move_list moves[2];
    ttt_list_moves(fast, &fast->board->empty, &moves[0]);
    ttt_list_moves(fresh, &fresh->board->empty, &moves[1]);
    for (int i = 0; i < moves[0].count; i++)
        CHECK_EQUAL(moves[0].packed[i], moves[1].packed[i]);
}

static void compare(const evaluator *fast, const evaluator *fresh, const ttt_game *game) {
    ttt_position_load(fresh->board, game);
    const summary *now = fast->board->now;
    CHECK(now->key == fresh->board->now->key);
    CHECK(memcmp(now->fours, fresh->board->now->fours, sizeof now->fours) == 0);
    compare_judgements(fast, fresh);
    CHECK_EQUAL(now->empty_count, ttt_game_empty_cells(game, NULL));
    compare_threats(fast->board, game, SIDE_X);
    compare_threats(fast->board, game, SIDE_O);
    compare_choices(fast->board, game);
}

static void follow_random_games(ttt_rules rules, ttt_rule rule, int games, uint64_t *seed) {
    evaluator fast = {0};
    evaluator fresh = {0};
    const uint8_t *bytes = ttt_network_for(rules.k);
    CHECK(ttt_evaluator_init(&fast, rules, rule, bytes) &&
          ttt_evaluator_init(&fresh, rules, rule, bytes));
    while (games-- > 0) {
        ttt_game *game = game_under(rule, rules, "");
        ttt_position_load(fast.board, game);
        play_without_ending(game, 0, seed);
        const int length = ttt_game_ply(game);
        for (int ply = 1; ply <= length; ply++) {
            ttt_game_seek(game, ply);
            ttt_position_play(fast.board, cell_index(rules, ttt_game_move(game, ply - 1)));
            if (ply % (1 + length / 20) == 0)
                compare(&fast, &fresh, game);
        }
        for (int ply = length - 1; ply >= length / 2; ply--)
            ttt_position_undo(fast.board, cell_index(rules, ttt_game_move(game, ply)));
        ttt_game_seek(game, length / 2);
        compare(&fast, &fresh, game);
        ttt_game_free(game);
    }
    ttt_evaluator_free(&fast);
    ttt_evaluator_free(&fresh);
}

TEST(the_engines_position_agrees_with_the_plain_board_over_random_games) {
    uint64_t seed = 3;
    follow_random_games((ttt_rules){26, 26, 5}, TTT_FREESTYLE, 1, &seed);
    for (int i = 0; i < 40; i++)
        follow_random_games(random_rules(&seed, 12, 8), i % 2 ? TTT_EXACT : TTT_FREESTYLE, 1,
                            &seed);
}

TEST(the_engines_position_agrees_with_the_plain_board_under_every_rule) {
    uint64_t seed = 4;
    for (ttt_rule rule = TTT_EXACT; ttt_rule_name(rule); rule++)
        follow_random_games((ttt_rules){11, 11, 5}, rule, repetitions(15), &seed);
}

TEST(with_three_in_a_row_or_fewer_no_shape_is_less_than_a_three_unless_it_is_dead) {
    for (int code = 0; code < 3 * 2 * 6561; code++) {
        const line_rule rule =
            ttt_line_rule(code % 2 ? TTT_EXACT : TTT_FREESTYLE, code / 2 % 3 + 1, TTT_X);
        track_view view = {.walls = ~(UINT64_C(0x1ff) << 28)};
        for (int bit = 28, rest = code / 6; bit <= 36; rest /= bit == 32 ? 1 : 3, bit++) {
            view.own |= (uint64_t)(bit != 32 && rest % 3 == 1) << bit;
            view.enemy |= (uint64_t)(bit != 32 && rest % 3 == 2) << bit;
        }
        const shape made = ttt_shape_at(&rule, view, 32);
        CHECK(made == SHAPE_DEAD || made >= SHAPE_CLOSED_THREE);
    }
}

TEST(every_kind_of_line_under_every_rule_has_a_number) {
    static line_kinds kinds;
    for (ttt_rule rule = TTT_FREESTYLE; ttt_rule_name(rule); rule++) {
        const line_rule x_rule = ttt_line_rule(rule, 5, TTT_X);
        const line_rule o_rule = ttt_line_rule(rule, 5, TTT_O);
        for (uint64_t both = 0; both < 1 << 22; both++) {
            const uint64_t track[SIDES] = {both & 0x7ff, both >> 11};
            const uint64_t walls = track[SIDE_X] & track[SIDE_O];
            const bool walls_lie_outside =
                !(walls & 0x1f & ((walls & 0x1f) + 1)) &&
                (walls >> 6 == 0 || (walls | ((walls >> 6 << 6) - 1)) == 0x7ff);
            if ((track[SIDE_X] | track[SIDE_O]) & 1 << 5 || !walls_lie_outside)
                continue;
            const unsigned shapes = ttt_shape_at(&x_rule, view_of(track, SIDE_X), 5) |
                                    ttt_shape_at(&o_rule, view_of(track, SIDE_O), 5) << 4;
            CHECK(ttt_line_kind(&kinds, track[SIDE_X], track[SIDE_O], 5, (uint8_t)shapes) != 0);
        }
    }
    CHECK(kinds.count > WINDOWS);
}

static void fill(int16_t *numbers, size_t bytes, int most, uint64_t *seed) {
    for (size_t i = 0; i < bytes / sizeof *numbers; i++)
        numbers[i] = (int16_t)random_between(seed, -most, most);
}

typedef struct {
    channels pool;
    int32_t sums[4];
    int16_t outputs[2][BLOCK];
} kernel_results;

static kernel_results run_kernels(const kernels *run, int most, uint64_t seed) {
    channels rows[8];
    int16_t factors[INPUTS * BLOCK];
    fill(rows[0].at, sizeof rows, most, &seed);
    fill(factors, sizeof factors, most, &seed);
    const uint64_t kinds[] = {0x0001000200030004, 0x0007000700000005, 0x0006000100060002, 0};
    const change changes[] = {{kinds[0], 0, 0, 6}, {kinds[1], 0, 0, 1}, {kinds[2], 0, 0, 3}};
    kernel_results got = {rows[7], {0}, {{0}}};
    run->add_cell(&got.pool, rows, kinds[0], 1);
    run->add_cell(&got.pool, rows, kinds[1], -1);
    run->add_changes(&got.pool, rows, changes, (const uint8_t[]){1, 0, 1, 1});
    run->weigh_cells(&rows[3], rows, kinds, (const int16_t[]){3, 0, 2, 1}, 4, got.sums);
    run->layer(factors + 7, INPUTS, factors, rows[4].at, 0, got.outputs[0]);
    run->layer(rows[5].at, BLOCK, factors, rows[6].at, INT16_MIN, got.outputs[1]);
    return got;
}

TEST(the_fastest_kernels_give_the_plain_ones_numbers_even_when_they_overflow) {
    for (int seed = 0; seed < 150; seed++) {
        const int most = INT16_MAX >> seed % 15;
        const kernel_results plain = run_kernels(&ttt_plain_kernels, most, (uint64_t)seed);
        const kernel_results fastest = run_kernels(ttt_fastest_kernels(), most, (uint64_t)seed);
        CHECK(memcmp(&plain, &fastest, sizeof plain) == 0);
    }
}

TEST(the_built_in_networks_have_the_size_that_their_layers_need) {
    extern const size_t ttt_network_4_size, ttt_network_5_size, ttt_network_6_size;
    CHECK_EQUAL(ttt_network_4_size, NETWORK_BYTES);
    CHECK_EQUAL(ttt_network_5_size, NETWORK_BYTES);
    CHECK_EQUAL(ttt_network_6_size, NETWORK_BYTES);
}
