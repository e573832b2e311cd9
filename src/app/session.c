#include "app/session.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

news *session_tell(session *self, news_kind kind, message text) {
    if (self->news_count == MOST_NEWS)
        session_news(self, &(news){0});
    self->news[self->news_count] = (news){.kind = kind, .text = text};
    return &self->news[self->news_count++];
}

bool session_news(session *self, news *out) {
    if (self->news_count == 0)
        return false;
    *out = self->news[0];
    memmove(self->news, self->news + 1, (size_t)--self->news_count * sizeof *out);
    return true;
}

/* The parts that have a say are the services and the mode in charge. */
static bool has_say(const part *each) {
    return !each->kind->name || each == session_mode(each->app);
}

static void tell_of_turn(session *self, const change *what) {
    const snapshot *now = session_look(self);
    const int ply = ttt_game_ply(now->game);
    const char *chooser = player_label(&what->chooser);
    if (what->kind == CHANGE_CHOICE)
        session_tell(self, NEWS_NOTE,
                     what->choice == PLACES_MARKS
                         ? say("%s places two more marks.", chooser)
                         : say("%s takes %c.", chooser, what->choice == TAKES_X ? 'X' : 'O'));
    for (int index = ply - what->count; index < ply && !what->is_own; index++) {
        news *moved = session_tell(self, NEWS_MOVE, (message){0});
        moved->side = ttt_game_mover(now->game, index);
        moved->cell = ttt_game_move(now->game, index);
    }
    self->wins += what->count > 0 && ttt_game_state(now->game) == TTT_WIN;
    if (what->count > 0 && people_here(&now->open.setup) == 0)
        self->rests_until = milliseconds() + self->pace_ms;
}

static void hear(void *context, const change *what) {
    session *self = context;
    if (what->judge == session_mode(self)->judge) {
        /* No result may arrive for a position that has gone. */
        if (self->worker.game &&
            !(what->kind == CHANGE_VIEW && self->worker.task.kind->outlasts_steps))
            worker_cancel(&self->worker);
        self->errand = NULL;
        tell_of_turn(self, what);
        for (part **each = self->parts; each < self->parts + self->part_count; each++)
            if (!(*each)->kind->name && (*each)->kind->changed)
                (*each)->kind->changed(*each, what);
    }
    for (int i = self->depth - 1; i >= 0; i--) { /* from the top, as a mode may close */
        part *mode = self->stack[i];
        if (i >= self->depth || mode->judge != what->judge)
            continue;
        if (i > 0 && mode->judge == self->judge && what->kind >= CHANGE_NEW_GAME)
            session_close(mode); /* the game that it was about has gone */
        else if (mode->kind->changed)
            mode->kind->changed(mode, what);
    }
}

session *session_open(open_game game, const limits *allowed, const part_kind *first, message *why) {
    session *self = calloc(1, sizeof *self);
    if (!self || !worker_open(&self->worker)) {
        fail(why, "cannot start: %s", strerror(errno));
        ttt_tree_free(game.tree);
        free(self);
        return NULL;
    }
    self->allowed = *allowed;
    self->prefs = default_settings();
    self->judge = referee_open(game);
    if (!self->judge || !(self->stack[self->depth++] = session_part(self, first, why))) {
        fail(why, "out of memory");
        session_free(self);
        return NULL;
    }
    referee_subscribe(self->judge, hear, self);
    return self;
}

void session_free(session *self) {
    worker_close(&self->worker);
    for (int i = 0; i < self->part_count; i++) /* one may still need another */
        if (self->parts[i]->kind->release)
            self->parts[i]->kind->release(self->parts[i]);
    for (int i = 0; i < self->part_count; i++) {
        referee_free(self->parts[i]->judge != self->judge ? self->parts[i]->judge : NULL);
        free(self->parts[i]);
    }
    referee_free(self->judge);
    free(self);
}

void *session_find(const session *self, const part_kind *kind) {
    for (int i = 0; i < self->part_count; i++)
        if (self->parts[i]->kind == kind)
            return self->parts[i];
    return NULL;
}

void *session_part(session *self, const part_kind *kind, message *why) {
    part *found = session_find(self, kind);
    assert(self->part_count < MOST_PARTS);
    if (!found && (found = calloc(1, kind->size))) {
        *found = (part){.kind = kind, .app = self, .judge = self->judge};
        self->parts[self->part_count++] = found;
    }
    if (!found)
        fail(why, "Out of memory.");
    return found;
}

static void show_mode_in_charge(session *self) {
    hear(self, &(change){.kind = CHANGE_VIEW, .judge = session_mode(self)->judge});
}

/* A referee of its own outlives the mode, which may be closing in the middle of its announcement.
 */
static void take_off(session *self, const part *mode) {
    int kept = 0;
    for (int i = 0; i < self->depth; i++)
        if (self->stack[i] != mode)
            self->stack[kept++] = self->stack[i];
    self->depth = kept;
    worker_cancel(&self->worker);
}

void session_push(part *mode, referee *own) {
    session *self = mode->app;
    take_off(self, mode);
    if (own) {
        referee_free(mode->judge != self->judge ? mode->judge : NULL);
        referee_subscribe(mode->judge = own, hear, self);
    }
    self->stack[self->depth++] = mode;
    show_mode_in_charge(self);
}

void session_close(part *mode) {
    take_off(mode->app, mode);
    if (mode->kind->leave)
        mode->kind->leave(mode);
    show_mode_in_charge(mode->app);
}

void session_pop(session *self) {
    if (self->depth == 1)
        return;
    part *below = self->stack[self->depth - 2];
    if (below->kind->resume && below->judge == session_mode(self)->judge)
        below->kind->resume(below);
    session_close(session_mode(self));
}

void session_unwind(session *self) {
    while (self->depth > 1)
        session_close(session_mode(self));
}

bool session_permits(const session *self, deed what, message *why) {
    if (is_aside(self) && what == DEED_REVIEW)
        return fail(why, "Close the %s to review the game.", session_mode(self)->kind->name);
    if (is_aside(self) && what == DEED_RESIGN)
        return fail(why, "There is nothing to resign here.");
    for (part *const *each = self->parts; each < self->parts + self->part_count; each++)
        if (has_say(*each) && (*each)->kind->permits && !(*each)->kind->permits(*each, what, why))
            return false;
    return true;
}

unsigned context_of(const session *app) {
    unsigned where = session_mode(app)->kind->context;
    for (part *const *each = app->parts; each < app->parts + app->part_count; each++)
        if (has_say(*each) && (*each)->kind->contexts)
            where |= (*each)->kind->contexts(*each);
    return where & ANYWHERE ? where : where | app->stack[0]->kind->contexts(app->stack[0]);
}

void session_ask(part *owner, const job_kind *kind) {
    worker_cancel(&owner->app->worker);
    owner->app->errand = kind;
    owner->app->errand_owner = owner;
}

static const job_kind *due_job(const session *self, part **owner) {
    *owner = self->errand                                      ? self->errand_owner
             : session_mode(self)->kind->due || is_aside(self) ? session_mode(self)
                                                               : self->stack[0];
    const job_kind *due =
        self->errand || !(*owner)->kind->due ? self->errand : (*owner)->kind->due(*owner);
    for (int i = 0; i < self->part_count && !due; i++) {
        *owner = self->parts[i];
        due = !(*owner)->kind->name && (*owner)->kind->due ? (*owner)->kind->due(*owner) : NULL;
    }
    return due;
}

const job_kind *session_job(const session *self) {
    return due_job(self, &(part *){NULL});
}

static void take_result(session *self) {
    const job *task = &self->worker.task;
    self->ticks++;
    if (task->is_done && task->kind == self->errand)
        self->errand = NULL;
    if (task->is_done || task->kind->gather)
        task->kind->take(task);
}

static void start_job(session *self, const job_kind *kind, part *owner) {
    const ttt_game *game = session_look(self)->game;
    job *task = &self->worker.task;
    *task = (job){.kind = kind, .owner = owner, .game = game, .ply = ttt_game_ply(game)};
    self->ticks = 0;
    if (kind->prepare(task) && worker_start(&self->worker))
        return;
    task->is_done = true;
    task->status = TTT_FAILED;
    take_result(self);
}

void session_watch(session *self, watch_list *list) {
    part *owner = NULL;
    const job_kind *due = due_job(self, &owner);
    if (due != self->worker.task.kind)
        worker_cancel(&self->worker);
    if (due && !self->worker.game && !self->errand &&
        (!self->has_slept || milliseconds() < self->rests_until))
        watch_until(list, self->rests_until);
    else if (due && !self->worker.game)
        start_job(self, due, owner);
    watch_fd(list, self->worker.wake[READ_END], POLLIN);
    for (int i = 0; i < self->part_count; i++)
        if (self->parts[i]->kind->watch)
            self->parts[i]->kind->watch(self->parts[i], list);
    if (self->news_count > 0)
        watch_until(list, 0);
}

void session_attend(session *self) {
    self->has_slept = true;
    if (session_job(self) != self->worker.task.kind)
        worker_cancel(&self->worker);
    if (worker_collect(&self->worker))
        take_result(self);
    for (int i = 0; i < self->part_count; i++)
        if (self->parts[i]->kind->attend)
            self->parts[i]->kind->attend(self->parts[i]);
}
