/* The list of lessons, with a tick for each that is done. */
#include "ui/tui/controller/dialogs.h"

#include "app/modes/lesson.h"
#include "app/progress/progress.h"
#include "ui/tui/terminal.h"

static message line(const ui *self, int index) {
    const char *tick = terminal_is_unicode() ? "✓" : "x";
    return say("[%s] %2d. %-26s %s",
               progress_has_lesson(self->app, lesson_name(index)) ? tick : " ", index + 1,
               lesson_title(index).text, self->plan.width < 60 ? "" : lesson_name(index));
}

static void press(ui *self, int key) {
    const bool begins = key == PRESS_ENTER || key == ' ';
    if (begins || key == PRESS_ESCAPE || key == 'y')
        dialog_close(self);
    if (begins)
        act(self, (command){.run = lesson_start,
                            .needs = DEED_OTHER_GAME,
                            .text = lesson_name(self->focus)});
}

void lessons_open(ui *self) {
    static const dialog LESSONS = {
        .shape = DIALOG_PAGE,
        .title = "Lessons",
        .selects = true,
        .line = line,
        .press = press,
        .keys = {{PRESS_UP, "choose"}, {PRESS_ENTER, "begin"}, {PRESS_ESCAPE, "close"}}};
    int count = 0;
    while (lesson_name(count))
        count++;
    dialog_open(self, &LESSONS, count);
    self->focus = lesson_suggested(self->app);
}
