/* The loop: start what is due, draw, sleep, then take in news and keys. */
#include "ui/tui/controller/controller.h"

#include "app/cell_names.h"
#include "ui/coach_words.h"
#include "ui/review_words.h"
#include "ui/tui/terminal.h"
#include "ui/tui/tui.h"
#include "ui/tui/view/view.h"

enum { WATCHING_PACE_MS = 500, FRAME_MS = 90, INPUTS_BETWEEN_DRAWS = 32 };

bool tui_open(void) {
    return terminal_open();
}

static void plan_screen(ui *self) {
    const snapshot *now = look_at(self);
    if (!same_rules(self->rules, now->setup.rules))
        centre_cursor(self);
    const bool is_coached = now->mode == MODE_REVIEWING || now->is_analysing;
    const bool is_covered = self->open && self->open->shape != DIALOG_PROMPT;
    self->plan = layout_plan(view_size(), self->rules, is_coached && !is_covered, self->plan.first,
                             self->cursor);
}

/* What the referee has to tell must outlast the computer's answer, which may come at once. */
static void announce(ui *self, message text) {
    self->notice = self->notice_stays && said(&self->notice)
                       ? say("%s %s", self->notice.text, text.text)
                       : text;
    self->notice_stays = true;
}

static void take_move(ui *self, const news *item) {
    const snapshot *now = look_at(self);
    if (!self->notice_stays && !self->open && ttt_game_ply(now->game) > 1)
        self->notice = (message){0};
    if (!layout_shows(&self->plan, item->cell) && !self->notice_stays)
        self->notice =
            say("%c plays %s, out of view.", item->side, name_of(now->game, item->cell).text);
}

static void take_news(ui *self) {
    for (news item; referee_news(self->play->judge, &item);) {
        const snapshot *now = look_at(self);
        if (item.kind == NEWS_MOVE) {
            take_move(self, &item);
        } else if (item.kind == NEWS_NO_MOVE) {
            self->failure = item.text;
        } else if (item.kind == NEWS_TIP) {
            self->cursor = item.tip.report.move;
            self->notice = tip_in_words(now->game, &item.tip);
        } else if (item.kind == NEWS_RETRY) {
            announce(self, retry_in_words(now->game, &item));
        } else if (item.kind == NEWS_PUZZLE) {
            self->notice = (message){0};
            if (now->puzzle.result == PUZZLE_OPEN &&
                !layout_shows(&self->plan, last_move(now->game)))
                self->cursor = last_move(now->game);
        } else {
            self->notice_stays &= item.kind != NEWS_POSITION;
            announce(self, item.kind == NEWS_HUNG_UP
                               ? say("The link has ended: %s.", item.text.text)
                               : item.text);
        }
    }
    review_follow(self);
    /* A failure waits for any open dialog to close, so that typing is not taken for an answer. */
    if (self->open || !said(&self->failure))
        return;
    if (look_at(self)->mode == MODE_BROWSING && is_computers_turn(look_at(self)))
        failure_open(self, self->failure);
    self->failure = (message){0};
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
        self->won_at = 0;
        self->wins_seen = look_at(self)->wins;
        take_input(self, event);
        plan_screen(self);
    }
    return true;
}

static void celebrate(ui *self, watch_list *list) {
    const snapshot *now = look_at(self);
    if (now->wins != self->wins_seen && ttt_game_state(now->game) == TTT_WIN)
        self->won_at = milliseconds();
    self->wins_seen = now->wins;
    const int64_t frame = self->won_at > 0 ? (milliseconds() - self->won_at) / FRAME_MS + 1 : 0;
    self->celebration = frame <= CELEBRATION_FRAMES ? (int)frame : 0;
    if (self->celebration > 0)
        watch_until(list, self->won_at + frame * FRAME_MS);
}

int tui_play(controls *play, message greeting, message hint) {
    ui self = {.play = play, .notice = greeting, .notice_stays = true, .hint = hint};
    for (seat place = SEAT_X; place < SEATS; place++)
        self.engines[place] = look_at(&self)->setup.players[place];
    referee_set_pace(play->judge, WATCHING_PACE_MS);
    view_prepare();
    plan_screen(&self);
    for (bool has_more = false; !self.quitting && !terminal_gone();) {
        take_news(&self);
        watch_list list = {.limit_ms = has_more ? 0 : NO_LIMIT};
        referee_watch(play->judge, &list);
        input_watch(&list);
        celebrate(&self, &list);
        plan_screen(&self);
        view_draw(&self, &self.drawn);
        terminal_wait(&list);
        referee_attend(play->judge);
        take_news(&self);
        has_more = take_inputs(&self);
    }
    dialog_close(&self);
    return terminal_close();
}
