#include "app/referee/worker.h"

#include "app/os/system.h"
#include "app/storage/files.h"

#include <string.h>
#include <unistd.h>

bool worker_open(worker *self) {
    if (!open_pipe(self->wake))
        return false;
    never_block(self->wake[READ_END]);
    never_block(self->wake[WRITE_END]);
    pthread_mutex_init(&self->lock, NULL);
    self->task.kind = JOB_NONE;
    return true;
}

static void publish(worker *self) {
    pthread_mutex_lock(&self->lock);
    self->published = self->working;
    pthread_mutex_unlock(&self->lock);
    /* One byte says that there is news, however much. */
    if (!wait_for_input(self->wake[READ_END], 0))
        write_all(self->wake[WRITE_END], "!", 1);
}

static bool is_cancelled(void *context) {
    return atomic_load(&((worker *)context)->cancelled);
}

static void note_progress(void *context, const ttt_report *report) {
    worker *self = context;
    self->working.choice.report.depth = report->depth;
    publish(self);
}

static ttt_status perform(const job *task, const ttt_game *game, job_result *out) {
    switch (task->kind) {
    case JOB_MOVE:
        return ttt_strategy_choose(task->strategy, game, &task->request, &out->choice.report);
    case JOB_TIP:
        return ttt_coach_tip(task->solver, game, &task->request, &out->choice);
    case JOB_ANALYSIS:
        return ttt_solve_all(task->solver, game, &task->request, &out->choice.report,
                             &out->analysis);
    default:
        return ttt_coach_review(task->solver, game, &task->request, &out->review);
    }
}

static void *work(void *argument) {
    worker *self = argument;
    self->working.status = perform(&self->task, self->game, &self->working);
    self->working.done = true;
    publish(self);
    return NULL;
}

static void forget_job(worker *self) {
    ttt_game_free(self->game);
    self->game = NULL;
    self->task.kind = JOB_NONE;
}

bool worker_start(worker *self, job task, const ttt_game *game) {
    self->task = task;
    self->task.request.cancelled = is_cancelled;
    self->task.request.progress = note_progress;
    self->task.request.context = self;
    memset(&self->working, 0, sizeof self->working);
    atomic_store(&self->cancelled, false);
    if (ttt_game_copy(&self->game, game) == TTT_OK && start_thread(&self->thread, work, self))
        return true;
    forget_job(self);
    return false;
}

static bool take_wake_up(const worker *self) {
    char bytes[16];
    return read(self->wake[READ_END], bytes, sizeof bytes) > 0;
}

bool worker_collect(worker *self, job_result *out) {
    if (self->task.kind == JOB_NONE || !take_wake_up(self))
        return false;
    pthread_mutex_lock(&self->lock);
    *out = self->published;
    pthread_mutex_unlock(&self->lock);
    if (out->done)
        worker_cancel(self);
    return true;
}

void worker_cancel(worker *self) {
    if (self->task.kind == JOB_NONE)
        return;
    atomic_store(&self->cancelled, true);
    pthread_join(self->thread, NULL);
    take_wake_up(self);
    forget_job(self);
}

void worker_close(worker *self) {
    worker_cancel(self);
    close_fd(&self->wake[READ_END]);
    close_fd(&self->wake[WRITE_END]);
    pthread_mutex_destroy(&self->lock);
}
