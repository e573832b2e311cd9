#include "app/modes/review.h"

#include "app/modes/retry.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    part base;
    int game_number, time_ms, length; /* with `end`, what the grades are of */
    ttt_node end;
    ttt_node standing; /* where play stood, and how, when it was opened */
    play_state play;
    bool is_graded, is_fresh, leads;
    int tried; /* the move that is being tried again */
    review draft, grades;
} review_mode;

/* Among moves that lose no more points than this, the last has the plainest lesson. */
enum { SLIGHT = 10 };

static const part_kind REVIEW;

void review_gather(const ttt_coach *coach, int end, review *out) {
    for (out->from = out->end = end; ttt_coach_graded(coach, out->from - 1); out->from--)
        out->moves[out->from - 1] = *ttt_coach_graded(coach, out->from - 1);
}

const ttt_graded_move *graded_move(const review *grades, int index) {
    return grades && index >= grades->from && index < grades->end ? &grades->moves[index] : NULL;
}

void review_set_people(review *grades, const ttt_game *game, const player_id players[SIDES]) {
    for (int index = 0; index < SIDES; index++)
        grades->is_own[index] =
            players[side_of(ttt_game_mover(game, index))].kind == PLAYER_HUMAN ||
            players[side_of(ttt_game_mover(game, index + 1))].kind != PLAYER_HUMAN;
}

void review_set_people_of_record(review *grades, const ttt_tree *tree) {
    player_id players[SIDES];
    player_from_record(tree, SIDE_X, &players[SIDE_X]);
    player_from_record(tree, SIDE_O, &players[SIDE_O]);
    review_set_people(grades, ttt_tree_start(tree), players);
}

bool is_worse(const review *grades, int index, int other) {
    const ttt_graded_move *a = &grades->moves[index];
    const ttt_graded_move *b = &grades->moves[other];
    const int more_lost =
        clamp(a->before - a->after, SLIGHT, 100) - clamp(b->before - b->after, SLIGHT, 100);
    return a->grade != b->grade ? a->grade > b->grade : more_lost + (index > other) > 0;
}

int worst_move(const review *grades) {
    int found = -1;
    for (int index = grades->from; index < grades->end; index++) {
        const bool is_own = grades->is_own[index % SIDES];
        if (grades->moves[index].grade != TTT_GOOD &&
            (found < 0 ||
             (is_own == grades->is_own[found % SIDES] ? is_worse(grades, index, found) : is_own)))
            found = index;
    }
    return found;
}

static bool prepare(job *task) {
    review_mode *self = task->owner;
    task->ply = self->length;
    task->draft = &self->draft;
    task->shown = &self->grades;
    task->size = offsetof(review, moves) + (size_t)self->length * sizeof *self->grades.moves;
    return coach_prepare(task, self->time_ms);
}

static ttt_status grade(job *task) {
    return ttt_coach_grade(task->tool, task->game, &task->request, 0);
}

/* A review that starts again must not take back grades that are on show. */
static void gather(job *task) {
    review *draft = task->draft;
    if (draft->end == 0 || ttt_coach_graded(task->tool, clamp(draft->from, 0, draft->end - 1)))
        review_gather(task->tool, task->ply, draft);
}

static void lead(review_mode *self) {
    const int worst = worst_move(&self->grades);
    if (!self->leads || !self->is_fresh || worst < 0)
        return;
    referee_browse(self->base.judge, worst + 1);
    self->is_fresh = self->grades.from > 0;
}

static void take(const job *task) {
    review_mode *self = task->owner;
    coach_succeeded(task);
    self->is_graded = task->is_done;
    lead(self);
}

static const job_kind *due(const part *self) {
    static const job_kind GRADING = {.doing = "reviewing",
                                     .outlasts_steps = true,
                                     .prepare = prepare,
                                     .run = grade,
                                     .gather = gather,
                                     .take = take};
    return ((const review_mode *)self)->is_graded ? NULL : &GRADING;
}

static void changed(part *self, const change *what) {
    ((review_mode *)self)->is_fresh &= what->kind != CHANGE_VIEW;
    if (review_grades(self->app) && referee_look(self->judge)->play != PLAY_IS_HELD)
        session_close(self);
}

/* What was tried stays in the game, as a branch. */
static void resume(part *base) {
    const review_mode *self = (review_mode *)base;
    referee_go_to(base->judge, self->standing, self->end);
    referee_set_play(base->judge, PLAY_IS_HELD);
    referee_browse(base->judge, self->tried + 1);
}

static void leave(part *self) {
    if (referee_look(self->judge)->play != PLAY_IS_HELD)
        return;
    referee_browse(self->judge, TTT_MAX_CELLS);
    referee_set_play(self->judge, ((review_mode *)self)->play);
}

static const part_kind REVIEW = {.name = "review",
                                 .size = sizeof(review_mode),
                                 .context = IN_REVIEW,
                                 .due = due,
                                 .changed = changed,
                                 .resume = resume,
                                 .leave = leave};

const review *review_grades(const session *app) {
    const part *mode = session_mode(app);
    return mode->kind == &REVIEW ? &((const review_mode *)mode)->grades : NULL;
}

static void open_afresh(review_mode *self) {
    referee *judge = self->base.judge;
    const snapshot *now = referee_look(judge);
    session_unwind(self->base.app);
    if (self->game_number != now->open.number || self->end != referee_node(judge, now->played)) {
        self->is_graded = false;
        self->draft.from = self->draft.end = self->grades.from = self->grades.end = 0;
    }
    if (now->open.is_record && !now->open.is_touched)
        review_set_people_of_record(&self->draft, now->open.tree);
    else
        review_set_people(&self->draft, now->game, now->open.setup.players);
    memcpy(self->grades.is_own, self->draft.is_own, sizeof self->grades.is_own);
    self->game_number = now->open.number;
    self->length = now->played;
    self->end = referee_node(judge, now->played);
    self->standing = ttt_tree_current(now->open.tree);
    self->play = now->play;
    referee_set_play(judge, PLAY_IS_HELD);
    session_push(&self->base, NULL);
}

bool review_open(session *app, int time_ms, bool leads, message *why) {
    const snapshot *now = session_look(app);
    if (now->played == 0 && !is_retrying(app))
        return fail(why, "There is no move to review yet.");
    review_mode *self = session_part(app, &REVIEW, why);
    if (!self)
        return false;
    /* A second try that was played out is a game of its own, and gets its own review. */
    if (is_retrying(app) && !now->is_over)
        session_pop(app);
    if (!review_grades(app))
        open_afresh(self);
    if (leads)
        referee_browse(app->judge, TTT_MAX_CELLS);
    self->is_graded &= time_ms == self->time_ms;
    self->time_ms = time_ms;
    self->leads = leads;
    self->is_fresh = true;
    lead(self);
    return true;
}

bool review_is_fresh(const session *app) {
    return review_grades(app) && ((const review_mode *)session_mode(app))->is_fresh;
}

int review_topic(const session *app) {
    const int worst = review_is_fresh(app) ? worst_move(review_grades(app)) : -1;
    return worst >= 0 ? worst : ttt_game_ply(session_look(app)->game) - 1;
}

outcome_kind review_next_mistake(session *app, const command *asked, message *why) {
    (void)asked;
    if (!review_grades(app) && !is_retrying(app))
        return fail(why, "Open a review first.");
    const review_mode *self = session_find(app, &REVIEW);
    const int from = is_retrying(app) ? self->tried + 1 : ttt_game_ply(session_look(app)->game);
    const int worst = worst_move(&self->grades);
    for (int i = 0; i < self->length && worst >= 0; i++) {
        const int index = (from + i) % self->length;
        if (!graded_move(&self->grades, index) || self->grades.moves[index].grade == TTT_GOOD ||
            self->grades.is_own[index % SIDES] != self->grades.is_own[worst % SIDES])
            continue;
        if (is_retrying(app))
            session_pop(app);
        referee_browse(app->judge, index + 1);
        return SHOWN;
    }
    return fail(why, "No mistake is found.");
}

outcome_kind review_retry(session *app, const command *asked, message *why) {
    (void)asked;
    if (!review_grades(app))
        return fail(why, "Open a review first.");
    review_mode *self = session_find(app, &REVIEW);
    self->tried = clamp(review_topic(app), 0, self->length);
    if (!retry_open(app, self->tried, graded_move(&self->grades, self->tried), why))
        return REFUSED;
    if (!is_computers_turn(session_look(app)))
        *why = say("Try move %d again.", self->tried + 1);
    return SHOWN;
}
