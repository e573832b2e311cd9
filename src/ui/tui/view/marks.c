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
