/* Runs one cancellable job at a time on a thread, and tells of its progress through a pipe. */
#ifndef TTT_APP_REFEREE_WORKER_H
#define TTT_APP_REFEREE_WORKER_H

#include "app/referee/snapshot.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    job_kind kind;
    ttt_request request; /* the worker adds the callbacks */
    const player *mover; /* for a move */
    swap2_stage stage;
    ttt_coach *coach; /* for the rest */
    puzzle puzzle;    /* to set, or to defend */
    bool may_be_easier;
} job;

/** What a job has found so far. Only the part for its kind is filled in. */
typedef struct {
    bool done;
    ttt_status status;
    message why;
    swap2_answer answer;
    ttt_tip tip; /* or in its report a puzzle's defence */
    puzzle puzzle;
    ttt_game *puzzle_game; /* the collector's to free */
    analysis analysis;
    review review; /* last, so that only as much as is in use is ever copied */
} job_result;

typedef struct {
    int wake[2]; /* its read end is readable when there is something to collect */
    job task;    /* JOB_NONE when there is no thread */
    ttt_game *game;
    pthread_t thread;
    atomic_bool cancelled;
    pthread_mutex_t lock;
    job_result working;   /* the thread's own */
    job_result published; /* guarded by `lock` */
    job_result collected;
} worker;

/** Makes an idle worker of a zeroed one. */
bool worker_open(worker *self);

/** Starts `task` on a copy of `game` after `ply` moves; the worker must be idle. */
bool worker_start(worker *self, job task, const ttt_game *game, int ply, message *why);

/** What is new, or NULL. After `done` the worker is idle. */
const job_result *worker_collect(worker *self);

/** Stops the job, if any, and waits for the thread. Nothing of the job arrives afterwards. */
void worker_cancel(worker *self);

/** Cancels, and frees what the worker holds. */
void worker_close(worker *self);

/** Copies as much of a review as is in use. */
void review_copy(review *to, const review *from);

#endif
