/* A variant's rules may depend on the order of the marks, and a set-up position has none. */
#include "app/gomocup/external.h"

#include "app/game_facts.h"

#include <ttt/strategy.h>

#include <string.h>

/* An early slip shows only late, so many short searches find more than one long one. */
enum { SEARCHES = 400, MOVES_A_SEARCH = 500 };

typedef struct {
    const ttt_game *goal;
    ttt_cell marks[TTT_MAX_CELLS];
    int count, moves_left;
} order_search;

static bool has_same_moves(const ttt_game *a, const ttt_game *b) {
    ttt_cell of_a[TTT_MAX_CELLS];
    ttt_cell of_b[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(a, of_a);
    return ttt_game_turn(a) == ttt_game_turn(b) && count == ttt_game_legal_moves(b, of_b) &&
           memcmp(of_a, of_b, (size_t)count * sizeof *of_a) == 0;
}

static bool shuts_out_a_mark(const order_search *self, const ttt_game *game) {
    for (int i = 0; i < self->count; i++)
        if (ttt_game_at(game, self->marks[i]) == TTT_EMPTY &&
            ttt_game_group_winner(game, self->marks[i]) != TTT_EMPTY)
            return true;
    return false;
}

static bool play_on(order_search *self, ttt_game *game) {
    if (ttt_game_ply(game) == self->count)
        return has_same_moves(game, self->goal);
    for (const ttt_cell *cell = self->marks;
         cell < self->marks + self->count && self->moves_left > 0; cell++) {
        if (ttt_game_at(self->goal, *cell) != ttt_game_turn(game) ||
            ttt_game_play(game, *cell) != TTT_OK)
            continue;
        self->moves_left--;
        if ((ttt_game_group_winner(game, *cell) == TTT_EMPTY || !shuts_out_a_mark(self, game)) &&
            play_on(self, game))
            return true;
        ttt_game_undo(game);
    }
    return false;
}

static bool play_towards(ttt_game *game, const ttt_game *goal) {
    const ttt_rules rules = ttt_game_rules(goal);
    order_search self = {.goal = goal};
    uint64_t seed = 0;
    /* First from the bottom up, which is the likeliest order where marks fall. */
    for (ttt_cell cell = {rules.rows - 1, 0}; cell.row >= 0; cell.row--)
        for (cell.column = 0; cell.column < rules.columns; cell.column++)
            if (ttt_game_at(goal, cell) != TTT_EMPTY)
                self.marks[self.count++] = cell;
    for (int search = 0; search < SEARCHES; search++) {
        self.moves_left = self.count + MOVES_A_SEARCH;
        if (play_on(&self, game))
            return true;
        for (int i = 1; i < self.count; i++) {
            ttt_cell *other = &self.marks[ttt_random_below(&seed, (uint32_t)i + 1)];
            const ttt_cell kept = *other;
            *other = self.marks[i];
            self.marks[i] = kept;
        }
    }
    return false;
}

ttt_game *played_from_empty(const ttt_game *goal, message *why) {
    ttt_game *game = NULL;
    if (ttt_game_new_variant(&game, ttt_game_variant(goal), ttt_game_rules(goal),
                             ttt_game_rule(goal), NULL) != TTT_OK) {
        fail(why, "cannot move: out of memory");
    } else if (!play_towards(game, goal)) {
        fail(why, "must be given the marks in playing order, and none was found for this "
                  "position; start from a list of moves");
        ttt_game_free(game);
        game = NULL;
    }
    return game;
}
