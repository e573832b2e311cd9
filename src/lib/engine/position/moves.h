/* Which moves a side may play, which a threat leaves it, and in what order to try them. */
#ifndef TTT_ENGINE_POSITION_MOVES_H
#define TTT_ENGINE_POSITION_MOVES_H

#include "engine/position/position.h"

/** Moves with their order, each packed in one number so that the largest is the next to try. */
typedef struct {
    int32_t packed[TTT_MAX_CELLS];
    int count;
    int taken;
    int order; /* of the move last taken */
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

/** Takes the most promising move left, or NO_CELL. Most nodes need only a few. */
static inline int moves_next(move_list *list) {
    if (list->taken == list->count)
        return NO_CELL;
    int32_t *rest = &list->packed[list->taken];
    const int left = list->count - list->taken++;
    int32_t best = rest[0];
    for (int i = 1; i < left; i++)
        best = rest[i] > best ? rest[i] : best;
    int at = 0;
    while (rest[at] != best)
        at++;
    rest[at] = rest[0];
    list->order = (best >> MOVE_CELL_BITS) - MOVE_ORDER_OFFSET;
    return best & MOVE_CELL_MASK;
}

/** How promising the shapes in an empty cell make it for the side to move. */
static inline int pattern_order(const position *board, int cell) {
    const side_id mover = board->now->turn;
    return facts_at(board, mover, cell).order[MOVER] +
           facts_at(board, other(mover), cell).order[WAITER];
}

/** The first move on an empty board. */
static inline cellset only_centre(const position *board) {
    cellset cells = {{0}};
    set_add(&cells,
            cell_index(board->rules, (ttt_cell){board->rules.rows / 2, board->rules.columns / 2}));
    return cells;
}

/** Under caro a line can be stopped in its gap, or at either end. */
enum { MOST_BLOCKS = 3 };

/** Whether a cell whose shapes look like a foul for X really is one. */
bool ttt_position_is_foul(position *board, int cell);

/** Whether the side to move would lose by playing in an empty cell. */
static inline bool is_forbidden(position *board, int cell) {
    return facts_at(board, board->now->turn, cell).looks_foul && ttt_position_is_foul(board, cell);
}

/** The opponent is about to win: lists the moves that stop it, and returns their number. */
int ttt_position_blocks(position *board, int cells[MOST_BLOCKS]);

/** Whether `side` has a four-three whose four cannot be blocked with a four: it wins by it. */
bool ttt_has_winning_four_three(const position *board, side_id side);

/**
 * Returns whether the opponent threatens to win by force with an open four or a four-three. If so,
 * `cells` gets every move that might stop it or delay it.
 */
bool ttt_find_defences(const position *board, cellset *cells);

#endif
