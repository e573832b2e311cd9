/* The referee's use of the worker: which job is due, and what to do with its result. */
#include "app/referee/referee.h"
#include "app/referee/state.h"

enum {
    /* The coach must be worth asking even when the opponent is told to hurry. */
    LEAST_COACH_MS = 1000,
    RETRY_MS = 400,
    PUZZLE_MS = 8000,
    DEFENCE_MS = 30000
};

static seat shown_actor(const referee *self) {
    const bool at_end = shown_node(self) == ttt_tree_current(self->now.tree);
    return swap2_actor(at_end ? self->now.stage : SWAP2_OVER, self->shown.game);
}

job_kind due_job(const referee *self) {
    const coaching *asked = &self->coaching;
    const bool at_end = shown_node(self) == ttt_tree_current(self->now.tree);
    if (asked->wanted_puzzle > 0)
        return JOB_PUZZLE;
    if (asked->wants_retry_graded)
        return JOB_RETRY;
    if (self->mode == MODE_REVIEWING && !asked->has_reviewed && !asked->wants_tip)
        return JOB_REVIEW;
    if (ttt_game_state(self->shown.game) != TTT_CONTINUE || shown_node(self) == self->now.resigned)
        return JOB_NONE;
    if (is_computer(&self->now.players[shown_actor(self)]) && self->mode == MODE_PLAYING)
        return JOB_MOVE;
    if (is_computer(&self->now.players[shown_actor(self)]) && self->mode == MODE_PUZZLE && at_end)
        return JOB_DEFENCE;
    if (asked->wants_tip)
        return JOB_TIP;
    return asked->is_analysing && !asked->has_analysed && self->mode != MODE_REVIEWING
               ? JOB_ANALYSIS
               : JOB_NONE;
}

static job describe_job(const referee *self, job_kind kind) {
    const coaching *asked = &self->coaching;
    const player *mover = &self->players[shown_actor(self)];
    const int ply = ttt_game_ply(self->shown.game);
    job task = {.kind = kind,
                .mover = mover,
                .coach = asked->coach,
                .puzzle = self->puzzle,
                .stage = shown_node(self) == ttt_tree_current(self->now.tree) ? self->now.stage
                                                                              : SWAP2_OVER,
                .request = player_request(kind == JOB_MOVE ? &mover->id : &NAMELESS_HUMAN,
                                          &self->allowed, self->now.number, ply)};
    const int own_ms[] = {[JOB_ANALYSIS] = asked->analysis_ms,
                          [JOB_REVIEW] = asked->review_ms,
                          [JOB_RETRY] = RETRY_MS,
                          [JOB_PUZZLE] = PUZZLE_MS,
                          [JOB_DEFENCE] = DEFENCE_MS};
    if (kind != JOB_MOVE && task.request.time_ms < LEAST_COACH_MS)
        task.request.time_ms = LEAST_COACH_MS;
    if (own_ms[kind] > 0) {
        task.request.time_ms = own_ms[kind];
        task.request.nodes = 0;
    }
    task.puzzle.moves -= (ply - self->puzzle.start + 1) / 2;
    if (kind == JOB_PUZZLE) {
        task.request.seed = self->allowed.seed + (uint64_t)asked->puzzles_set - 1;
        task.may_be_easier = asked->chooses_puzzle;
        task.puzzle = (puzzle){.moves = asked->wanted_puzzle,
                               .is_own = asked->chooses_puzzle && self->autosave.run[0]};
    }
    return task;
}

static void take_move(referee *self, const job_result *result) {
    message why = result->why;
    bool made = result->status == TTT_OK;
    if (made && swap2_is_choosing(self->now.stage) &&
        shown_node(self) == ttt_tree_current(self->now.tree))
        make_choice(self, result->answer.choice);
    for (int i = 0; made && i < result->answer.count; i++) {
        const ttt_mark side = ttt_game_turn(self->shown.game);
        made = make_move(self, shown_node(self), result->answer.cells[i], &why);
        if (made) {
            news *moved = tell(self, NEWS_MOVE, (message){0});
            moved->side = side;
            moved->cell = result->answer.cells[i];
        }
    }
    self->next_move_at = milliseconds() + self->pace_ms;
    if (!made) {
        self->mode = MODE_BROWSING;
        tell(self, NEWS_NO_MOVE, why);
    }
}

static void take_advice(referee *self, job_kind kind, const job_result *result) {
    coaching *asked = &self->coaching;
    const bool succeeded = result->done && result->status == TTT_OK;
    if (result->status != TTT_OK)
        tell(self, NEWS_TROUBLE,
             say("The coach has stopped: %s.",
                 said(&result->why) ? result->why.text : ttt_status_message(result->status)));
    if (kind == JOB_TIP) {
        asked->wants_tip = !result->done;
        if (succeeded)
            tell(self, NEWS_TIP, (message){0})->tip = result->tip;
    } else if (kind == JOB_RETRY) {
        asked->wants_retry_graded = !result->done;
        news *graded = succeeded ? tell(self, NEWS_RETRY, (message){0}) : NULL;
        if (graded) {
            graded->cell = last_move(self->shown.game);
            graded->first_try = asked->first_try;
            graded->second_try = result->review.moves[result->review.from];
        }
    } else if (kind == JOB_ANALYSIS) {
        asked->analysis = result->analysis;
        asked->has_analysed = result->done;
    } else {
        /* A review that starts again must not take back grades that are on show. */
        if (result->review.end > 0 &&
            (asked->review.end == 0 || result->review.from <= asked->review.from))
            review_copy(&asked->review, &result->review);
        asked->has_reviewed = result->done;
    }
}

static void take_result(referee *self, job_kind kind, const job_result *result) {
    self->ticks++;
    if (kind != JOB_MOVE && kind != JOB_PUZZLE && kind != JOB_DEFENCE)
        take_advice(self, kind, result);
    else if (result->done && kind == JOB_MOVE)
        take_move(self, result);
    else if (result->done)
        take_puzzle(self, kind, result);
}

static void start_job(referee *self, job_kind kind) {
    const ttt_game *game = self->shown.game;
    int ply = kind == JOB_REVIEW ? referee_look(self)->played : ttt_game_ply(game);
    if (kind == JOB_PUZZLE) {
        game = self->coaching.puzzle_start;
        ply = ttt_game_ply(game);
    }
    job_result *failure = &self->worker.collected;
    if (worker_start(&self->worker, describe_job(self, kind), game, ply, &failure->why))
        return;
    failure->done = true;
    failure->status = TTT_FAILED;
    failure->analysis.is_ready = false;
    failure->review.end = 0;
    take_result(self, kind, failure);
}

void referee_set_pace(referee *self, int pace_ms) {
    self->pace_ms = pace_ms;
}

void referee_watch(referee *self, watch_list *list) {
    const job_kind due = due_job(self);
    const bool is_watched =
        is_computer(&self->now.players[SEAT_X]) && is_computer(&self->now.players[SEAT_O]);
    if (due != self->worker.task.kind) {
        worker_cancel(&self->worker);
        self->ticks = 0;
        if (due == JOB_MOVE && is_watched && milliseconds() < self->next_move_at)
            watch_until(list, self->next_move_at);
        else if (due != JOB_NONE)
            start_job(self, due);
    }
    watch_fd(list, self->worker.wake[READ_END], POLLIN);
    if (self->remote.link)
        link_watch(self->remote.link, list);
    if (self->news_count > 0)
        watch_until(list, 0);
}

void referee_attend(referee *self) {
    const job_kind kind = self->worker.task.kind;
    if (kind != due_job(self))
        worker_cancel(&self->worker);
    const job_result *result = worker_collect(&self->worker);
    if (result)
        take_result(self, kind, result);
    if (self->remote.link)
        remote_attend(self);
}
