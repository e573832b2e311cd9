#include "strategy/sight.h"

#include "rules/game.h"

#include <stdlib.h>

typedef struct {
    const ttt_game *game;
    ttt_cell cell;
    int marks, disguises; /* of the plainest line so far */
} plainest_line;

static bool is_beside(ttt_cell a, ttt_cell b) {
    return abs(a.row - b.row) <= 1 && abs(a.column - b.column) <= 1;
}

static bool look_along(void *context, open_line line) {
    plainest_line *best = context;
    if (line.marks < best->marks)
        return true;
    const ttt_cell last_move = best->game->board.last_move;
    bool has_cell = false;
    bool is_far = last_move.row >= 0;
    bool follows_mark = false;
    int runs = 0;
    for (int i = 0; i < best->game->rules.k; i++) {
        const ttt_cell each = cell_of_line(line, i);
        const bool is_mark = ttt_game_at(best->game, each) != TTT_EMPTY;
        runs += is_mark && !follows_mark;
        follows_mark = is_mark;
        has_cell |= same_cell(each, best->cell);
        is_far &= !is_beside(each, last_move);
    }
    const bool slants = line.step.row != 0 && line.step.column != 0;
    const bool changes_layer = line.step.column > 1; /* as the layers lie side by side */
    const int disguises = slants + (runs > 1) + changes_layer + is_far;
    if (has_cell && (line.marks > best->marks || disguises < best->disguises)) {
        best->marks = line.marks;
        best->disguises = disguises;
    }
    return true;
}

int ttt_disguises(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    plainest_line best = {game, cell, 0, 0};
    game->kind.open_lines(game, side, look_along, &best);
    return best.disguises;
}
