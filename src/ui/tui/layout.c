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
    LEAST_HEIGHT_FOR_PLAYERS = 12,
    LEAST_HEIGHT_FOR_RULE = 18,
    RULE_WIDTH = 76,
    LEAST_COACH_ROWS = 6,
    MOST_COACH_ROWS = 14
};

/* Sizes the grid in one style, and says whether it fits `room` with its column letters. */
static bool try_style(layout *plan, area room, grid_style style, int cell_height, int cell_width) {
    plan->style = style;
    plan->cell_height = cell_height;
    plan->cell_width = cell_width;
    /* Groups share the lines between them, but layers stand apart. */
    const bool has_frames = style == GRID_RULED || style == GRID_FRAMED;
    plan->gap_height = style == GRID_FRAMED;
    plan->gap_width = 2 * plan->gap_height + (has_frames && plan->shape.kind == MADE_OF_LAYERS) * 3;
    if (style == GRID_RULED) {
        plan->grid.height = plan->rows * (cell_height + 1) + 1;
        plan->grid.width = plan->columns * (cell_width + 1) + 1;
    } else {
        plan->grid.height = plan->rows + (style == GRID_OPEN ? 0 : 2);
        plan->grid.width = 2 * plan->columns + 3;
    }
    plan->grid.height += (plan->rows - 1) / plan->shape.group.rows * plan->gap_height;
    plan->grid.width += (plan->columns - 1) / plan->shape.group.columns * plan->gap_width;
    return plan->grid.height + 1 <= room.height && plan->grid.width <= room.width;
}

static void size_grid(layout *plan, area room) {
    for (int height = TALLEST_CELL; height > 0; height--)
        if ((height % 2 == 1 || (height == 2 && plan->shape.has_flat_marks)) &&
            try_style(plan, room, GRID_RULED, height, 2 * height + 1))
            return;
    /* Narrow cells between rules have no room for the signs that the other kinds need. */
    if ((plan->shape.kind == MADE_OF_CELLS && try_style(plan, room, GRID_RULED, 1, 1)) ||
        try_style(plan, room, GRID_FRAMED, 1, 1) || try_style(plan, room, GRID_OPEN, 1, 1))
        return;
    plan->rows = clamp(room.height - 3, 1, plan->rows);
    plan->columns = clamp((room.width - 3) / 2, 1, plan->columns);
    try_style(plan, room, GRID_SCROLLING, 1, 1);
}

static void place_grid(layout *plan, area room) {
    const bool is_tall = plan->height - plan->shape.extra_words >= LEAST_HEIGHT_FOR_RULE;
    const bool has_rule = plan->shape.has_rule && is_tall && plan->width >= RULE_WIDTH;
    const bool has_titles = plan->shape.kind == MADE_OF_LAYERS && is_tall;
    const int top = room.y;
    room.y += has_rule + has_titles;
    room.height -= has_rule + has_titles;
    size_grid(plan, room);
    plan->grid.y = room.y + 1 + (room.height - plan->grid.height - 1) / 2;
    plan->titles_y = has_titles ? plan->grid.y - 2 : -1;
    plan->rule_y = has_rule ? clamp(plan->grid.y - 3 - has_titles, top, plan->height) : -1;
    plan->grid.x = clamp((plan->width - plan->grid.width) / 2, LABEL_WIDTH, plan->width);
    const int below = plan->grid.y + plan->grid.height;
    const int keys_y = plan->height - 1;
    const int margin = plan->width >= NARROW_SCREEN ? 2 : plan->width > LEAST_WIDTH;
    plan->notice = (area){below, margin, clamp(keys_y - below, 1, 3), plan->width - 2 * margin};
}

static layout with_panels(layout plan) {
    const int height = plan.height - FOOT_ROWS - plan.shape.extra_words;
    place_grid(&plan, (area){0, 0, height, plan.width - 2 * (NARROWEST_PANEL + 1 + LABEL_WIDTH)});
    /* The panels keep clear of dialogs too, so that the status is never covered. */
    const int margin = clamp(plan.grid.x, 0, (plan.width - DIALOG_WIDTH) / 2 + 2) - LABEL_WIDTH - 1;
    const int width = clamp(margin - 1, NARROWEST_PANEL, WIDEST_PANEL);
    const int y = clamp(plan.grid.y, 0, (height - PANEL_HEIGHT) / 2);
    const int rows = clamp(plan.grid.y + plan.grid.height - y, PANEL_HEIGHT, height - y);
    plan.has_panels = true;
    plan.players_y = -1;
    plan.left = (area){y, clamp(margin - width, 1, plan.width), rows, width - (margin <= width)};
    plan.right = (area){y, plan.width - 2 - clamp(margin, width - 1, plan.width), rows, width};
    if (plan.notice.y < y + rows) {
        plan.notice.y = y + rows;
        plan.notice.height = clamp(plan.height - 1 - y - rows, 1, 3);
    }
    if (plan.rule_y > 0)
        plan.rule_y = clamp(y - 2, 0, plan.rule_y);
    return plan;
}

/* The grid keeps its size, and moves over to give the coach the room of both panels. */
static layout with_coach(layout plan) {
    const int board_width = LABEL_WIDTH + plan.grid.width + 3;
    const int width = clamp(plan.width - board_width - 2, 0, WIDEST_COACH);
    const int y = clamp(plan.notice.y - TALLEST_COACH,
                        clamp(plan.right.y - 1, plan.rule_y + 1, plan.grid.y - 1), plan.right.y);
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

/* Layers are wide and low, which leaves the coach room under them. */
static layout with_coach_below(layout blank, layout lines) {
    enum { OTHER_ROWS = 8 }; /* two of facts, the rule, titles, letters, two of notice, the keys */
    const int rows = clamp(lines.height - lines.grid.height - OTHER_ROWS, 0, MOST_COACH_ROWS);
    if (rows < LEAST_COACH_ROWS || lines.width < NARROW_SCREEN)
        return lines;
    layout plan = with_lines(blank, 2, FOOT_ROWS + 1 + rows);
    plan.below = (area){plan.notice.y, (plan.width - WIDEST_COACH) / 2, rows, WIDEST_COACH};
    plan.notice.y += rows;
    plan.notice.height = clamp(plan.height - 1 - plan.notice.y, 1, 3);
    return plan;
}

/* Panels are the nicer, but not at the price of the grid's rules or of seeing the whole board. */
static layout better_layout(layout blank, bool is_coached) {
    const bool is_tall = blank.height >= LEAST_HEIGHT_FOR_PLAYERS;
    const bool is_wordy = is_coached && is_tall && blank.width < NARROW_SCREEN;
    const int foot_rows = FOOT_ROWS + is_wordy + blank.shape.extra_words;
    const layout lines = with_lines(blank, is_tall ? 2 : 1, foot_rows);
    /* A row of the board is dear here. */
    if (blank.height < PANEL_HEIGHT + FOOT_ROWS + 1 + blank.shape.extra_words)
        return lines.style == GRID_SCROLLING || is_wordy ? with_lines(blank, 1, foot_rows) : lines;
    const layout panels = with_panels(blank);
    const bool as_good =
        panels.style != GRID_SCROLLING && panels.cell_height >= lines.cell_height &&
        (panels.style == GRID_RULED || lines.style != GRID_RULED) &&
        (panels.style <= lines.style || same_rules(blank.shape.group, blank.shape.rules));
    if (!as_good && is_coached && blank.shape.kind == MADE_OF_LAYERS)
        return with_coach_below(blank, lines);
    return !as_good ? lines : is_coached ? with_coach(panels) : panels;
}

static int scrolled(int first, int cursor, int in_view, int in_all) {
    const int margin = in_view > 4 ? 1 : 0;
    if (first < 0)
        first = cursor - (in_view - 1) / 2;
    return clamp(clamp(first, cursor + margin - in_view + 1, cursor - margin), 0, in_all - in_view);
}

layout layout_plan(area screen, board_shape shape, bool is_coached, ttt_cell first,
                   ttt_cell cursor) {
    const ttt_rules rules = shape.rules;
    layout plan = {.height = screen.height,
                   .width = screen.width,
                   .shape = shape,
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
    const int y = plan->grid.y + cell.row / plan->shape.group.rows * plan->gap_height;
    const int x = plan->grid.x + cell.column / plan->shape.group.columns * plan->gap_width;
    return (area){y + (plan->style != GRID_OPEN) + row * (plan->cell_height + ruled),
                  x + (ruled ? 1 : 2) + column * (plan->cell_width + 1), plan->cell_height,
                  plan->cell_width};
}

area layout_group(const layout *plan, ttt_cell cell) {
    const ttt_rules group = plan->shape.group;
    const ttt_cell corner = corner_of(group, cell);
    const area first = layout_cell(plan, corner);
    const area last = layout_cell(
        plan, (ttt_cell){corner.row + group.rows - 1, corner.column + group.columns - 1});
    const int margin = plan->style == GRID_FRAMED ? 2 : 1;
    return (area){first.y - 1, first.x - margin, last.y + last.height - first.y + 2,
                  last.x + last.width - first.x + 2 * margin};
}

bool layout_hit(const layout *plan, int y, int x, ttt_cell *out) {
    if (plan->too_small)
        return false;
    for (int i = 0; i < plan->rows * plan->columns; i++) {
        *out =
            (ttt_cell){plan->first.row + i / plan->columns, plan->first.column + i % plan->columns};
        area place = layout_cell(plan, *out);
        place.width += plan->style != GRID_RULED;
        if (plan->shape.kind == MADE_OF_COLUMNS) /* with its letter and its rules */
            place = (area){plan->grid.y - 1, place.x, plan->grid.height + 1, place.width};
        if (area_holds(place, y, x))
            return true;
    }
    return false;
}
