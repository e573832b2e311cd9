/* The comment on a move: all that it says so far, and under that a paragraph that is being typed.
 */
#include "ui/tui/controller/dialogs.h"

#include "app/cell_names.h"
#include "app/os/words.h"
#include "ui/study_actions.h"
#include "ui/tui/view/paint.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 999, WIDEST_LINE = 76, MARGINS = 6 };

static struct {
    int number; /* of the game; the computer may move meanwhile */
    ttt_node node;
    message title;
    char *earlier;
    message lines[MOST_LINES]; /* of that */
} comment;

static void wrap_lines(ui *self) {
    const int width = clamp(self->plan.width - MARGINS, 1, WIDEST_LINE);
    int count = 0;
    for (char *paragraph = comment.earlier; *paragraph && count < MOST_LINES;) {
        char *end = paragraph + strcspn(paragraph, "\n");
        const char ending = *end;
        const char *rest = paragraph;
        *end = '\0';
        do
            comment.lines[count++] = *rest ? take_line(&rest, width) : (message){0};
        while (*rest && count < MOST_LINES);
        *end = ending;
        paragraph = end + (ending != '\0');
    }
    self->line_count = count + 1;
    self->focus = count;
}

static message line(const ui *self, int index) {
    return index + 1 < self->line_count ? comment.lines[index]
                                        : say("> %s", self->is_typing ? "" : self->typed.text);
}

static void take_up_last_paragraph(ui *self) {
    char *end = strrchr(comment.earlier, '\n');
    const char *last = end ? end + 1 : comment.earlier;
    type_text(self, last);
    if (strcmp(self->typed.text, last) == 0)
        *(end ? end : comment.earlier) = '\0';
    wrap_lines(self);
}

/* Whoever types c, a number and Enter means that cell. */
static bool plays_cell(ui *self) {
    const ttt_game *game = look_at(self)->game;
    const int row = number_up_to(typed_text(self), ttt_game_rules(game).rows);
    command asked;
    if (row < 1 || !command_parse(game, say("c%d", row).text, &asked, &(message){0}))
        return false;
    act(self, asked);
    return true;
}

static void press(ui *self, int key) {
    self->is_typing = self->focus + 1 == self->line_count;
    if (key == PRESS_BACKSPACE && self->is_typing)
        take_up_last_paragraph(self);
    if (key == PRESS_ENTER && referee_look(self->app->judge)->open.number != comment.number)
        self->notice = say("That game has gone, and the comment is not kept.");
    else if (key == PRESS_ENTER && !plays_cell(self))
        write_comment(self->app, comment.node, comment.earlier, typed_text(self), &self->notice);
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        dialog_close(self);
}

static void release(void) {
    free(comment.earlier);
}

void comment_open(ui *self) {
    static const dialog COMMENT = {
        .shape = DIALOG_PAGE,
        .title = comment.title.text,
        .selects = true,
        .line = line,
        .press = press,
        .keys = {{PRESS_ENTER, "keep"}, {PRESS_ESCAPE, "cancel"}, {PRESS_BACKSPACE, "edit"}},
        .release = release};
    const snapshot *now = look_at(self);
    const int ply = ttt_game_ply(now->game);
    if (!may_comment(self->app, &self->notice) || !(comment.earlier = strdup(now->comment)))
        return;
    comment.number = now->open.number;
    comment.node = referee_node(self->app->judge, ply);
    comment.title =
        ply > 0 ? say("Comment on move %d, %s", ply, moves_in_words(now->game, ply - 1, ply).text)
                : say("Comment on the start");
    dialog_open(self, &COMMENT, 1);
    wrap_lines(self);
    self->is_typing = true;
}
