/* From a key or a click to the command that it stands for. */
#include "ui/tui/controller/controller.h"

#include "ui/board_actions.h"
#include "ui/tui/controller/dialogs.h"
#include "ui/tui/controller/shapes.h"
#include "ui/tui/view/view.h"
#include "ui/wording.h"

#include <stdlib.h>
#include <string.h>

enum { CONTROL_L = 12, PAGE = 10 };

static const char VI_KEYS[] = "kjhl";

/* After a letter that did nothing, or only moved the cursor, a digit goes on with a cell's name. */
static void press_digit(ui *self, int key) {
    const ttt_game *game = look_at(self)->game;
    const int letter = self->last_key;
    const bool falls = ttt_game_marks_fall(game);
    const bool names_cell = letter >= 'a' && letter < 'a' + self->rules.columns &&
                            !is_in(self, IN_REVIEW) && !(falls && strchr(VI_KEYS, letter));
    const message text = names_cell ? say("%c%c", letter, key) : say("%c", key);
    command asked;
    if (names_cell)
        self->cursor = self->cursor_before;
    if (names_cell && self->has_just_set_up) /* e was the column's name after all */
        session_pop(self->app);
    if (falls && !names_cell && (key == '0' || key - '0' > self->rules.columns))
        self->notice = say("There is no column %c.", key);
    else if ((has_digit_cells(game) || (falls && !names_cell)) && !is_in(self, IN_REVIEW) &&
             command_parse(game, text.text, &asked, &(message){0}))
        act(self, asked);
    else
        prompt_open(self, text.text);
}

static void press_at_board(ui *self, int key) {
    const action *row = action_for_key(key == ' ' ? PRESS_ENTER : key, context_of(self->app));
    if (key >= '0' && key <= '9')
        press_digit(self, key);
    if (!row)
        return;
    command asked = command_for(row);
    asked.key = key;
    asked.cells[asked.count++] = move_at(self, self->cursor);
    act(self, asked);
}

static void move_focus(ui *self, int key) {
    const int last = self->line_count - 1;
    const int steps[] = {[0] = -1,
                         [PRESS_DOWN - PRESS_UP] = 1,
                         [PRESS_HOME - PRESS_UP] = -last,
                         [PRESS_END - PRESS_UP] = last,
                         [PRESS_PAGE_UP - PRESS_UP] = -PAGE,
                         [PRESS_PAGE_DOWN - PRESS_UP] = PAGE};
    const int lines = steps[key - PRESS_UP];
    if (self->open->selects && abs(lines) == 1 && self->open->shape == DIALOG_BOX)
        self->focus = (self->focus + lines + self->line_count) % self->line_count;
    else if (self->open->selects || (!self->is_typing && (lines < 0 || self->drawn.has_more)))
        self->focus =
            clamp((self->open->selects ? self->focus : self->drawn.first_line) + lines, 0, last);
}

static int small_letter(int key) {
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

/* A capital acts as the small letter, and vi's keys as arrows. */
static int plain_key(int key) {
    const char *vi_key = key < PRESS_BACKSPACE ? strchr(VI_KEYS, small_letter(key)) : NULL;
    return vi_key ? PRESS_UP + (int)(vi_key - VI_KEYS) : small_letter(key);
}

static void press(ui *self, int typed) {
    if (self->is_typing && type_key(self, typed))
        return;
    const int key = typed == '\t' && self->open ? PRESS_DOWN : plain_key(typed);
    if (!self->open) {
        press_at_board(self, key);
    } else if (key == 'q') {
        self->quitting = true;
    } else {
        if (key >= PRESS_UP)
            move_focus(self, key);
        self->open->press(self, key);
    }
}

static const click_target *target_at(const picture *drawn, int y, int x) {
    for (int i = drawn->target_count - 1; i >= 0; i--)
        if (area_holds(drawn->targets[i].place, y, x))
            return &drawn->targets[i];
    return NULL;
}

static void click_line(ui *self, const click_target *line, int x) {
    enum { LEFT_ARROW_COLUMN = 9 };
    const bool was_chosen = self->focus == line->value;
    self->focus = line->value;
    if (self->open->shape == DIALOG_PAGE)
        self->open->press(self, PRESS_ENTER);
    else
        self->open->press(self, !was_chosen                                       ? PRESS_DOWN
                                : abs(x - line->place.x - LEFT_ARROW_COLUMN) <= 1 ? PRESS_LEFT
                                                                                  : PRESS_RIGHT);
}

static void click(ui *self, int y, int x) {
    const click_target *target = target_at(&self->drawn, y, x);
    ttt_cell cell;
    if (target && target->kind == TARGET_KEY) {
        press(self, target->value);
    } else if (target && target->kind == TARGET_LINE) {
        click_line(self, target, x);
    } else if (self->open) {
        if (self->open->shape == DIALOG_PAGE && !self->open->selects)
            dialog_close(self);
    } else if (target && target->kind == TARGET_PLY) {
        show_ply(self, target->value);
    } else if (target) {
        self->cursor = (ttt_cell){target->value / TTT_MAX_SIDE, target->value % TTT_MAX_SIDE};
    } else if (layout_hit(&self->plan, y, x, &cell) && !is_in(self, IN_REVIEW)) {
        self->cursor = cell = move_at(self, cell);
        if (!computer_waits(look_at(self)))
            act(self, (command){.run = place, .count = 1, .cells = {cell}});
    }
}

static void turn_wheel(ui *self, input event) {
    const click_target *target = target_at(&self->drawn, event.y, event.x);
    if (self->open && self->open->shape != DIALOG_PROMPT)
        press(self, event.key);
    else if (!self->open && (is_in(self, IN_REVIEW) || (target && target->kind == TARGET_PLY)))
        act(self, (command){.run = step, .value = event.key == PRESS_UP ? -1 : 1});
    else if (!self->open && self->plan.style == GRID_SCROLLING)
        move_cursor(self, event.key);
}

void take_input(ui *self, input event) {
    if (event.kind == INPUT_KEY && event.key == CONTROL_L) {
        view_start_afresh();
        return;
    }
    if (self->plan.too_small) {
        self->quitting = event.kind == INPUT_KEY && plain_key(event.key) == 'q';
        return;
    }
    self->notice = (message){0};
    self->notice_stays = self->points_at_board = false;
    const ttt_cell cursor = self->cursor;
    const int key = small_letter(event.key);
    const bool was_setting_up = is_in(self, IN_SET_UP);
    const bool was_at_board = event.kind == INPUT_KEY && !self->open;
    const bool is_spare = was_at_board && !action_for_key(key, context_of(self->app));
    if (event.kind == INPUT_KEY)
        press(self, event.key);
    else if (event.kind == INPUT_CLICK)
        click(self, event.y, event.x);
    else if (event.kind == INPUT_WHEEL)
        turn_wheel(self, event);
    else
        take_paste(self, event.text);
    self->has_just_set_up = !was_setting_up && is_in(self, IN_SET_UP) && key == 'e' &&
                            !ttt_game_marks_fall(look_at(self)->game);
    /* These two name cells too, wherever their own action is refused. */
    const bool is_refused = was_at_board && (key == 'c' || key == 'e') && !self->open &&
                            !was_setting_up && said(&self->notice);
    self->last_key = is_spare || is_refused || self->has_just_set_up ? key : 0;
    self->cursor_before = cursor;
}
