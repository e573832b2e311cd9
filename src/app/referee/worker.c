#include "app/referee/worker.h"

#include "app/os/system.h"
#include "app/storage/files.h"
#include "app/storage/missed_wins.h"

#include <ttt/puzzle.h>

#include <stddef.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_FOR_HARDER_MS = 1500 };

bool worker_open(worker *self) {
    if (!open_pipe(self->wake))
        return false;
    never_block(self->wake[READ_END]);
    never_block(self->wake[WRITE_END]);
    pthread_mutex_init(&self->lock, NULL);
    return true;
}

void review_copy(review *to, const review *from) {
    memcpy(to, from, offsetof(review, moves) + (size_t)from->end * sizeof *from->moves);
}

static void copy_result(job_result *to, const job_result *from) {
    memcpy(to, from, offsetof(job_result, review));
    review_copy(&to->review, &from->review);
}

static void gather_analysis(const ttt_coach *coach, analysis *out) {
    out->assessment = *ttt_coach_assessment(coach);
    out->outcomes = *ttt_coach_outcomes(coach);
    for (out->line_count = 0; ttt_coach_line(coach, out->line_count); out->line_count++)
        out->lines[out->line_count] = *ttt_coach_line(coach, out->line_count);
    out->is_ready = out->line_count > 0;
}

static void publish(worker *self) {
    if (self->task.kind == JOB_ANALYSIS)
        gather_analysis(self->task.coach, &self->working.analysis);
    if (self->task.kind == JOB_REVIEW || self->task.kind == JOB_RETRY)
        review_gather(self->task.coach, ttt_game_ply(self->game), &self->working.review);
    pthread_mutex_lock(&self->lock);
    copy_result(&self->published, &self->working);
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
    publish(context);
}

static ttt_status set_puzzle(const job *task, const ttt_game *start, job_result *out) {
    ttt_solver *solver = ttt_coach_solver(task->coach);
    out->puzzle = task->puzzle;
    if (task->puzzle.is_own &&
        (out->puzzle_game = find_missed_win(solver, start, &task->request, &out->puzzle.moves)))
        return TTT_OK;
    out->puzzle = (puzzle){.moves = task->puzzle.moves};
    for (ttt_problem problem = {.text = "out of memory"};; out->puzzle.moves--) {
        const bool is_last = !task->may_be_easier || out->puzzle.moves == 2;
        ttt_request request = task->request;
        request.time_ms = is_last ? request.time_ms : PATIENCE_FOR_HARDER_MS;
        const ttt_status status = ttt_puzzle_make(solver, start, out->puzzle.moves, &request,
                                                  &out->puzzle_game, &problem);
        out->why = say("%s", problem.text);
        if (status != TTT_FAILED || is_last)
            return status;
    }
}

static ttt_status perform(const job *task, const ttt_game *game, job_result *out) {
    ttt_solver *solver = ttt_coach_solver(task->coach);
    switch (task->kind) {
    case JOB_MOVE:
        return player_act(task->mover, game, task->stage, &task->request, &out->answer, &out->why);
    case JOB_TIP:
        return ttt_coach_tip(solver, game, &task->request, &out->tip);
    case JOB_ANALYSIS:
        return ttt_coach_analyse(task->coach, game, &task->request, ANALYSIS_LINES);
    case JOB_PUZZLE:
        return set_puzzle(task, game, out);
    case JOB_DEFENCE:
        return ttt_solve_within(solver, game, task->puzzle.side, task->puzzle.moves, &task->request,
                                &out->tip.report);
    default:
        return ttt_coach_grade(task->coach, game, &task->request,
                               task->kind == JOB_RETRY ? ttt_game_ply(game) - 1 : 0);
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

bool worker_start(worker *self, job task, const ttt_game *game, int ply, message *why) {
    if (ttt_game_copy(&self->game, game) != TTT_OK)
        return fail(why, "out of memory");
    ttt_game_seek(self->game, ply);
    self->task = task;
    self->task.request.cancelled = is_cancelled;
    self->task.request.progress = note_progress;
    self->task.request.context = self;
    memset(&self->working, 0, offsetof(job_result, review.moves));
    atomic_store(&self->cancelled, false);
    const int error = start_thread(&self->thread, work, self);
    if (error != 0)
        forget_job(self);
    return error == 0 || fail(why, "cannot start a thread: %s", strerror(error));
}

static bool take_wake_up(const worker *self) {
    char bytes[16];
    return read(self->wake[READ_END], bytes, sizeof bytes) > 0;
}

static void join(worker *self) {
    pthread_join(self->thread, NULL);
    take_wake_up(self);
    forget_job(self);
}

const job_result *worker_collect(worker *self) {
    if (self->task.kind == JOB_NONE || !take_wake_up(self))
        return NULL;
    pthread_mutex_lock(&self->lock);
    copy_result(&self->collected, &self->published);
    pthread_mutex_unlock(&self->lock);
    if (self->collected.done)
        join(self);
    return &self->collected;
}

void worker_cancel(worker *self) {
    if (self->task.kind == JOB_NONE)
        return;
    atomic_store(&self->cancelled, true);
    join(self);
    ttt_game_free(self->working.puzzle_game);
}

void worker_close(worker *self) {
    worker_cancel(self);
    close_fd(&self->wake[READ_END]);
    close_fd(&self->wake[WRITE_END]);
    pthread_mutex_destroy(&self->lock);
}
