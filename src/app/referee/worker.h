/* Runs one cancellable job at a time on a thread, and tells of its progress through a pipe. */
#ifndef TTT_APP_REFEREE_WORKER_H
#define TTT_APP_REFEREE_WORKER_H

#include <ttt/coach.h>

#include <pthread.h>
#include <stdatomic.h>

typedef enum { JOB_NONE, JOB_MOVE, JOB_TIP, JOB_ANALYSIS, JOB_REVIEW, JOB_KINDS } job_kind;

typedef struct {
    job_kind kind;
    ttt_request request;          /* the worker adds the callbacks */
    const ttt_strategy *strategy; /* for a move */
    ttt_solver *solver;           /* for the rest */
} job;

/** What a job has found so far. Only the part for its kind is filled in. */
typedef struct {
    bool done;
    ttt_status status;
    ttt_tip choice; /* a tip, or in its report a move */
    ttt_analysis analysis;
    ttt_review review;
} job_result;

typedef struct {
    int wake[2]; /* its read end is readable when there is something to collect */
    job task;    /* JOB_NONE when there is no thread */
    ttt_game *game;
    pthread_t thread;
    atomic_bool cancelled;
    job_result working; /* the thread's own */
    pthread_mutex_t lock;
    job_result published; /* guarded by `lock` */
} worker;

/** Makes an idle worker. */
bool worker_open(worker *self);

/** Starts `task` on a copy of `game`; the worker must be idle. */
bool worker_start(worker *self, job task, const ttt_game *game);

/** Copies out what is new, and says whether anything was. After `done` the worker is idle. */
bool worker_collect(worker *self, job_result *out);

/** Stops the job, if any, and waits for the thread. Nothing of the job arrives afterwards. */
void worker_cancel(worker *self);

/** Cancels, and frees what the worker holds. */
void worker_close(worker *self);

#endif
