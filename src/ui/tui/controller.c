/* The loop: start what is due, draw, sleep, then take in news and keys. */
#include "ui/tui/tui.h"

#include "app/game_facts.h"
#include "app/os/system.h"
#include "ui/tui/view.h"
#include "ui/wording.h"

#include <ttt/notation.h>

enum {
    WATCHING_PACE_MS = 500,
    /* An analysis that nobody is looking at must not keep a processor busy for ever. */
    ANALYSIS_MS = 30000,
    KEYS_BETWEEN_DRAWS = 32,
    CONTROL_L = 12,
    NO_LIMIT = -1
};

static void plan_screen(ui *self) {
    self->plan = layout_plan(LINES, COLS, ttt_game_rules(self->judge->now.game), self->plan.first,
                             self->cursor);
}

static void take_news(ui *self, news latest) {
    referee *judge = self->judge;
    const ttt_game *game = judge->now.game;
    if (latest == NEWS_MOVE) {
        self->next_move_at = milliseconds() + WATCHING_PACE_MS;
        if (ttt_game_ply(game) > 1)
            self->notice = (message){0};
        if (!layout_shows(&self->plan, last_move(game)))
            self->notice = say("%c plays %s, out of view.", ttt_opponent(ttt_game_turn(game)),
                               ttt_cell_name(last_move(game)).text);
    } else if (latest == NEWS_NO_MOVE) {
        self->failure = judge->trouble;
        judge->trouble = (message){0};
    } else if (latest == NEWS_TIP) {
        self->cursor = judge->coach.tip.report.move;
        self->notice = tip_in_words(&judge->coach.tip);
    } else if (latest == NEWS_PROOFS) {
        review_follow(self);
    }
}

/* A failure waits for any open dialog to close, so that typing is not taken for an answer. */
static void show_trouble(ui *self) {
    referee *judge = self->judge;
    if (said(&judge->trouble))
        self->notice = judge->trouble;
    judge->trouble = (message){0};
    if (self->open)
        return;
    if (said(&self->failure) && judge->paused && referee_computer_to_move(judge))
        failure_open(self, self->failure);
    self->failure = (message){0};
}

/* Starts the due job, or returns how long a game between computers must first wait. */
static int start_due_job(ui *self) {
    referee *judge = self->judge;
    const int64_t wait = self->next_move_at - milliseconds();
    if (referee_humans(judge) == 0 && referee_due_job(judge) == JOB_MOVE && wait > 0)
        return (int)wait;
    take_news(self, referee_think(judge));
    return NO_LIMIT;
}

static void press(ui *self, keypress pressed) {
    if (pressed.key == 'q' && (!self->open || !self->open->takes_text || self->plan.too_small)) {
        self->quitting = true;
    } else if (pressed.key == CONTROL_L) {
        clearok(curscr, TRUE);
    } else if (pressed.key != KEY_RESIZE && !self->plan.too_small) {
        self->notice = (message){0};
        if (self->open)
            self->open->press(self, pressed.key);
        else if (!self->judge->coach.reviewing || !review_press(self, pressed))
            play_press(self, pressed);
    }
    plan_screen(self);
}

/* Returns whether more may be waiting inside curses, where no select can see them. */
static bool take_keys(ui *self) {
    keypress pressed;
    for (int count = 0; count < KEYS_BETWEEN_DRAWS; count++) {
        if (self->quitting || !terminal_key(&pressed))
            return false;
        press(self, pressed);
    }
    return true;
}

int tui_play(referee *judge, message greeting, message hint) {
    ui self = {.judge = judge, .notice = greeting, .hint = hint};
    for (seat place = SEAT_X; place < SEATS; place++)
        self.engines[place] = is_engine(judge->now.names[place]) ? judge->now.names[place] : NULL;
    judge->coach.own_time_ms[JOB_ANALYSIS] = ANALYSIS_MS;
    centre_cursor(&self);
    for (bool more_keys = false; !self.quitting && !terminal_gone();) {
        const int limit_ms = start_due_job(&self);
        show_trouble(&self);
        if (judge->now.number > 0 || (judge->now.touched && ttt_game_ply(judge->now.game) > 1))
            self.hint = (message){0};
        plan_screen(&self);
        view_draw(&self);
        terminal_wait(judge->thinker.wake[READ_END], more_keys ? 0 : limit_ms);
        take_news(&self, referee_collect(judge));
        more_keys = take_keys(&self);
    }
    return terminal_close();
}
