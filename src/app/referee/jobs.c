/* The referee's use of the worker: which job is due, and what to do with its result. */
#include "app/referee/referee.h"

#include "app/os/system.h"

/* The coach must be worth asking even when the opponent is told to hurry. */
enum { LEAST_COACH_MS = 1000 };

job_kind referee_due_job(const referee *self) {
    const coaching *coach = &self->coach;
    if (coach->reviewing && !coach->reviewed)
        return JOB_REVIEW;
    if (ttt_game_state(self->now.game) != TTT_CONTINUE)
        return JOB_NONE;
    if (referee_computer_to_move(self) && !self->paused)
        return JOB_MOVE;
    if (coach->wants_tip)
        return JOB_TIP;
    return coach->analysing && !coach->analysed ? JOB_ANALYSIS : JOB_NONE;
}

static const player *mover(const referee *self) {
    return &self->players[seat_of(ttt_game_turn(self->now.game))];
}

static job describe_job(const referee *self, job_kind kind) {
    job task = {kind,
                player_request(kind == JOB_MOVE ? mover(self)->name : HARD, &self->allowed,
                               self->now.number, ttt_game_ply(self->now.game)),
                &mover(self)->strategy, self->coach.solver};
    if (kind != JOB_MOVE && task.request.time_ms < LEAST_COACH_MS)
        task.request.time_ms = LEAST_COACH_MS;
    if (self->coach.own_time_ms[kind] > 0) {
        task.request.time_ms = self->coach.own_time_ms[kind];
        task.request.nodes = 0;
    }
    return task;
}

static news take_move(referee *self, const job_result *result) {
    if (result->status == TTT_OK) {
        referee_record_move(self, result->choice.report.move);
        return NEWS_MOVE;
    }
    self->trouble = player_failure(mover(self)->name, result->status, &result->choice.report);
    self->paused = true;
    return NEWS_NO_MOVE;
}

static news take_result(referee *self, job_kind kind, const job_result *result) {
    coaching *coach = &self->coach;
    if (kind == JOB_MOVE)
        return result->done ? take_move(self, result) : NEWS_NONE;
    if (result->status != TTT_OK)
        self->trouble = say("the coach has stopped: %s", ttt_status_message(result->status));
    if (kind == JOB_TIP) {
        coach->tip = result->choice;
        coach->wants_tip = !result->done;
        return result->done && result->status == TTT_OK ? NEWS_TIP : NEWS_NONE;
    }
    if (kind == JOB_ANALYSIS) {
        coach->analysis = result->analysis;
        coach->analysed = result->done;
    } else {
        coach->review = result->review;
        coach->reviewed = result->done;
    }
    return NEWS_PROOFS;
}

/* A review is of the whole game, wherever in it the board stands. */
static bool start_job(referee *self, job_kind kind) {
    const int shown = ttt_game_ply(self->now.game);
    ttt_game_seek(self->now.game, kind == JOB_REVIEW ? self->now.reached : shown);
    const bool started = worker_start(&self->thinker, describe_job(self, kind), self->now.game);
    ttt_game_seek(self->now.game, shown);
    return started;
}

news referee_think(referee *self) {
    const job_kind due = referee_due_job(self);
    if (due == self->thinker.task.kind)
        return NEWS_NONE;
    worker_cancel(&self->thinker);
    self->ticks = 0;
    if (due == JOB_NONE || start_job(self, due))
        return NEWS_NONE;
    return take_result(self, due, &(job_result){.done = true, .status = TTT_NO_MEMORY});
}

news referee_collect(referee *self) {
    const job_kind kind = self->thinker.task.kind;
    job_result result;
    if (!worker_collect(&self->thinker, &result))
        return NEWS_NONE;
    self->ticks++;
    return take_result(self, kind, &result);
}

news referee_wait(referee *self) {
    news latest = referee_think(self);
    while (self->thinker.task.kind != JOB_NONE) {
        wait_for_input(self->thinker.wake[READ_END], -1);
        latest = referee_collect(self);
    }
    return latest;
}
