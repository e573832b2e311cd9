#include "strategy/heuristic.h"

#include "engine/general/appeal.h"
#include "engine/position/shape.h"
#include "rules/game.h"
#include "strategy/foresight.h"

#include <stdlib.h>

enum { NEAR = 2 };

typedef struct {
    ttt_game *game;                /* a copy, to try moves on */
    ttt_cell cells[TTT_MAX_CELLS]; /* that it is still choosing from */
    int count;
    ttt_mark side; /* whose lines it is looking at */
    int percent;
    double appeal[TTT_MAX_CELLS], most_appeal;
} shortlist;

/* Keeps the cells that pass `test`, unless none does. Returns whether any did. */
static bool narrow(shortlist *list, bool (*test)(const shortlist *, ttt_cell)) {
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (test(list, list->cells[i]))
            list->cells[kept++] = list->cells[i];
    list->count = kept > 0 ? kept : list->count;
    return kept > 0;
}

static bool is_near_a_mark(const shortlist *list, ttt_cell cell) {
    for (int down = -NEAR; down <= NEAR; down++)
        for (int across = -NEAR; across <= NEAR; across++)
            if (ttt_game_at(list->game, (ttt_cell){cell.row + down, cell.column + across}) !=
                TTT_EMPTY)
                return true;
    return false;
}

static bool is_near_the_middle(const shortlist *list, ttt_cell cell) {
    const ttt_rules rules = ttt_game_rules(list->game);
    return abs(cell.row - rules.rows / 2) <= NEAR && abs(cell.column - rules.columns / 2) <= NEAR;
}

static bool completes_line(const shortlist *list, ttt_cell cell) {
    return wins_at(list->game, list->side, cell);
}

static bool makes_open_four(const shortlist *list, ttt_cell cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (ttt_shape_in_game(list->game, list->side, cell, direction) == SHAPE_OPEN_FOUR)
            return true;
    return false;
}

static bool gives_no_win(const shortlist *list, ttt_cell cell) {
    return ttt_gift_of(list->game, cell) < GAINS_GAME;
}

static bool gives_nothing(const shortlist *list, ttt_cell cell) {
    return ttt_gift_of(list->game, cell) == GAINS_NOTHING;
}

static bool wins_group(const shortlist *list, ttt_cell cell) {
    return ttt_gain_of(list->game, cell) == GAINS_GROUP;
}

static bool forks(const shortlist *list, ttt_cell cell) {
    return ttt_new_wins(list->game, list->side, cell) > 1;
}

static double appeal_of(const shortlist *list, ttt_cell cell) {
    return list->appeal[cell_index(ttt_game_rules(list->game), cell)];
}

static bool is_appealing(const shortlist *list, ttt_cell cell) {
    return appeal_of(list, cell) * 100 >= list->most_appeal * list->percent;
}

static void narrow_by_appeal(shortlist *list, habits style) {
    ttt_weigh_cells(list->game, style.defence, list->appeal);
    for (int i = 0; i < list->count; i++)
        if (appeal_of(list, list->cells[i]) > list->most_appeal)
            list->most_appeal = appeal_of(list, list->cells[i]);
    list->percent = style.choosy;
    narrow(list, is_appealing);
}

static bool looks_for(shortlist *list, ttt_mark side, bool (*test)(const shortlist *, ttt_cell)) {
    list->side = side;
    return narrow(list, test);
}

static bool happens(int percent, uint64_t *seed) {
    return (int)ttt_random_below(seed, 100) < percent;
}

static void react_to_rows(shortlist *list, bool overlooks, bool notices) {
    const ttt_mark mover = ttt_game_turn(list->game);
    if (!narrow(list, is_near_a_mark))
        narrow(list, is_near_the_middle);
    const bool is_urgent = looks_for(list, mover, completes_line) ||
                           (!overlooks && looks_for(list, ttt_opponent(mover), completes_line));
    if (!is_urgent && notices && !looks_for(list, mover, makes_open_four))
        looks_for(list, ttt_opponent(mover), makes_open_four);
}

/* In a variant a move can itself give the game away, so this tries each one. */
static void react_to_any_game(shortlist *list, bool overlooks, bool notices) {
    const ttt_mark mover = ttt_game_turn(list->game);
    looks_for(list, mover, completes_line);
    if (!overlooks)
        narrow(list, gives_no_win);
    if (!notices)
        return;
    if (!narrow(list, wins_group) && !looks_for(list, mover, forks))
        looks_for(list, ttt_opponent(mover), forks);
    narrow(list, gives_nothing);
}

ttt_cell ttt_heuristic_move(const ttt_game *game, habits style, uint64_t seed) {
    const int k = ttt_game_rules(game).k;
    ttt_game copy;
    ttt_game_assign(&copy, game);
    shortlist list = {.game = &copy};
    list.count = ttt_game_legal_moves(game, list.cells);
    bool overlooks = happens(style.overlooks, &seed);
    for (int marks = 3; marks < k; marks++)
        overlooks = overlooks && happens(style.overlooks, &seed);
    if (is_plain(game))
        react_to_rows(&list, overlooks, k > 3 && happens(style.notices, &seed));
    else
        react_to_any_game(&list, overlooks, happens(style.notices, &seed) && !overlooks);
    narrow_by_appeal(&list, style);
    return list.cells[ttt_random_below(&seed, (uint32_t)list.count)];
}
