/* From a key or a click to the action that it stands for. */
#include "ui/tui/controller/controller.h"

#include "app/cell_names.h"
#include "ui/tui/view/view.h"
#include "ui/wording.h"

#include <stdlib.h>
#include <string.h>

enum {
    CONTROL_L = 12,
    PAGE = 10,
    /* An analysis that nobody is looking at must not keep a processor busy for ever. */
    ANALYSIS_MS = 30000
};

void centre_cursor(ui *self) {
    self->rules = look_at(self)->setup.rules;
    self->cursor = (ttt_cell){(self->rules.rows - 1) / 2, (self->rules.columns - 1) / 2};
    self->plan.first = (ttt_cell){-1, -1};
}

void dialog_close(ui *self) {
    free(self->kept.games);
    self->kept = (game_list){0};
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

/* The actions that only a screen has, or that it does in its own way. */
static void act_on_screen(ui *self, command asked) {
    const snapshot *now = look_at(self);
    switch (asked.action) {
    case ACTION_ANALYSIS:
    case ACTION_ANALYSE:
        if (now->mode == MODE_REVIEWING)
            referee_let_play(self->play->judge, false);
        referee_analyse(self->play->judge, !now->is_analysing || now->mode == MODE_REVIEWING,
                        ANALYSIS_MS, &self->notice);
        break;
    case ACTION_REVIEW:
        review_open(self);
        break;
    case ACTION_BETTER:
        review_show_better(self);
        break;
    case ACTION_OPTIONS:
        options_open(self);
        break;
    case ACTION_GAMES:
        games_open(self);
        break;
    case ACTION_MOVES:
        moves_open(self);
        break;
    case ACTION_HELP:
        help_open(self);
        break;
    case ACTION_SAVE:
        save_as(self, asked.operand);
        break;
    case ACTION_PROMPT:
        prompt_open(self);
        break;
    case ACTION_NUMBERS:
        change_setting(self->play, SETTING_NUMBERS,
                       self->play->prefs.choices[SETTING_NUMBERS] ? "no" : "yes", &self->notice);
        break;
    case ACTION_BOARD:
        self->notice = rule_in_words(now->setup.rules.k, now->setup.rule);
        break;
    default:
        self->quitting = asked.action == ACTION_QUIT;
    }
}

void act(ui *self, command asked) {
    const int game_number = look_at(self)->game_number;
    const outcome_kind outcome = perform(self->play, asked, &self->notice);
    if (outcome == NOT_HANDLED)
        act_on_screen(self, asked);
    if (outcome != CHANGED)
        return;
    const snapshot *now = look_at(self);
    const bool has_moves = ttt_game_ply(now->game) > 0;
    self->follows_review = self->shows_better = false;
    if (!same_rules(self->rules, now->setup.rules) ||
        (now->game_number != game_number && !has_moves))
        centre_cursor(self);
    else if (has_moves && (now->mode == MODE_REVIEWING || asked.action == ACTION_PLACE ||
                           !layout_shows(&self->plan, last_move(now->game))))
        self->cursor = last_move(now->game);
    if (asked.action == ACTION_OPEN)
        review_open(self);
}

static void place(ui *self) {
    act(self, (command){ACTION_PLACE, name_of(look_at(self)->game, self->cursor).text});
}

void show_ply(ui *self, int ply) {
    referee_browse(self->play->judge, ply);
    const snapshot *now = look_at(self);
    self->follows_review = self->shows_better = false;
    if (ttt_game_ply(now->game) > 0)
        self->cursor = last_move(now->game);
}

static void press_arrow(ui *self, int key) {
    if (look_at(self)->mode == MODE_REVIEWING) {
        act(self,
            (command){key == PRESS_UP || key == PRESS_LEFT ? ACTION_BACK : ACTION_FORWARD, ""});
        return;
    }
    self->cursor.row =
        clamp(self->cursor.row + (key == PRESS_DOWN) - (key == PRESS_UP), 0, self->rules.rows - 1);
    self->cursor.column = clamp(self->cursor.column + (key == PRESS_RIGHT) - (key == PRESS_LEFT), 0,
                                self->rules.columns - 1);
}

static void press_digit(ui *self, int key) {
    const char digit[] = {(char)key, '\0'};
    if (has_digit_cells(look_at(self)->game) && key != '0' &&
        look_at(self)->mode != MODE_REVIEWING) {
        act(self, (command){ACTION_PLACE, digit});
    } else {
        prompt_open(self);
        type_text(self, digit);
    }
}

static void press_at_board(ui *self, int key) {
    const snapshot *now = look_at(self);
    const bool is_reviewing = now->mode == MODE_REVIEWING;
    action_id action = action_for_key(key == ' ' ? PRESS_ENTER : key, context_of(now));
    if (is_reviewing && (action == ACTION_TIP || action == ACTION_REVIEW))
        action = action == ACTION_TIP ? ACTION_BETTER : ACTION_CLOSE;
    if (key == PRESS_ESCAPE && action == ACTIONS && now->is_analysing)
        action = ACTION_ANALYSIS;
    if (key >= PRESS_UP && key <= PRESS_RIGHT)
        press_arrow(self, key);
    else if (key >= '0' && key <= '9')
        press_digit(self, key);
    else if (action == ACTION_PLACE || (action == ACTION_PLAY_ON && !is_computers_turn(now)))
        place(self);
    else if (action == ACTION_RESIGN && !now->is_over)
        resign_open(self);
    else if (action < ACTIONS)
        act(self, (command){action, ""});
}

static void move_focus(ui *self, int key) {
    const int last = self->line_count - 1;
    const int steps[] = {[0] = -1,
                         [PRESS_DOWN - PRESS_UP] = 1,
                         [PRESS_HOME - PRESS_UP] = -last,
                         [PRESS_END - PRESS_UP] = last,
                         [PRESS_PAGE_UP - PRESS_UP] = -PAGE,
                         [PRESS_PAGE_DOWN - PRESS_UP] = PAGE};
    const int step = steps[key - PRESS_UP];
    if (self->open->selects && abs(step) == 1 && self->open->shape == DIALOG_BOX)
        self->focus = (self->focus + step + self->line_count) % self->line_count;
    else if (self->open->selects || (!self->is_typing && (step < 0 || self->drawn.has_more)))
        self->focus = clamp(self->focus + step, 0, last);
}

/* A capital acts as the small letter, and vi's keys as arrows. */
static int plain_key(int key) {
    static const char VI_KEYS[] = "kjhl";
    key = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    const char *vi_key = key < PRESS_BACKSPACE ? strchr(VI_KEYS, key) : NULL;
    return vi_key ? PRESS_UP + (int)(vi_key - VI_KEYS) : key;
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
    const snapshot *now = look_at(self);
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
        self->cursor = now->analysis->lines[target->value].moves[0];
    } else if (layout_hit(&self->plan, y, x, &cell) && now->mode != MODE_REVIEWING) {
        self->cursor = cell;
        if (now->mode != MODE_BROWSING || !is_computers_turn(now))
            place(self);
    }
}

static void turn_wheel(ui *self, input event) {
    const click_target *target = target_at(&self->drawn, event.y, event.x);
    if (self->open && self->open->shape != DIALOG_PROMPT)
        press(self, event.key);
    else if (!self->open &&
             (look_at(self)->mode == MODE_REVIEWING || (target && target->kind == TARGET_PLY)))
        act(self, (command){event.key == PRESS_UP ? ACTION_BACK : ACTION_FORWARD, ""});
    else if (!self->open && self->plan.style == GRID_SCROLLING)
        press_arrow(self, event.key);
}

static void paste(ui *self, const char *text) {
    if (!self->open && text)
        prompt_open(self);
    if (!text)
        self->notice = say("That paste is too long, and nothing of it is used.");
    else if (self->is_typing)
        type_text(self, text);
    else
        self->notice = say("There is no place for text here.");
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
    self->notice_stays = false;
    if (event.kind == INPUT_KEY)
        press(self, event.key);
    else if (event.kind == INPUT_CLICK)
        click(self, event.y, event.x);
    else if (event.kind == INPUT_WHEEL)
        turn_wheel(self, event);
    else
        paste(self, event.text);
}
