/* A variant's rules may depend on the order of the marks, and a set-up position has none. */
#include "app/gomocup/external.h"

#include "app/game_facts.h"

#include <string.h>

enum { MOST_TRIES = 300000 };

static bool has_same_moves(const ttt_game *a, const ttt_game *b) {
    ttt_cell of_a[TTT_MAX_CELLS];
    ttt_cell of_b[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(a, of_a);
    return ttt_game_turn(a) == ttt_game_turn(b) && count == ttt_game_legal_moves(b, of_b) &&
           memcmp(of_a, of_b, (size_t)count * sizeof *of_a) == 0;
}

static bool play_towards(ttt_game *game, const ttt_game *goal, int *tries) {
    const ttt_rules rules = ttt_game_rules(goal);
    if (ttt_game_empty_cells(game, NULL) == ttt_game_empty_cells(goal, NULL))
        return has_same_moves(game, goal);
    /* From the bottom up, which is the likelier order where marks fall. */
    for (int index = rules.rows * rules.columns - 1; index >= 0 && *tries < MOST_TRIES; index--) {
        const ttt_cell cell = {index / rules.columns, index % rules.columns};
        if (ttt_game_at(goal, cell) != ttt_game_turn(game) || ttt_game_play(game, cell) != TTT_OK)
            continue;
        ++*tries;
        if (play_towards(game, goal, tries))
            return true;
        ttt_game_undo(game);
    }
    return false;
}

ttt_game *played_from_empty(const ttt_game *goal, message *why) {
    ttt_game *game = NULL;
    if (ttt_game_new_variant(&game, ttt_game_variant(goal), ttt_game_rules(goal),
                             ttt_game_rule(goal), NULL) != TTT_OK) {
        fail(why, "cannot move: out of memory");
    } else if (!play_towards(game, goal, &(int){0})) {
        fail(why, "must be given the marks in playing order, and none was found for this "
                  "position; start from a list of moves");
        ttt_game_free(game);
        game = NULL;
    }
    return game;
}
