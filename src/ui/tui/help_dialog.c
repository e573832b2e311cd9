/* The list of keys. */
#include "ui/tui/ui.h"

#include <curses.h>

static const char *const LINES_OF_HELP[] = {
    "arrows    move (h j k l too)",
    "Enter     place (or Space, or click)",
    "u  r      undo, redo",
    ",  .      step back, step forward",
    "Home End  go to the start, the end",
    "n         new game (u goes back)",
    "o         options: size, K, players",
    "t         tip: the best move and why",
    "a         analysis of every cell",
    "v         review: find the mistakes",
    "s         save as",
    "q         quit (--resume continues)",
    "",
    "[ ] cursor        (X) last move",
    "*X* winning line  ?X? mistake",
    "In review, Enter tries a move again,",
    "b shows a better one (#), and m goes",
    "to the next mistake.",
};

enum { LINE_COUNT = sizeof LINES_OF_HELP / sizeof *LINES_OF_HELP };

static void describe(const ui *self, dialog_text *out) {
    out->title = "Help";
    out->focus = self->help_line;
    for (int i = 0; i < LINE_COUNT; i++)
        dialog_add(out, say("%s", LINES_OF_HELP[i]));
}

static void press(ui *self, int key) {
    key = as_arrow(key);
    if (key == KEY_UP || key == KEY_DOWN)
        self->help_line = clamp(self->help_line + (key == KEY_UP ? -1 : 1), 0, LINE_COUNT - 1);
    else if (key == KEY_ESCAPE || key == '?' || key == KEY_MOUSE || is_accept_key(key))
        self->open = NULL;
}

void help_open(ui *self) {
    static const dialog HELP = {describe, press, "Esc=close|q=quit", false};
    self->help_line = 0;
    self->open = &HELP;
}
