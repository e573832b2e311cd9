/* Which moves the search looks at, and in what order. */
#ifndef TTT_ENGINE_POSITION_MOVES_H
#define TTT_ENGINE_POSITION_MOVES_H

#include "engine/position/position.h"

/** Moves with their order, each packed in one number so that the largest is the next to try. */
typedef struct {
    int32_t packed[TTT_MAX_CELLS];
    int count;
    int taken;
} move_list;

enum {
    MOVE_CELL_BITS = 10,
    MOVE_CELL_MASK = (1 << MOVE_CELL_BITS) - 1,
    MOVE_ORDER_OFFSET = 1 << 20
};

/** Adds a move. */
static inline void moves_add(move_list *list, int cell, int order) {
    list->packed[list->count++] = (order + MOVE_ORDER_OFFSET) << MOVE_CELL_BITS | cell;
}

/** Takes the most promising move left; false if there is none. Most nodes need only a few. */
static inline bool moves_next(move_list *list, int *cell, int *order) {
    if (list->taken == list->count)
        return false;
    int32_t *rest = &list->packed[list->taken];
    const int left = list->count - list->taken++;
    int32_t best = rest[0];
    for (int i = 1; i < left; i++)
        best = rest[i] > best ? rest[i] : best;
    int at = 0;
    while (rest[at] != best)
        at++;
    rest[at] = rest[0];
    *cell = best & MOVE_CELL_MASK;
    *order = (best >> MOVE_CELL_BITS) - MOVE_ORDER_OFFSET;
    return true;
}

/** How promising the shapes in an empty cell make it for the side to move. */
static inline int pattern_order(const position *board, int cell) {
    const side_id mover = board->now->turn;
    return facts_at(board, mover, cell).order[MOVER] +
           facts_at(board, other(mover), cell).order[WAITER];
}

/** The cells that a mark in `cell` makes worth a look. */
cellset ttt_cells_around(ttt_rules rules, int cell);

/** Whether `side` has a four-three whose four cannot be blocked with a four: it wins by it. */
bool ttt_has_winning_four_three(const position *board, side_id side);

/**
 * Returns whether the opponent threatens to win by force with an open four or a four-three. If so,
 * `cells` gets every move that might stop it or delay it.
 */
bool ttt_find_defences(const position *board, cellset *cells);

#endif
