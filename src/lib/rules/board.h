/* The board from inside: its cells, the four directions in which lines run, and its rule. */
#ifndef TTT_RULES_BOARD_H
#define TTT_RULES_BOARD_H

#include "rules/variant.h"

/** No cell. */
#define NO_MOVE ((ttt_cell){-1, -1})

struct ttt_board {
    ttt_rules rules;
    ttt_rule rule;
    int variant;        /* of the games that start from it */
    ttt_cell last_move; /* NO_MOVE if it is not known */
    char *cells;        /* in reading order */
};

/** An empty board, of the plain game, in `cells`. It needs no freeing. */
ttt_board ttt_board_in(char *cells, ttt_rules rules, ttt_rule rule);

enum { DIRECTIONS = 4 };

/** One step across, down, and along each diagonal. */
static const ttt_cell STEPS[DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/** The cell `count` steps from `from`; `count` may be negative. */
static inline ttt_cell step_from(ttt_cell from, int direction, int count) {
    return (ttt_cell){from.row + STEPS[direction].row * count,
                      from.column + STEPS[direction].column * count};
}

/** How many cells a board of this size has. */
static inline int area_of(ttt_rules rules) {
    return rules.rows * rules.columns;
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

/** Whether the cell is on the board, and has `mark` in it. */
static inline bool board_holds(const ttt_board *board, ttt_cell cell, char mark) {
    return on_board(board->rules, cell) && board->cells[cell_index(board->rules, cell)] == mark;
}

/** What a rule asks of one side's lines. */
typedef struct {
    int k;
    bool overline_wins;
    bool can_be_capped; /* exactly K between two enemy marks is no win; an edge caps nothing */
    bool has_fouls;     /* those of renju */
} line_rule;

/** What `rule` asks of `side`. */
line_rule ttt_line_rule(ttt_rule rule, int k, ttt_mark side);

/** Judges an X in `cell`, whatever that holds now, as renju does. */
ttt_foul ttt_renju_foul(const ttt_board *board, ttt_cell cell);

/** Whether an X in `cell` makes a three along `direction` that may become a straight four. */
bool ttt_renju_is_three(const ttt_board *board, ttt_cell cell, int direction);

/** In how many directions an X in `cell` makes what would be a three, if no cell were forbidden. */
int ttt_renju_seeming_threes(const ttt_board *board, ttt_cell cell);

#endif
