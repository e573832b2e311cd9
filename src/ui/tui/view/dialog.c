/* A dialog's box. A list is cut to its width, and other lines wrap; both scroll if they are many.
 */
#include "ui/tui/view/scene.h"

#include <string.h>

enum { WIDEST_PAGE = 84, COLUMN_WIDTH = DIALOG_WIDTH - 4, INDENT = 11 };

static void draw_box(const scene *it, area box, const char *title) {
    static const char *const PIECES[3][3] = {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}};
    static const char *const PLAIN[3][3] = {{"+", "-", "+"}, {"|", " ", "|"}, {"+", "-", "+"}};
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            const int row = (y > 0) + (y == box.height - 1);
            const int column = (x > 0) + (x == box.width - 1);
            paint(box.y + y, box.x + x,
                  it->style == STYLE_CLASSIC ? PLAIN[row][column]
                                             : glyph(PIECES[row][column], PLAIN[row][column]),
                  A_NORMAL);
        }
    paint_text(box.y, box.x + 2, box.x + box.width - 2, say(" %s ", title).text, A_BOLD);
}

static message line_of(const ui *self, int index, int width) {
    message line = self->open->line(self, index);
    if (self->is_typing && index == self->focus)
        say_more(&line, "%s", text_tail(self->typed.text, width - text_width(line.text) - 1));
    return line;
}

/* A page that offers to scroll may have a picture in it, which columns would cut in two. */
static bool is_one_column(const dialog *open) {
    return open->selects || open->keys[0].key == PRESS_UP;
}

/* A line with a column of its own at INDENT, as in the help, keeps to that when it wraps. */
static int indent_of(const ui *self, const message *line, int width) {
    const bool hangs = self->open->shape == DIALOG_PAGE && !is_one_column(self->open) &&
                       strlen(line->text) > INDENT && line->text[INDENT - 1] == ' ' &&
                       line->text[INDENT] != ' ';
    return hangs && width > 2 * INDENT + 4 ? INDENT : 0;
}

/* Draws the lines from `first` on, in columns, if `shows`. Returns the rows that they need, up to
 * one too many. */
static int flow(const scene *it, area text, int columns, int first, bool shows) {
    const ui *self = it->self;
    const int width = (text.width + 2) / columns - 2;
    int row = 0;
    for (int index = first; index < self->line_count && row <= columns * text.height; index++) {
        const message line = line_of(self, index, width);
        const bool is_chosen = self->open->selects && index == self->focus;
        const char *rest = line.text;
        for (int indent = 0; rest == line.text || *rest; indent = indent_of(self, &line, width)) {
            const message piece = self->open->selects ? line : take_line(&rest, width - indent);
            const area place = {text.y + row % text.height,
                                text.x + row / text.height * (width + 2), 1, width};
            if (row++ < columns * text.height && shows) {
                const int end = paint_text(place.y, place.x + indent, place.x + width, piece.text,
                                           is_chosen ? A_REVERSE : A_NORMAL);
                if (index == self->focus && (indent == 0 || self->is_typing))
                    it->out->caret = (area){place.y, self->is_typing ? end : place.x, 1, 1};
                if (self->open->selects)
                    add_target(it, place, TARGET_LINE, index);
            }
            if (self->open->selects || !said(&line))
                break;
        }
    }
    return row;
}

void draw_dialog(const scene *it, area room) {
    const ui *self = it->self;
    const bool is_page = self->open->shape == DIALOG_PAGE;
    area text = {0, 0, room.height - 2,
                 clamp(room.width - 2 * (room.width > DIALOG_WIDTH), 1,
                       is_page ? WIDEST_PAGE : DIALOG_WIDTH) -
                     4};
    const int columns =
        is_one_column(self->open) ? 1 : clamp((text.width + 2) / (COLUMN_WIDTH + 2), 1, 2);
    int first = self->open->selects
                    ? clamp(it->out->first_line, self->focus - text.height + 1, self->focus)
                : self->is_typing ? 0
                                  : self->focus;
    while (self->is_typing && !self->open->selects && first < self->focus &&
           flow(it, text, columns, first, false) > text.height)
        first++;
    while (is_page && !self->open->selects && first > 0 && /* the last page is a full one */
           flow(it, text, columns, first - 1, false) <= columns * text.height)
        first--;
    first = self->open->selects ? clamp(first, 0, self->line_count - text.height) : first;
    const int rows =
        self->open->selects ? self->line_count - first : flow(it, text, columns, first, false);
    it->out->first_line = first;
    it->out->has_more = rows > columns * text.height;
    if (first == 0)
        text.height = clamp((rows + columns - 1) / columns, 1, text.height);
    const int padding = room.height >= text.height + 4;
    area box = {0, (room.width - text.width - 4) / 2, text.height + 2 + 2 * padding,
                text.width + 4};
    box.y = room.y + (room.height - box.height) / 2;
    text.y = box.y + 1 + padding;
    text.x = box.x + 2;
    draw_box(it, box, self->open->title);
    if (it->out->has_more) {
        const int end =
            paint_text(box.y + box.height - 1, text.x, text.x + text.width, " v more v ", A_BOLD);
        add_target(it, (area){box.y + box.height - 1, text.x, 1, end - text.x}, TARGET_KEY,
                   PRESS_PAGE_DOWN);
    }
    flow(it, text, columns, first, true);
    move(it->out->caret.y, it->out->caret.x);
}
