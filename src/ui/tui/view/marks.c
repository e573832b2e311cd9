/* The shapes of the marks, at any size. Distances are in columns, and a row is two of those. */
#include "ui/tui/view/scene.h"

#include "ui/tui/terminal.h"

#include <math.h>
#include <stdlib.h>

/* Whether a mark drawn in its own letter has ink this far from its middle. */
static bool has_letter(ttt_mark mark, int radius, int down, int across) {
    if (abs(across) > 2 * radius)
        return false;
    if (mark == TTT_X)
        return abs(abs(across) - 2 * abs(down)) <= 1;
    const double distance = hypot(across, 2 * down);
    return distance >= 2 * radius - 1.1 && distance <= 2 * radius + 0.8;
}

/* The same for a solid shape, in a cell of so many rows. */
static bool has_ink(const scene *it, ttt_mark mark, int rows, double down, double across) {
    const double radius = rows - (rows - 3) / 4.0 - 0.1;
    const double stroke = 0.4 + rows / 4.5;
    const double distance = hypot(across, down);
    if (it->style == STYLE_STONES)
        return distance <= rows + 0.1 && (mark == TTT_X || has_wood() || distance >= rows - 0.9);
    if (mark == TTT_O)
        return distance <= radius && distance >= radius - stroke;
    return fabs(fabs(across) - fabs(down)) <= stroke * 0.75 && fabs(down) <= radius - 0.2;
}

/* Two rows are too few to work a shape out. */
static const char *flat_piece(const scene *it, ttt_mark mark, int row, int column) {
    static const char *const CROSS[2][3] = {{"▀", "▄", "▀"}, {"▄", "▀", "▄"}};
    static const char *const RING[2][3] = {{"▟", "▀", "▙"}, {"▜", "▄", "▛"}};
    static const char *const DISC[2][3] = {{"▟", "█", "▙"}, {"▜", "█", "▛"}};
    return (mark == TTT_O ? RING : it->style == STYLE_STONES ? DISC : CROSS)[row][column];
}

static const char *piece_of(const scene *it, ttt_mark mark, area room, int down, int across) {
    static const char *const BLOCKS[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                         "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
    const char *letter = mark == TTT_X ? "X" : "O";
    if (room.height == 1 && across != 0)
        return " ";
    if (room.height == 1)
        return it->style != STYLE_STONES ? letter
                                         : glyph(mark == TTT_X ? "●"
                                                 : has_wood()  ? "◉"
                                                               : "○",
                                                 letter);
    if (room.height == 2)
        return abs(across) > 1 ? " " : flat_piece(it, mark, down + 1, across + 1);
    if (!terminal_is_unicode())
        return has_letter(mark, room.height / 2, down, across) ? letter : " ";
    unsigned quarters = 0;
    for (unsigned i = 0; i < 4; i++)
        quarters |= (unsigned)has_ink(it, mark, room.height, 2 * down + (i < 2 ? -0.5 : 0.5),
                                      across + (i % 2 ? 0.25 : -0.25))
                    << i;
    return BLOCKS[quarters];
}

void draw_mark(const scene *it, area room, ttt_mark mark, attr_t style) {
    for (int y = 0; y < room.height; y++)
        for (int x = 0; x < room.width; x++) {
            const char *piece = piece_of(it, mark, room, y - room.height / 2, x - room.width / 2);
            if (piece[0] != ' ' || style & A_REVERSE ||
                (it->style == STYLE_STONES && x == room.width / 2 && y == room.height / 2))
                paint(room.y + y, room.x + x, piece, on_board(it, style));
        }
}

void draw_label(const scene *it, area room, const char *text, attr_t style) {
    const int x = room.x + room.width / 2 - (text_width(text) - 1) / 2;
    paint_text(room.y + room.height / 2, x, it->plan->width, text, on_board(it, style));
}

void draw_dividers(const scene *it) {
    const layout *plan = it->plan;
    const ttt_rules group = plan->shape.group;
    for (int i = 0; i < plan->rows * plan->columns && !has_frames(it); i++) {
        const ttt_cell cell = {plan->first.row + i / plan->columns,
                               plan->first.column + i % plan->columns};
        const area room = layout_cell(plan, cell);
        if ((cell.column + 1) % group.columns == 0 && i % plan->columns + 1 < plan->columns)
            paint(room.y, room.x + 1, "|", on_board(it, A_NORMAL));
        if ((cell.row + 1) % group.rows == 0 && cell.row + 1 < plan->shape.rules.rows) {
            underline(room.y, room.x);
            underline(room.y, room.x + 1);
        }
    }
}
