/* The geometry of a flat board: its cells, and the four directions in which lines run. */
#ifndef TTT_RULES_LINES_H
#define TTT_RULES_LINES_H

#include <ttt/game.h>

enum { DIRECTIONS = 4 };

/** One step across, down, and along each diagonal. */
static const ttt_cell STEPS[DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/** The cell `count` steps from `from`; `count` may be negative. */
static inline ttt_cell step_from(ttt_cell from, int direction, int count) {
    return (ttt_cell){from.row + STEPS[direction].row * count,
                      from.column + STEPS[direction].column * count};
}

/** Whether a board of this size has the cell. */
static inline bool on_board(ttt_rules rules, ttt_cell cell) {
    return cell.row >= 0 && cell.row < rules.rows && cell.column >= 0 &&
           cell.column < rules.columns;
}

/** A cell's number in reading order. */
static inline int cell_index(ttt_rules rules, ttt_cell cell) {
    return cell.row * rules.columns + cell.column;
}

/** The cell with this number in reading order. */
static inline ttt_cell cell_at(ttt_rules rules, int index) {
    return (ttt_cell){index / rules.columns, index % rules.columns};
}

/** Whether two cells are the same. */
static inline bool same_cell(ttt_cell a, ttt_cell b) {
    return a.row == b.row && a.column == b.column;
}

/** A view of a board's marks. */
typedef struct {
    ttt_rules rules;
    const char *cells; /* in reading order */
} grid;

/** Whether the cell is on the board, and has `mark` in it. */
static inline bool grid_holds(grid marks, ttt_cell cell, char mark) {
    return on_board(marks.rules, cell) && marks.cells[cell_index(marks.rules, cell)] == mark;
}

#endif
