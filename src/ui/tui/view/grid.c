/* The lines of the grid, its labels, and the signs that there is more to scroll to. */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"

/* What stands at a place that is on a line across, on a line down, or on both. */
static const char *piece(const scene *it, area lines, int y, int x, bool across, bool down) {
    static const char *const JOINTS[3][3] = {{"╭", "┬", "╮"}, {"├", "┼", "┤"}, {"╰", "┴", "╯"}};
    const int row = y == lines.y ? 0 : y == lines.y + lines.height - 1 ? 2 : 1;
    const int column = x == lines.x ? 0 : x == lines.x + lines.width - 1 ? 2 : 1;
    const char *plain = across && down ? "+" : across ? "-" : "|";
    return it->style == STYLE_CLASSIC ? plain
                                      : glyph(across && down ? JOINTS[row][column]
                                              : across       ? "─"
                                                             : "│",
                                              plain);
}

void draw_lattice(const scene *it, area lines, int down, int across) {
    for (int y = lines.y; y < lines.y + lines.height; y++)
        for (int x = lines.x; x < lines.x + lines.width; x++) {
            const bool is_across = down > 0 && (y - lines.y) % down == 0;
            const bool is_down = across > 0 && (x - lines.x) % across == 0;
            if ((is_across || is_down) && area_holds(it->plan->grid, y, x))
                paint(y, x, piece(it, lines, y, x, is_across, is_down), on_board(it, A_DIM));
        }
}

void draw_ground(const scene *it, area room) {
    const bool is_wooden = it->style == STYLE_STONES && has_wood();
    for (int y = 0; y < room.height; y++)
        for (int x = 0; x < room.width; x++) /* some terminals drop the colour of trailing spaces */
            paint(room.y + y, room.x + x,
                  x + 1 == room.width && is_wooden ? glyph("\u00a0", " ") : " ",
                  on_board(it, A_NORMAL));
}

void draw_block(const scene *it, area frame, ttt_cell corner, ttt_rules size) {
    const layout *plan = it->plan;
    const int down = plan->cell_height + (plan->style == GRID_RULED);
    const int across = plan->cell_width + 1;
    const area cell = layout_cell(plan, corner);
    if (it->style == STYLE_STONES)
        draw_ground(it, frame);
    /* Stones stand on the crossings, so the lines go through the cells' middles, if they have any.
     */
    if (it->style == STYLE_STONES && plan->cell_height % 2 == 1) {
        draw_lattice(it,
                     (area){cell.y + cell.height / 2, cell.x + cell.width / 2,
                            (size.rows - 1) * down + 1, (size.columns - 1) * across + 1},
                     down, across);
    } else if (plan->style == GRID_RULED) {
        draw_lattice(it, frame, down, across);
    } else {
        draw_lattice(it, frame, plan->style == GRID_OPEN ? 0 : frame.height - 1, frame.width - 1);
    }
}

static void draw_labels(const scene *it) {
    const layout *plan = it->plan;
    for (int i = 0; i < plan->columns; i++) {
        const ttt_cell cell = {plan->first.row, plan->first.column + i};
        paint(plan->grid.y - 1, layout_cell(plan, cell).x + plan->cell_width / 2,
              (const char[]){(char)('a' + cell.column), '\0'}, A_NORMAL);
    }
    for (int i = 0; i < plan->rows; i++) {
        const ttt_cell cell = {plan->first.row + i, plan->first.column};
        paint_text(layout_cell(plan, cell).y + plan->cell_height / 2, plan->grid.x - 3,
                   plan->grid.x, say("%2d", as_counted(it->now->game, cell).row + 1).text,
                   A_NORMAL);
    }
}

static void draw_more_rows(const scene *it, int y, char arrow) {
    const area grid = it->plan->grid;
    const message words = say(" %c more %c ", arrow, arrow);
    const message sign = text_width(words.text) + 2 <= grid.width ? words : say("%c", arrow);
    paint_text(y, grid.x + (grid.width - text_width(sign.text)) / 2, grid.x + grid.width, sign.text,
               A_BOLD);
    add_target(it, (area){y, grid.x, 1, grid.width}, TARGET_KEY,
               arrow == '^' ? PRESS_UP : PRESS_DOWN);
}

static void draw_more_columns(const scene *it, int x, const char *arrow) {
    const area grid = it->plan->grid;
    for (int y = 1; y < grid.height - 1; y++)
        paint(grid.y + y, x, arrow, A_BOLD);
    add_target(it, (area){grid.y, x, grid.height, 1}, TARGET_KEY,
               arrow[0] == '<' ? PRESS_LEFT : PRESS_RIGHT);
}

void draw_grid(const scene *it) {
    const layout *plan = it->plan;
    const area grid = plan->grid;
    if (it->help && it->help->draw_lines && has_frames(it))
        it->help->draw_lines(it);
    else
        draw_block(it, grid, (ttt_cell){0, 0}, plan->shape.rules);
    draw_labels(it);
    if (plan->first.row > 0)
        draw_more_rows(it, grid.y, '^');
    if (plan->first.row + plan->rows < it->now->open.setup.rules.rows)
        draw_more_rows(it, grid.y + grid.height - 1, 'v');
    if (plan->first.column > 0)
        draw_more_columns(it, grid.x, "<");
    if (plan->first.column + plan->columns < it->now->open.setup.rules.columns)
        draw_more_columns(it, grid.x + grid.width - 1, ">");
}
