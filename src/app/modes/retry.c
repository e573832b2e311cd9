#include "app/modes/retry.h"

enum { GRADING_MS = 400 };

typedef struct {
    part base;
    ttt_node from; /* TTT_NO_NODE if there is no first grade to compare with */
    int index;
    two_tries tries;
} retry_mode;

static bool prepare(job *task) {
    return coach_prepare(task, GRADING_MS);
}

static ttt_status grade(job *task) {
    return ttt_coach_grade(task->tool, task->game, &task->request, task->ply - 1);
}

static void take(const job *task) {
    retry_mode *self = task->owner;
    if (!coach_succeeded(task) || !ttt_coach_graded(task->tool, self->index))
        return;
    self->tries.cell = last_move(session_look(self->base.app)->game);
    self->tries.second = *ttt_coach_graded(task->tool, self->index);
    session_tell(self->base.app, NEWS_RETRY, (message){0});
}

static void changed(part *base, const change *what) {
    static const job_kind GRADING = {
        .doing = "grading", .prepare = prepare, .run = grade, .take = take};
    const retry_mode *self = (retry_mode *)base;
    if (what->kind == CHANGE_MOVES && what->is_own &&
        ttt_game_ply(referee_look(base->judge)->game) == self->index + 1 &&
        referee_node(base->judge, self->index) == self->from)
        session_ask(base, &GRADING);
}

static const part_kind RETRY = {
    .name = "", .size = sizeof(retry_mode), .context = IN_SECOND_TRY, .changed = changed};

bool retry_open(session *app, int index, const ttt_graded_move *first, message *why) {
    retry_mode *self = session_part(app, &RETRY, why);
    if (!self)
        return false;
    self->index = index;
    self->from = first ? referee_node(app->judge, index) : TTT_NO_NODE;
    if (first)
        self->tries.first = *first;
    session_push(&self->base, NULL);
    referee_set_play(app->judge, PLAY_WAITS);
    referee_browse(app->judge, index);
    return true;
}

bool is_retrying(const session *app) {
    return session_mode(app)->kind == &RETRY;
}

const two_tries *retry_result(const session *app) {
    return &((const retry_mode *)session_find(app, &RETRY))->tries;
}
