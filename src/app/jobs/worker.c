#include "app/jobs/worker.h"

#include "app/os/system.h"

#include <string.h>
#include <unistd.h>

bool worker_open(worker *self) {
    if (!open_pipe(self->wake))
        return false;
    never_block(self->wake[READ_END]);
    never_block(self->wake[WRITE_END]);
    pthread_mutex_init(&self->lock, NULL);
    return true;
}

static void publish(worker *self, bool has_finished) {
    pthread_mutex_lock(&self->lock);
    if (self->task.kind->gather)
        self->task.kind->gather(&self->task);
    self->has_finished = has_finished;
    pthread_mutex_unlock(&self->lock);
    /* One byte says that there is news, however much. */
    if (!wait_for_input(self->wake[READ_END], 0))
        write_all(self->wake[WRITE_END], "!", 1);
}

static bool is_cancelled(void *context) {
    return atomic_load(&((worker *)context)->cancelled);
}

static void note_progress(void *context, const ttt_report *report) {
    (void)report;
    publish(context, false);
}

static void *work(void *argument) {
    worker *self = argument;
    self->task.status = self->task.kind->run(&self->task);
    publish(self, true);
    return NULL;
}

bool worker_start(worker *self) {
    job *task = &self->task;
    if (ttt_game_copy(&self->game, task->game) != TTT_OK)
        return fail(&task->why, "out of memory");
    ttt_game_seek(self->game, task->ply);
    task->game = self->game;
    task->request.cancelled = is_cancelled;
    task->request.progress = note_progress;
    task->request.context = self;
    atomic_store(&self->cancelled, false);
    const int error = start_thread(&self->thread, work, self);
    if (error == 0)
        return true;
    ttt_game_free(self->game);
    self->game = NULL;
    return fail(&task->why, "cannot start a thread: %s", strerror(error));
}

static bool take_wake_up(const worker *self) {
    char bytes[16];
    return read(self->wake[READ_END], bytes, sizeof bytes) > 0;
}

bool worker_collect(worker *self) {
    job *task = &self->task;
    if (!self->game || !take_wake_up(self))
        return false;
    pthread_mutex_lock(&self->lock);
    if (task->draft)
        memcpy(task->shown, task->draft, task->size);
    task->is_done = self->has_finished;
    pthread_mutex_unlock(&self->lock);
    if (task->is_done)
        worker_cancel(self);
    return true;
}

void worker_cancel(worker *self) {
    if (!self->game)
        return;
    atomic_store(&self->cancelled, true);
    pthread_join(self->thread, NULL);
    take_wake_up(self);
    ttt_game_free(self->game);
    self->task.game = self->game = NULL;
}

void worker_close(worker *self) {
    worker_cancel(self);
    close_fd(&self->wake[READ_END]);
    close_fd(&self->wake[WRITE_END]);
    pthread_mutex_destroy(&self->lock);
}
