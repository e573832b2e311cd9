#include "strategy/glance.h"

#include "engine/position/shape.h"
#include "rules/game.h"

#include <stdlib.h>

enum { NEAR = 2 };

typedef struct {
    const ttt_game *game;
    ttt_cell cells[TTT_MAX_CELLS]; /* that it is still choosing from */
    int count;
    ttt_mark side; /* whose lines it is looking at */
    int percent;
    double appeal[TTT_MAX_CELLS], most_appeal;
} impression;

/* Keeps the cells that pass `test`, unless none does. Returns whether any did. */
static bool narrow(impression *seen, bool (*test)(const impression *, ttt_cell)) {
    int kept = 0;
    for (int i = 0; i < seen->count; i++)
        if (test(seen, seen->cells[i]))
            seen->cells[kept++] = seen->cells[i];
    seen->count = kept > 0 ? kept : seen->count;
    return kept > 0;
}

static bool is_near_a_mark(const impression *seen, ttt_cell cell) {
    for (int down = -NEAR; down <= NEAR; down++)
        for (int across = -NEAR; across <= NEAR; across++)
            if (ttt_game_at(seen->game, (ttt_cell){cell.row + down, cell.column + across}) !=
                TTT_EMPTY)
                return true;
    return false;
}

static bool is_near_the_middle(const impression *seen, ttt_cell cell) {
    const ttt_rules rules = ttt_game_rules(seen->game);
    return abs(cell.row - rules.rows / 2) <= NEAR && abs(cell.column - rules.columns / 2) <= NEAR;
}

static bool completes_line(const impression *seen, ttt_cell cell) {
    return seen->game->kind.makes_line(seen->game, seen->side, cell);
}

static bool makes_open_four(const impression *seen, ttt_cell cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (ttt_shape_in_game(seen->game, seen->side, cell, direction) == SHAPE_OPEN_FOUR)
            return true;
    return false;
}

static double appeal_of(const impression *seen, ttt_cell cell) {
    return seen->appeal[cell_index(ttt_game_rules(seen->game), cell)];
}

static bool is_appealing(const impression *seen, ttt_cell cell) {
    return appeal_of(seen, cell) * 100 >= seen->most_appeal * seen->percent;
}

/* Each mark on a line makes its cells several times as appealing. */
static bool add_appeal(void *context, open_line line) {
    impression *seen = context;
    const ttt_rules rules = ttt_game_rules(seen->game);
    double appeal = seen->percent;
    for (int i = 0; i < line.marks; i++)
        appeal *= rules.k > 3 ? 6 : 2;
    for (int i = 0; i < rules.k; i++)
        seen->appeal[cell_index(rules, cell_of_line(line, i))] += appeal;
    return true;
}

static void narrow_by_appeal(impression *seen, habits style) {
    const ttt_mark mover = ttt_game_turn(seen->game);
    seen->percent = 100;
    seen->game->kind.open_lines(seen->game, mover, add_appeal, seen);
    seen->percent = style.defence;
    seen->game->kind.open_lines(seen->game, ttt_opponent(mover), add_appeal, seen);
    for (int i = 0; i < seen->count; i++)
        if (appeal_of(seen, seen->cells[i]) > seen->most_appeal)
            seen->most_appeal = appeal_of(seen, seen->cells[i]);
    seen->percent = style.choosy;
    narrow(seen, is_appealing);
}

static bool looks_for(impression *seen, ttt_mark side, bool (*test)(const impression *, ttt_cell)) {
    seen->side = side;
    return narrow(seen, test);
}

static bool happens(int percent, uint64_t *seed) {
    return (int)ttt_random_below(seed, 100) < percent;
}

ttt_cell ttt_glance(const ttt_game *game, habits style, uint64_t seed) {
    const ttt_mark mover = ttt_game_turn(game);
    const int k = ttt_game_rules(game).k;
    impression seen = {.game = game};
    seen.count = ttt_game_legal_moves(game, seen.cells);
    if (!narrow(&seen, is_near_a_mark))
        narrow(&seen, is_near_the_middle);
    bool overlooks = happens(style.overlooks, &seed);
    for (int marks = 3; marks < k; marks++)
        overlooks = overlooks && happens(style.overlooks, &seed);
    const bool notices = k > 3 && happens(style.notices, &seed);
    const bool is_urgent = looks_for(&seen, mover, completes_line) ||
                           (!overlooks && looks_for(&seen, ttt_opponent(mover), completes_line));
    if (!is_urgent && notices && !looks_for(&seen, mover, makes_open_four))
        looks_for(&seen, ttt_opponent(mover), makes_open_four);
    narrow_by_appeal(&seen, style);
    return seen.cells[ttt_random_below(&seed, (uint32_t)seen.count)];
}
