/* The engine's incremental position against the plain board. */
#include "support/games.h"

#include "engine/position/position.h"

#include <string.h>

/* How many different cells would win for `side` after it played `cell`, among those in line. */
static int wins_made(ttt_board *board, ttt_rules rules, ttt_cell cell, ttt_mark side) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int steps = 1 - rules.k; steps < rules.k; steps++) {
            const ttt_cell other = step_from(cell, direction, steps);
            if (steps == 0 || !ttt_board_valid_move(board, other.row, other.column))
                continue;
            ttt_board_set(board, cell.row, cell.column, (char)side);
            count += ttt_board_makes_line(board, other.row, other.column, (char)side);
            ttt_board_set(board, cell.row, cell.column, TTT_EMPTY);
        }
    return count;
}

static void compare_threats(const position *fast, const ttt_game *game, side_id side) {
    const ttt_mark mark = side == SIDE_X ? TTT_X : TTT_O;
    ttt_game *copy = NULL;
    CHECK_EQUAL(ttt_game_copy(&copy, game), TTT_OK);
    ttt_board *plain = (ttt_board *)ttt_game_board(copy);
    ttt_cell cells[TTT_MAX_CELLS];
    const int fives = ttt_game_winning_cells(game, mark, cells);
    CHECK_EQUAL(threat_count(fast, side, THREAT_FIVE), fives);
    for (int i = ttt_game_empty_cells(game, cells) - 1; i >= 0; i--) {
        const threat made = threat_at(fast, side, cell_index(fast->rules, cells[i]));
        CHECK_EQUAL(made == THREAT_FIVE,
                    ttt_board_makes_line(plain, cells[i].row, cells[i].column, (char)mark));
        if (fives > 0)
            continue;
        const int wins = wins_made(plain, fast->rules, cells[i], mark);
        CHECK_EQUAL(made >= THREAT_FOUR, wins > 0);
        CHECK_EQUAL(made == THREAT_OPEN_FOUR, wins > 1);
    }
    ttt_game_free(copy);
}

static void compare(const position *fast, position *fresh, const ttt_game *game) {
    ttt_position_load(fresh, game);
    CHECK(fast->now->key == fresh->now->key);
    CHECK(memcmp(fast->now->fours, fresh->now->fours, sizeof fast->now->fours) == 0);
    CHECK_EQUAL(ttt_position_evaluate(fast, &ttt_weights),
                ttt_position_evaluate(fresh, &ttt_weights));
    CHECK_EQUAL(fast->now->empty_count, ttt_game_empty_cells(game, NULL));
    compare_threats(fast, game, SIDE_X);
    compare_threats(fast, game, SIDE_O);
}

TEST(the_engines_position_agrees_with_the_plain_board_over_random_games) {
    uint64_t seed = 3;
    for (int i = 0; i < 40; i++) {
        const ttt_rules rules = i == 0 ? (ttt_rules){26, 26, 5} : random_rules(&seed, 12, 8);
        ttt_game *game = game_after(rules, "");
        position *fast = ttt_position_new(rules, &ttt_weights);
        position *fresh = ttt_position_new(rules, &ttt_weights);
        ttt_position_load(fast, game);
        play_at_random(game, 0, &seed);
        const int length = ttt_game_length(game) - 1;
        for (int ply = 1; ply <= length; ply++) {
            ttt_game_seek(game, ply);
            ttt_position_play(fast, cell_index(rules, ttt_game_move(game, ply - 1)));
            if (ply % (1 + length / 20) == 0)
                compare(fast, fresh, game);
        }
        for (int ply = length - 1; ply >= length / 2; ply--)
            ttt_position_undo(fast, cell_index(rules, ttt_game_move(game, ply)));
        ttt_game_seek(game, length / 2);
        compare(fast, fresh, game);
        ttt_position_free(fast);
        ttt_position_free(fresh);
        ttt_game_free(game);
    }
}
