/* The rules of the grid, its labels, and the signs that there is more to scroll to. */
#include "ui/tui/view.h"

#include <string.h>

/* A line across the grid, with `joint` at both ends and every `pitch` columns. */
static void draw_across(const area *grid, int y, int pitch, char joint, char between) {
    for (int x = 0; x < grid->width; x++)
        paint_char(y, grid->x + x, (char)(x % pitch == 0 ? joint : between), A_NORMAL);
}

static void draw_rules(const layout *plan) {
    const area *grid = &plan->grid;
    const bool ruled = plan->style == GRID_RULED;
    const int across = ruled ? plan->cell_width + 1 : grid->width - 1;
    const int down = ruled ? plan->cell_height + 1 : grid->height - 1;
    for (int y = 0; y < grid->height; y++) {
        if (plan->style != GRID_OPEN && y % down == 0)
            draw_across(grid, grid->y + y, across, '+', '-');
        else
            draw_across(grid, grid->y + y, across, '|', ' ');
    }
}

static void draw_labels(const layout *plan) {
    for (int i = 0; i < plan->columns; i++) {
        const ttt_cell cell = {plan->first.row, plan->first.column + i};
        paint_char(plan->grid.y - 1, layout_cell(plan, cell).x + plan->cell_width / 2,
                   (char)('a' + cell.column), A_NORMAL);
    }
    for (int i = 0; i < plan->rows; i++) {
        const ttt_cell cell = {plan->first.row + i, plan->first.column};
        paint_text(layout_cell(plan, cell).y + plan->cell_height / 2, plan->grid.x - 3,
                   plan->grid.x, say("%2d", cell.row + 1).text, A_NORMAL);
    }
}

static void draw_more_rows(const area *grid, int y, char arrow) {
    const message words = say(" %c more %c ", arrow, arrow);
    const message sign = (int)strlen(words.text) + 2 <= grid->width ? words : say("%c", arrow);
    paint_text(y, grid->x + (grid->width - (int)strlen(sign.text)) / 2, grid->x + grid->width,
               sign.text, A_BOLD);
}

static void draw_more_columns(const area *grid, int x, char arrow) {
    for (int y = 1; y < grid->height - 1; y++)
        paint_char(grid->y + y, x, arrow, A_BOLD);
}

void draw_grid(const layout *plan, ttt_rules rules) {
    const area *grid = &plan->grid;
    draw_rules(plan);
    draw_labels(plan);
    if (plan->first.row > 0)
        draw_more_rows(grid, grid->y, '^');
    if (plan->first.row + plan->rows < rules.rows)
        draw_more_rows(grid, grid->y + grid->height - 1, 'v');
    if (plan->first.column > 0)
        draw_more_columns(grid, grid->x, '<');
    if (plan->first.column + plan->columns < rules.columns)
        draw_more_columns(grid, grid->x + grid->width - 1, '>');
}
