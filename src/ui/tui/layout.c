#include "ui/tui/layout.h"

enum {
    TALLEST_CELL = 13,
    LABEL_WIDTH = 3,
    NARROWEST_PANEL = 14,
    WIDEST_PANEL = 22,
    PANEL_HEIGHT = 13,
    WIDEST_COACH = 60,
    TALLEST_COACH = 30,
    NARROW_SCREEN = 60,
    FOOT_ROWS = 2, /* a notice, and the keys */
    LEAST_HEIGHT_FOR_PLAYERS = 12
};

/* Sizes the grid in one style, and says whether it fits `room` with its column letters. */
static bool try_style(layout *plan, area room, grid_style style, int cell_height, int cell_width) {
    plan->style = style;
    plan->cell_height = cell_height;
    plan->cell_width = cell_width;
    if (style == GRID_RULED) {
        plan->grid.height = plan->rows * (cell_height + 1) + 1;
        plan->grid.width = plan->columns * (cell_width + 1) + 1;
    } else {
        plan->grid.height = plan->rows + (style == GRID_OPEN ? 0 : 2);
        plan->grid.width = 2 * plan->columns + 3;
    }
    return plan->grid.height + 1 <= room.height && plan->grid.width <= room.width;
}

static void size_grid(layout *plan, area room) {
    for (int height = TALLEST_CELL; height > 0; height -= 2)
        if (try_style(plan, room, GRID_RULED, height, 2 * height + 1))
            return;
    if (try_style(plan, room, GRID_RULED, 1, 1) || try_style(plan, room, GRID_FRAMED, 1, 1) ||
        try_style(plan, room, GRID_OPEN, 1, 1))
        return;
    plan->rows = clamp(room.height - 3, 1, plan->rows);
    plan->columns = clamp((room.width - 3) / 2, 1, plan->columns);
    try_style(plan, room, GRID_SCROLLING, 1, 1);
}

static void place_grid(layout *plan, area room) {
    size_grid(plan, room);
    plan->grid.y = room.y + 1 + (room.height - plan->grid.height - 1) / 2;
    plan->grid.x = clamp((plan->width - plan->grid.width) / 2, LABEL_WIDTH, plan->width);
    const int below = plan->grid.y + plan->grid.height;
    const int keys_y = plan->height - 1;
    plan->notice = (area){below, 0, clamp(keys_y - below, 1, 3), plan->width};
}

static layout with_panels(layout plan) {
    const int height = plan.height - FOOT_ROWS;
    place_grid(&plan, (area){0, 0, height, plan.width - 2 * (NARROWEST_PANEL + 1 + LABEL_WIDTH)});
    /* The panels keep clear of dialogs too, so that the status is never covered. */
    const int margin = clamp(plan.grid.x, 0, (plan.width - DIALOG_WIDTH) / 2 + 2) - LABEL_WIDTH - 1;
    const int width = clamp(margin - 1, NARROWEST_PANEL, WIDEST_PANEL);
    const int y = clamp(plan.grid.y, 0, (height - PANEL_HEIGHT) / 2);
    const int rows = clamp(plan.grid.y + plan.grid.height - y, PANEL_HEIGHT, height - y);
    plan.has_panels = true;
    plan.players_y = -1;
    plan.left = (area){y, clamp(margin - width, 0, plan.width), rows, width};
    plan.right = (area){y, plan.width - 2 - clamp(margin, width - 1, plan.width), rows, width};
    if (plan.notice.y < y + rows)
        plan.notice = (area){y + rows, 0, clamp(plan.height - 1 - y - rows, 1, 3), plan.width};
    return plan;
}

/* The grid keeps its size, and moves over to give the coach the room of both panels. */
static layout with_coach(layout plan) {
    const int board_width = LABEL_WIDTH + plan.grid.width + 3;
    const int width = clamp(plan.width - board_width - 2, 0, WIDEST_COACH);
    const int y = clamp(plan.notice.y - TALLEST_COACH, clamp(plan.right.y - 1, 0, plan.grid.y - 1),
                        plan.right.y);
    plan.grid.x = (plan.width - board_width - width) / 2 + LABEL_WIDTH;
    plan.left = (area){0};
    plan.right = (area){y, plan.grid.x + plan.grid.width + 3,
                        clamp(plan.notice.y - y, 0, TALLEST_COACH), width};
    return plan;
}

static layout with_lines(layout plan, int head_rows, int foot_rows) {
    place_grid(&plan,
               (area){head_rows, 0, plan.height - head_rows - foot_rows, plan.width - LABEL_WIDTH});
    plan.players_y = head_rows > 1 ? 1 : -1;
    return plan;
}

/* Panels are the nicer, but not at the price of the grid's rules or of seeing the whole board. */
static layout better_layout(layout blank, bool is_coached) {
    const bool is_tall = blank.height >= LEAST_HEIGHT_FOR_PLAYERS;
    const bool is_wordy = is_coached && is_tall && blank.width < NARROW_SCREEN;
    const int foot_rows = FOOT_ROWS + is_wordy;
    const layout lines = with_lines(blank, is_tall ? 2 : 1, foot_rows);
    if (blank.height < PANEL_HEIGHT + FOOT_ROWS + 1) /* a row of the board is dear here */
        return lines.style == GRID_SCROLLING || is_wordy ? with_lines(blank, 1, foot_rows) : lines;
    const layout panels = with_panels(blank);
    const bool as_good = panels.style != GRID_SCROLLING &&
                         panels.cell_height >= lines.cell_height &&
                         (panels.style == GRID_RULED || lines.style != GRID_RULED);
    return !as_good ? lines : is_coached ? with_coach(panels) : panels;
}

static int scrolled(int first, int cursor, int in_view, int in_all) {
    const int margin = in_view > 4 ? 1 : 0;
    if (first < 0)
        first = cursor - (in_view - 1) / 2;
    return clamp(clamp(first, cursor + margin - in_view + 1, cursor - margin), 0, in_all - in_view);
}

layout layout_plan(area screen, ttt_rules rules, bool is_coached, ttt_cell first, ttt_cell cursor) {
    layout plan = {.height = screen.height,
                   .width = screen.width,
                   .rows = rules.rows,
                   .columns = rules.columns};
    plan.too_small = screen.height < LEAST_HEIGHT || screen.width < LEAST_WIDTH;
    plan.first = first;
    if (plan.too_small)
        return plan;
    plan = better_layout(plan, is_coached);
    plan.first.row = scrolled(first.row, cursor.row, plan.rows, rules.rows);
    plan.first.column = scrolled(first.column, cursor.column, plan.columns, rules.columns);
    return plan;
}

bool layout_shows(const layout *plan, ttt_cell cell) {
    return !plan->too_small && cell.row >= plan->first.row &&
           cell.row < plan->first.row + plan->rows && cell.column >= plan->first.column &&
           cell.column < plan->first.column + plan->columns;
}

area layout_cell(const layout *plan, ttt_cell cell) {
    const bool ruled = plan->style == GRID_RULED;
    const int row = cell.row - plan->first.row;
    const int column = cell.column - plan->first.column;
    return (area){plan->grid.y + (plan->style != GRID_OPEN) + row * (plan->cell_height + ruled),
                  plan->grid.x + (ruled ? 1 : 2) + column * (plan->cell_width + 1),
                  plan->cell_height, plan->cell_width};
}

bool layout_hit(const layout *plan, int y, int x, ttt_cell *out) {
    if (plan->too_small)
        return false;
    const bool ruled = plan->style == GRID_RULED;
    const area corner = layout_cell(plan, plan->first);
    *out = (ttt_cell){plan->first.row + (y - corner.y) / (corner.height + ruled),
                      plan->first.column + (x - corner.x) / (corner.width + 1)};
    area cell = layout_cell(plan, *out);
    cell.width += !ruled;
    return layout_shows(plan, *out) && area_holds(cell, y, x);
}
