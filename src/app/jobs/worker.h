/* Runs one cancellable job at a time on a thread, and tells of its progress through a pipe. */
#ifndef TTT_APP_JOBS_WORKER_H
#define TTT_APP_JOBS_WORKER_H

#include "app/os/message.h"

#include <ttt/strategy.h>

#include <pthread.h>
#include <stdatomic.h>

typedef struct job job;

/** A kind of work. `run` and `gather` are called on the worker's thread, and the rest are not. */
typedef struct {
    const char *doing;   /* a word for the screen */
    const char *notice;  /* and a sentence, or NULL */
    bool outlasts_steps; /* it goes on when another position of the line is shown */
    bool (*prepare)(job *task);
    ttt_status (*run)(job *task);
    void (*gather)(job *task); /* brings `draft` up to date; NULL if only the end matters */
    void (*take)(const job *task);
} job_kind;

/** One piece of work. */
struct job {
    const job_kind *kind;
    void *owner;
    const ttt_game *game; /* the worker puts a copy here, standing at `ply` */
    int ply;
    ttt_request request; /* the worker adds the callbacks */
    void *tool;          /* what `run` works with */
    void *draft, *shown; /* as the work goes on, `size` bytes are copied from one to the other */
    size_t size;
    bool is_done; /* only then may the rest be read */
    ttt_status status;
    message why;
};

typedef struct {
    int wake[2]; /* its read end is readable when there is something to collect */
    job task;
    ttt_game *game; /* NULL when there is no thread */
    pthread_t thread;
    atomic_bool cancelled;
    pthread_mutex_t lock; /* guards the draft, and `has_finished` */
    bool has_finished;
} worker;

/** Makes an idle worker of a zeroed one. */
bool worker_open(worker *self);

/** Starts `self->task`. On failure that has the cause. */
bool worker_start(worker *self);

/** Whether the task has something new. Once it is done the worker is idle. */
bool worker_collect(worker *self);

/** Stops the task, if any, and waits for the thread. Nothing of it arrives afterwards. */
void worker_cancel(worker *self);

/** Cancels, and frees what the worker holds. */
void worker_close(worker *self);

#endif
