#include "engine/cube/position.h"

#include "rules/game.h"

#include <string.h>

typedef struct {
    ttt_rules rules;
    cube_lines *lines;
    cube_side *side;
    int count;
} loader;

static bool add_line(void *context, open_line line) {
    loader *into = context;
    for (int i = 0; i < into->rules.k; i++) {
        const int cell = cell_index(into->rules, cell_of_line(line, i));
        into->lines->cells_of[into->count] |= just(cell);
        into->lines->through[cell] |= just(into->count);
    }
    into->side->lacking[into->rules.k - line.marks] |= just(into->count++);
    return true;
}

cube_position ttt_cube_load(const ttt_game *game, cube_lines lines[2]) {
    memset(lines, 0, 2 * sizeof *lines);
    cube_position at = {.mover.lines = &lines[0], .waiter.lines = &lines[1]};
    const ttt_mark turn = ttt_game_turn(game);
    game->kind.open_lines(game, turn, add_line, &(loader){game->rules, &lines[0], &at.mover, 0});
    game->kind.open_lines(game, ttt_opponent(turn), add_line,
                          &(loader){game->rules, &lines[1], &at.waiter, 0});
    for (int cell = 0; cell < area_of(game->rules); cell++) {
        const ttt_mark mark = ttt_game_at(game, cell_at(game->rules, cell));
        *(mark == TTT_EMPTY ? &at.empty
          : mark == turn    ? &at.mover.marks
                            : &at.waiter.marks) |= just(cell);
    }
    return at;
}

int ttt_cube_weigh(const cube_position *at, const cube_weights weights) {
    int sum = 0;
    for (int gaps = 1; gaps <= CUBE_LONGEST_SIDE; gaps++)
        sum += weights[0][gaps] * size_of(at->mover.lacking[gaps]) +
               weights[1][gaps] * size_of(at->waiter.lacking[gaps]);
    return sum;
}

static void add_heat(const cube_side *side, bitset cells, const int16_t *weights, int *heat) {
    for (int gaps = 1; gaps <= CUBE_LONGEST_SIDE; gaps++)
        for (bitset lines = side->lacking[gaps]; any_in(lines);)
            for (bitset on = side->lines->cells_of[take_first(&lines)] & cells; any_in(on);)
                heat[take_first(&on)] += weights[gaps];
}

int ttt_cube_rank(const cube_position *at, bitset cells, const cube_weights weights,
                  cube_move moves[CUBE_BITS]) {
    int heat[CUBE_BITS] = {0};
    add_heat(&at->mover, cells, weights[0], heat);
    add_heat(&at->waiter, cells, weights[1], heat);
    int count = 0;
    while (any_in(cells)) {
        const int cell = take_first(&cells);
        put_in_order(moves, count++, (cube_move){cell, heat[cell]});
    }
    return count;
}
