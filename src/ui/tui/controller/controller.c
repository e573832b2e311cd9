/* The loop: start what is due, draw, sleep, then take in news and keys. */
#include "ui/tui/tui.h"

#include "app/clocks/timekeeper.h"
#include "app/modes/lesson.h"
#include "ui/tui/controller/controller.h"
#include "ui/tui/controller/dialogs.h"
#include "ui/tui/controller/shapes.h"
#include "ui/tui/terminal.h"
#include "ui/tui/view/view.h"

enum { WATCHING_PACE_MS = 500, FRAME_MS = 90, INPUTS_BETWEEN_DRAWS = 32 };

static void plan_screen(ui *self) {
    const snapshot *now = look_at(self);
    if (!same_rules(self->rules, now->open.setup.rules))
        centre_cursor(self);
    if (is_in(self, IN_REVIEW) && !self->shows_better)
        follow_last_move(self); /* which keeps that move in view */
    follow_position(self);
    const bool has_wide_panel = is_in(self, IN_REVIEW | IN_ANALYSIS);
    const bool is_covered = self->open && self->open->shape != DIALOG_PROMPT;
    self->plan = layout_plan(view_size(), shape_on_show(self), has_wide_panel && !is_covered,
                             self->plan.first, self->cursor);
}

/* Returns whether more may be waiting inside curses, where no select can see them. */
static bool take_inputs(ui *self) {
    input event;
    for (int count = 0; count < INPUTS_BETWEEN_DRAWS; count++) {
        if (self->quitting || !input_take(&event))
            return false;
        if (event.kind == INPUT_NONE)
            continue;
        if (event.kind == INPUT_CLICK || event.kind == INPUT_WHEEL || self->open)
            view_lay_out(self, &self->drawn); /* the keys before it may have moved things */
        self->won_at = self->fall.marks = 0;
        self->wins_seen = self->app->wins;
        take_input(self, event);
        plan_screen(self);
    }
    return true;
}

static void celebrate(ui *self, watch_list *list) {
    const snapshot *now = look_at(self);
    if (self->app->wins != self->wins_seen && ttt_game_state(now->game) == TTT_WIN)
        self->won_at = milliseconds();
    self->wins_seen = self->app->wins;
    const int64_t frame = self->won_at > 0 ? (milliseconds() - self->won_at) / FRAME_MS + 1 : 0;
    self->celebration = frame <= CELEBRATION_FRAMES ? (int)frame : 0;
    if (self->celebration > 0)
        watch_until(list, self->won_at + frame * FRAME_MS);
}

/* Only a running clock wakes the screen, each time that it shows another second. */
static void tick(const ui *self, watch_list *list) {
    const game_clock *clocks = clocks_on_show(self->app);
    const int left = clocks && clocks->is_running ? clock_left(clocks, clocks->actor) : 0;
    if (left > 0)
        watch_until(list, milliseconds() + (left - 1) % SECOND_MS + 1);
}

int tui_play(session *app, message greeting, message hint) {
    ui self = {.app = app,
               .in_own_way = on_screen,
               .at_start = referee_look(app->judge)->open.setup,
               .notice = greeting,
               .notice_stays = true,
               .hint = hint,
               .seen.number = -1};
    message failure = {0};
    app->pace_ms = WATCHING_PACE_MS;
    view_prepare();
    if (lessons_are_offered(app))
        lessons_open(&self);
    plan_screen(&self);
    for (bool has_more = false; !self.quitting && !terminal_gone();) {
        take_news(&self, &failure);
        watch_list list = {.limit_ms = has_more ? 0 : NO_LIMIT};
        session_watch(app, &list);
        input_watch(&list);
        celebrate(&self, &list);
        tick(&self, &list);
        plan_screen(&self);
        let_fall(&self, &list);
        view_draw(&self, &self.drawn);
        terminal_wait(&list);
        session_attend(app);
        take_news(&self, &failure);
        plan_screen(&self); /* the keys act on the board as it is now */
        has_more = take_inputs(&self);
    }
    dialog_close(&self);
    return terminal_close();
}
