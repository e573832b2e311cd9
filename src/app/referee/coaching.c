/* What the coach is asked for: tips, analysis and the review. jobs.c brings in its answers. */
#include "app/referee/referee.h"
#include "app/referee/state.h"

#include <string.h>

void forget_coaching(referee *self, bool of_game) {
    coaching *asked = &self->coaching;
    if (of_game || self->worker.task.kind != JOB_REVIEW)
        worker_cancel(&self->worker);
    asked->wants_tip = asked->has_analysed = asked->wants_retry_graded = false;
    asked->retried_ply = asked->wanted_puzzle = 0;
    if (asked->analysis.is_ready)
        memset(&asked->analysis, 0, sizeof asked->analysis);
    if (of_game) {
        asked->has_reviewed = false;
        asked->review.from = asked->review.end = 0;
    }
}

static bool may_coach(const referee *self, message *why) {
    return !self->remote.link || has_ended(&self->now) ||
           fail(why, "The coach is off until the game with your friend ends.");
}

bool referee_ask_tip(referee *self, message *why) {
    if (!may_coach(self, why))
        return false;
    if (referee_look(self)->is_over)
        return fail(why, "The game is over; a review shows where it turned.");
    if (due_job(self) == JOB_MOVE || due_job(self) == JOB_DEFENCE)
        return fail(why, "Ask again when it is your turn.");
    self->coaching.wants_tip = true;
    return true;
}

bool referee_analyse(referee *self, bool analyses, int time_ms, message *why) {
    if (analyses && !may_coach(self, why))
        return false;
    self->coaching.is_analysing = analyses;
    self->coaching.analysis_ms = time_ms;
    return true;
}

bool referee_review(referee *self, int time_ms, message *why) {
    if (!may_coach(self, why))
        return false;
    if (self->mode == MODE_PUZZLE)
        return fail(why, "Close the puzzle to review the game.");
    if (referee_look(self)->played == 0)
        return fail(why, "There is no move to review yet.");
    if (self->mode != MODE_REVIEWING)
        self->coaching.mode_before_review = self->mode;
    self->coaching.has_reviewed &= time_ms == self->coaching.review_ms;
    self->coaching.review_ms = time_ms;
    self->mode = MODE_REVIEWING;
    return true;
}

bool referee_try_again(referee *self, message *why) {
    const int ply = ttt_game_ply(self->shown.game);
    const ttt_graded_move *first_try = graded_move(referee_look(self), ply - 1);
    if (self->mode != MODE_REVIEWING)
        return fail(why, "Open a review first.");
    if (self->remote.link)
        return fail(why, "Leave the game with your friend to try other moves.");
    self->mode = MODE_BROWSING;
    referee_browse(self, ply - 1);
    if (first_try) {
        self->coaching.first_try = *first_try;
        self->coaching.retried_ply = ply;
    }
    return true;
}

void referee_back_to_game(referee *self) {
    close_puzzle(self);
    self->coaching.wanted_puzzle = 0;
    if (self->mode != MODE_REVIEWING)
        return;
    referee_browse(self, TTT_MAX_CELLS);
    self->mode = self->coaching.mode_before_review;
}
