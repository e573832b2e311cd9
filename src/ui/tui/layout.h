/* Where things go on a screen of a given size. This is pure geometry, with no curses in it. */
#ifndef TTT_UI_TUI_LAYOUT_H
#define TTT_UI_TUI_LAYOUT_H

#include "app/game_facts.h"

enum { LEAST_WIDTH = 20, LEAST_HEIGHT = 8, DIALOG_WIDTH = 40 };

typedef struct {
    int y, x, height, width;
} area;

/** What a board is made of. */
typedef enum {
    MADE_OF_CELLS,
    MADE_OF_COLUMNS, /* down which the marks fall */
    MADE_OF_BOARDS,  /* which are won one by one */
    MADE_OF_LAYERS
} board_kind;

/** What a layout must know of a game. */
typedef struct {
    ttt_rules rules, group; /* see ttt_game_group */
    board_kind kind;
    bool has_rule;       /* that should have a line of its own */
    bool has_flat_marks; /* which can be drawn in two rows */
    int extra_words;     /* rows that the notice needs, beyond its one */
} board_shape;

/** The ways to draw a board, best first. */
typedef enum {
    GRID_RULED,    /* a rule around every cell */
    GRID_FRAMED,   /* a frame around them all */
    GRID_OPEN,     /* only its sides, which saves two rows */
    GRID_SCROLLING /* a frame around as many as fit */
} grid_style;

typedef struct {
    int height, width; /* of the screen */
    bool too_small;    /* if so, nothing can be drawn */
    board_shape shape;
    grid_style style;
    int cell_height, cell_width; /* odd, so that a cell has a middle; or two rows */
    int gap_height, gap_width;   /* added between groups */
    ttt_cell first;              /* the top left cell in view */
    int rows, columns;           /* in view */
    area grid;                   /* with its rules; the labels lie outside */
    bool has_panels;             /* beside the grid; without them, facts go on lines of their own */
    area left, right;            /* the panels; one that is not there has no width */
    int players_y;               /* the line for the players, if there are no panels; else -1 */
    int rule_y, titles_y;        /* those for the rule and the layers' names, or -1 */
    area below;                  /* for the coach, if there are no panels and rows to spare */
    area notice;
} layout;

/**
 * Fits a board to a screen, and scrolls it from `first` as little as brings `cursor` in view.
 * A `first` of {-1, -1} centres the cursor. The coach gets one wide panel, on the right.
 */
layout layout_plan(area screen, board_shape shape, bool is_coached, ttt_cell first,
                   ttt_cell cursor);

/** Whether a cell is in view. */
bool layout_shows(const layout *plan, ttt_cell cell);

/** The inside of a cell. */
area layout_cell(const layout *plan, ttt_cell cell);

/** The frame of the group that has this cell, or where that would be. */
area layout_group(const layout *plan, ttt_cell cell);

/** The cell at a place on the screen; false on a rule or outside the board. */
bool layout_hit(const layout *plan, int y, int x, ttt_cell *out);

/** The top left cell of the group that has `cell`. */
static inline ttt_cell corner_of(ttt_rules group, ttt_cell cell) {
    return (ttt_cell){cell.row - cell.row % group.rows, cell.column - cell.column % group.columns};
}

/** Whether a place on the screen is in an area. */
static inline bool area_holds(area room, int y, int x) {
    return y >= room.y && y < room.y + room.height && x >= room.x && x < room.x + room.width;
}

#endif
