/* The screen's own ways: of doing what each front end does differently, and of telling the news. */
#include "ui/tui/controller/controller.h"

#include "app/cell_names.h"
#include "ui/coach_words.h"
#include "ui/review_words.h"
#include "ui/tui/controller/dialogs.h"
#include "ui/tui/controller/shapes.h"
#include "ui/wording.h"

#include <strings.h>

static void toggle_analysis(ui *self) {
    const bool follows = !coach_follows(self->app);
    if (review_grades(self->app)) /* the review ends, and leaves its position on show */
        referee_set_play(self->app->judge, PLAY_WAITS);
    coach_follow(self->app, follows, &self->notice);
}

/* Turns from the line that punishes the move on show to the better one, or back. */
static void toggle_better(ui *self) {
    const ttt_game *game = look_at(self)->game;
    const int index = ttt_game_ply(game) - 1;
    const ttt_graded_move *move = graded_move(review_grades(self->app), index);
    if (!move) {
        self->notice = say(!review_grades(self->app) ? "Open a review first."
                           : index < 0               ? "Step to a move first."
                                                     : "This move is not graded yet.");
        return;
    }
    const bool shows_better = !self->shows_better && has_better_move(game, index, move);
    show_ply(self, index + 1); /* so that the review leads nowhere else */
    self->shows_better = shows_better;
    if (shows_better && !ttt_is_pass(move->best.moves[0]))
        self->cursor = move->best.moves[0];
    if (!has_better_move(game, index, move))
        self->notice = better_in_words(game, index, move);
}

void on_screen(void *front, const command *asked) {
    static void (*const WAYS[])(ui *) = {
        [OWN_OPTIONS] = options_open,    [OWN_GAMES] = games_open,
        [OWN_MOVES] = moves_open,        [OWN_REVIEW] = start_review,
        [OWN_BETTER] = toggle_better,    [OWN_ANALYSIS] = toggle_analysis,
        [OWN_ANALYSE] = toggle_analysis, [OWN_RESIGN] = resign_open,
        [OWN_CHOOSER] = chooser_open,    [OWN_NEXT_GROUP] = next_group,
        [OWN_STATS] = stats_open,        [OWN_LESSONS] = lessons_open,
        [OWN_COMMENT] = comment_open};
    ui *self = front;
    const game_setup *setup = &look_at(self)->open.setup;
    if (asked->value == OWN_CURSOR)
        move_cursor(self, asked->key);
    else if (asked->value == OWN_HELP)
        help_open(self, strcasecmp(asked->text, "terms") == 0);
    else if (asked->value == OWN_PROMPT)
        prompt_open(self, "");
    else if (asked->value == OWN_SAVE)
        save_as(self, asked->text);
    else if (asked->value == OWN_BOARD)
        self->notice = rule_in_words(setup);
    else if (asked->value == OWN_REPEAT)
        self->notice = say("That is for line mode, where words scroll away.");
    else if (asked->value == OWN_QUIT)
        self->quitting = true;
    else
        WAYS[asked->value](self);
}

/* What the session has to tell must outlast the computer's answer, which may come at once. */
static void add_notice(ui *self, message text) {
    self->notice = self->notice_stays && said(&self->notice)
                       ? say("%s %s", self->notice.text, text.text)
                       : text;
    self->notice_stays = true;
}

static void note_move(ui *self, const news *item) {
    const snapshot *now = look_at(self);
    if (!self->notice_stays && !self->open && ttt_game_ply(now->game) > 1)
        self->notice = (message){0};
    if (ttt_is_pass(item->cell))
        self->notice = now->is_over ? (message){0} : say("%c passes.", item->side);
    else if (!layout_shows(&self->plan, item->cell) && !self->notice_stays)
        self->notice =
            say("%c plays %s, out of view.", item->side, name_of(now->game, item->cell).text);
}

void take_news(ui *self, message *failure) {
    for (news item; session_news(self->app, &item);) {
        const snapshot *now = look_at(self);
        if (item.kind == NEWS_MOVE) {
            note_move(self, &item);
        } else if (item.kind == NEWS_NO_MOVE) {
            *failure = item.text;
        } else if (item.kind == NEWS_TIP) {
            if (!ttt_is_pass(coach_tip(self->app)->report.move))
                self->cursor = coach_tip(self->app)->report.move;
            self->notice = tip_in_words(now->game, coach_tip(self->app));
            self->points_at_board = true;
        } else if (item.kind == NEWS_THREATS) {
            const threat_list *found = coach_threats(self->app);
            self->notice = threats_in_words(now->game, found->cells, found->count);
            self->points_at_board = true;
        } else if (item.kind == NEWS_RETRY) {
            add_notice(self, retry_in_words(now->game, retry_result(self->app)));
        } else if (item.kind == NEWS_TASK) {
            self->notice = (message){0};
            if (session_mode(self->app)->result == TASK_OPEN &&
                !layout_shows(&self->plan, last_move(now->game)))
                follow_last_move(self);
        } else {
            self->notice_stays &= item.kind != NEWS_POSITION;
            add_notice(self, item.kind == NEWS_HUNG_UP
                                 ? say("The link has ended: %s.", item.text.text)
                                 : item.text);
        }
    }
    /* A failure waits for any open dialog to close, so that typing is not taken for an answer. */
    if (self->open || !said(failure))
        return;
    if (computer_waits(look_at(self)))
        failure_open(self, *failure);
    *failure = (message){0};
}
