#include "ui/tui/controller/act.h"

#include "app/modes/review.h"
#include "app/storage/records.h"

#include <string.h>

enum { CONTROL_U = 21 };

void centre_cursor(ui *self) {
    self->rules = look_at(self)->open.setup.rules;
    const int layers = ttt_game_layers(look_at(self)->game);
    const int width = self->rules.columns / layers;
    self->cursor =
        (ttt_cell){(self->rules.rows - 1) / 2, (layers - 1) / 2 * width + (width - 1) / 2};
    self->plan.first = (ttt_cell){-1, -1};
}

void move_cursor(ui *self, int key) {
    self->cursor.row =
        clamp(self->cursor.row + (key == PRESS_DOWN) - (key == PRESS_UP), 0, self->rules.rows - 1);
    self->cursor.column = clamp(self->cursor.column + (key == PRESS_RIGHT) - (key == PRESS_LEFT), 0,
                                self->rules.columns - 1);
}

void follow_last_move(ui *self) {
    if (has_cell(look_at(self)->game, last_move(look_at(self)->game)))
        self->cursor = last_move(look_at(self)->game);
}

void act(ui *self, command asked) {
    const int number = look_at(self)->open.number;
    asked.front = self;
    asked.in_own_way = self->in_own_way;
    const outcome_kind outcome = perform(self->app, &asked, &self->notice);
    const snapshot *now = look_at(self);
    if (outcome <= DONE)
        return;
    self->shows_better = false;
    if (!same_rules(self->rules, now->open.setup.rules) ||
        (now->open.number != number && ttt_game_ply(now->game) == 0 && !is_in(self, IN_SET_UP)))
        centre_cursor(self);
    else if (outcome == PLACED || !layout_shows(&self->plan, last_move(now->game)))
        follow_last_move(self);
    if (outcome == OPENED && record_is_finished(now->open.tree))
        start_review(self);
}

void show_ply(ui *self, int ply) {
    referee_browse(session_mode(self->app)->judge, ply);
    self->shows_better = false;
    follow_last_move(self);
}

void start_review(ui *self) {
    self->shows_better = false;
    review_open(self->app, 0, true, &self->notice);
}

void dialog_close(ui *self) {
    if (self->open && self->open->release)
        self->open->release();
    self->open = NULL;
    self->is_typing = false;
}

void dialog_open(ui *self, const dialog *kind, int line_count) {
    dialog_close(self);
    self->open = kind;
    self->line_count = line_count;
    self->focus = self->drawn.first_line = 0;
    self->typed.text[0] = '\0';
}

void type_text(ui *self, const char *text) {
    const size_t length = strlen(self->typed.text);
    if (length + strlen(text) < sizeof self->typed.text)
        memcpy(self->typed.text + length, text, strlen(text) + 1);
    else
        self->notice = say("There is no room for more.");
}

bool type_key(ui *self, int key) {
    char *text = self->typed.text;
    size_t length = strlen(text);
    if (key == PRESS_BACKSPACE && length > 0) { /* takes all the bytes of a UTF-8 character */
        while (length > 0 && ((unsigned char)text[--length] & 0xc0U) == 0x80U)
            continue;
        text[length] = '\0';
    } else if (key == CONTROL_U) {
        text[0] = '\0';
    } else if (key >= ' ' && key < PRESS_UP && key != PRESS_BACKSPACE) {
        type_text(self, (const char[]){(char)key, '\0'});
    } else {
        return false;
    }
    return true;
}

const char *typed_text(ui *self) {
    char *text = self->typed.text;
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
    return text + strspn(text, " ");
}
