/* A dialog's box. Its lines are wrapped to the screen's width, and scroll if there are too many. */
#include "ui/tui/view.h"

#include <string.h>

enum { WIDEST_TEXT = DIALOG_WIDTH - 4, MOST_ROWS = 100 };

typedef struct {
    char text[MOST_ROWS][WIDEST_TEXT + 1];
    int count;
    int focus; /* the row of the line in focus that holds the cursor */
} wrapped_text;

static void wrap(const dialog_text *from, int width, wrapped_text *out) {
    out->count = out->focus = 0;
    for (int line = 0; line < from->count && out->count < MOST_ROWS; line++) {
        const message whole = as_ascii(from->lines[line].text);
        const char *rest = whole.text;
        const int first_row = out->count;
        do
            snprintf(out->text[out->count++], sizeof *out->text, "%.*s", WIDEST_TEXT,
                     take_line(&rest, width).text);
        while (*rest && out->count < MOST_ROWS);
        if (line == from->focus)
            out->focus = from->types ? out->count - 1 : first_row;
    }
}

static void draw_box(area box, const char *title) {
    for (int y = 0; y < box.height; y++) {
        const char *pieces = y == 0 || y == box.height - 1 ? "+-" : "| ";
        for (int x = 0; x < box.width; x++)
            paint_char(box.y + y, box.x + x, pieces[x > 0 && x < box.width - 1], A_NORMAL);
    }
    paint_text(box.y, box.x + 2, box.x + box.width - 2, say(" %s ", title).text, A_BOLD);
}

void draw_dialog(const ui *self) {
    const layout *plan = &self->plan;
    dialog_text text = {0};
    self->open->describe(self, &text);
    const int width = clamp(plan->width - 4, 1, WIDEST_TEXT);
    wrapped_text rows;
    wrap(&text, width, &rows);

    const int room = plan->height - 3; /* the keys stay in view below */
    const int shown = clamp(rows.count, 1, room);
    const int padding = room >= shown + 2;
    area box = {0, (plan->width - width - 4) / 2, shown + 2 + 2 * padding, width + 4};
    box.y = (plan->height - 1 - box.height) / 2;
    draw_box(box, text.title);
    const bool pages = !text.highlights && !text.types;
    const int first = clamp(pages ? rows.focus : rows.focus - shown + 1, 0, rows.count - shown);
    if (first + shown < rows.count)
        paint_text(box.y + box.height - 1, box.x + 2, plan->width, " v more v ", A_BOLD);
    const int top = box.y + 1 + padding - first;
    for (int row = first; row < first + shown; row++)
        paint_text(top + row, box.x + 2, plan->width, rows.text[row],
                   text.highlights && row == rows.focus ? A_REVERSE : A_NORMAL);
    move(top + rows.focus, box.x + 2 + (text.types ? (int)strlen(rows.text[rows.focus]) : 0));
}
