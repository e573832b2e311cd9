/* The page of progress. */
#include "ui/tui/controller/dialogs.h"

#include "ui/progress_words.h"
#include "ui/tui/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_WIDTH = 6 };

static struct {
    char *text;
    int width; /* of the screen that its graphs were drawn for */
} page;

static void forget_page(void) {
    free(page.text);
    page.text = NULL;
}

static void write_page(const ui *self) {
    size_t length = 0;
    forget_page();
    page.width = self->plan.width;
    FILE *out = open_memstream(&page.text, &length);
    if (!out)
        return;
    write_own_progress(&(progress_sheet){out, page.width - FRAME_WIDTH, terminal_is_unicode()},
                       self->app);
    fclose(out);
}

/* Where a line of the page starts; NULL past the last. */
static const char *line_at(int index) {
    const char *line = page.text;
    while (line && index-- > 0 && (line = strchr(line, '\n')))
        line++;
    return line && *line ? line : NULL;
}

static message stats_line(const ui *self, int index) {
    if (page.width != self->plan.width)
        write_page(self);
    const char *line = line_at(index);
    return line ? say("%.*s", (int)strcspn(line, "\n"), line) : (message){0};
}

static void press(ui *self, int key) {
    if (key == PRESS_ESCAPE || key == '%' || key == PRESS_ENTER || key == ' ')
        dialog_close(self);
}

void stats_open(ui *self) {
    static const dialog STATS = {
        .shape = DIALOG_PAGE,
        .title = "Progress",
        .line = stats_line,
        .press = press,
        .keys = {{PRESS_UP, "scroll"}, {PRESS_ESCAPE, "close"}, {'q', "quit"}},
        .release = forget_page};
    dialog_open(self, &STATS, 0);
    write_page(self);
    while (line_at(self->line_count))
        self->line_count++;
}
