#include "app/jobs/coach.h"

#include <ttt/fact.h>

enum {
    /* The coach must be worth asking even when the opponent is told to hurry. */
    LEAST_MS = 1000,
    /* An analysis that nobody is looking at must not keep a processor busy for ever. */
    FOLLOWING_MS = 30000,
    /* A threat that takes longer to prove is not one that a person could see. */
    THREATS_MS = 150
};

typedef struct {
    part base;
    ttt_coach *coach;
    ttt_tip tip;
    threat_list threats;
    bool follows, has_analysed;
    analysis draft, found;
} coaching;

static const part_kind COACH;

bool coach_prepare(job *task, int time_ms) {
    session *app = ((part *)task->owner)->app;
    coaching *self = session_part(app, &COACH, &task->why);
    if (!self || (!self->coach && ttt_coach_new(&self->coach) != TTT_OK))
        return fail(&task->why, "out of memory");
    ttt_solver_set_threads(ttt_coach_solver(self->coach), app->allowed.threads);
    task->tool = self->coach;
    task->request =
        player_request(&NAMELESS_HUMAN, &app->allowed, session_look(app)->open.number, task->ply);
    task->request.time_ms =
        time_ms > 0 ? time_ms : clamp(app->allowed.time_ms, LEAST_MS, INT32_MAX);
    task->request.nodes = time_ms > 0 ? 0 : task->request.nodes;
    return true;
}

bool coach_succeeded(const job *task) {
    if (task->is_done && task->status != TTT_OK)
        session_tell(((part *)task->owner)->app, NEWS_TROUBLE,
                     say("The coach has stopped: %s.",
                         said(&task->why) ? task->why.text : ttt_status_message(task->status)));
    return task->is_done && task->status == TTT_OK;
}

static bool prepare_tip(job *task) {
    return coach_prepare(task, 0);
}

static ttt_status find_tip(job *task) {
    return ttt_coach_tip(ttt_coach_solver(task->tool), task->game, &task->request,
                         &((coaching *)task->owner)->tip);
}

static void give_advice(const job *task, news_kind kind) {
    session *app = ((part *)task->owner)->app;
    if (!coach_succeeded(task))
        return;
    referee_note_advice(session_mode(app)->judge);
    session_tell(app, kind, (message){0});
}

static void take_tip(const job *task) {
    give_advice(task, NEWS_TIP);
}

static bool prepare_threats(job *task) {
    return coach_prepare(task, THREATS_MS);
}

static ttt_status find_threats(job *task) {
    threat_list *out = &((coaching *)task->owner)->threats;
    return ttt_solve_threats(ttt_coach_solver(task->tool), task->game, &task->request, out->cells,
                             &out->count);
}

static void take_threats(const job *task) {
    give_advice(task, NEWS_THREATS);
}

static bool ask(session *app, const job_kind *kind, message *why) {
    part *self = session_part(app, &COACH, why);
    if (self)
        session_ask(self, kind);
    return self;
}

outcome_kind coach_advise(session *app, const command *asked, message *why) {
    static const job_kind TIP = {
        .doing = "thinking", .prepare = prepare_tip, .run = find_tip, .take = take_tip};
    static const job_kind THREATS = {
        .doing = "thinking", .prepare = prepare_threats, .run = find_threats, .take = take_threats};
    const snapshot *now = session_look(app);
    if (session_mode(app)->result != TASK_OPEN)
        return fail(why, "This one is over; undo opens it again.");
    if (now->is_over)
        return fail(why, "The game is over; a review shows where it turned.");
    if (computer_is_due(now))
        return fail(why, "Ask again when it is your turn.");
    return ask(app, asked->value == NEWS_THREATS ? &THREATS : &TIP, why);
}

const ttt_tip *coach_tip(const session *app) {
    return &((const coaching *)session_find(app, &COACH))->tip;
}

const threat_list *coach_threats(const session *app) {
    return &((const coaching *)session_find(app, &COACH))->threats;
}

static bool prepare_analysis(job *task) {
    coaching *self = task->owner;
    task->draft = &self->draft;
    task->shown = &self->found;
    task->size = sizeof self->found;
    return coach_prepare(task, self->follows ? FOLLOWING_MS : 0);
}

static ttt_status analyse(job *task) {
    const ttt_status status =
        ttt_coach_analyse(task->tool, task->game, &task->request, ANALYSIS_LINES);
    task->request.time_ms = THREATS_MS;
    return status == TTT_OK ? find_threats(task) : status;
}

static void gather_analysis(job *task) {
    analysis *out = task->draft;
    out->assessment = *ttt_coach_assessment(task->tool);
    out->outcomes = *ttt_coach_outcomes(task->tool);
    for (out->line_count = 0; ttt_coach_line(task->tool, out->line_count); out->line_count++)
        out->lines[out->line_count] = *ttt_coach_line(task->tool, out->line_count);
}

static void take_analysis(const job *task) {
    coach_succeeded(task);
    referee_note_advice(session_mode(((part *)task->owner)->app)->judge);
    ((coaching *)task->owner)->has_analysed = task->is_done;
}

static const job_kind ANALYSIS = {.doing = "analysing",
                                  .prepare = prepare_analysis,
                                  .run = analyse,
                                  .gather = gather_analysis,
                                  .take = take_analysis};

bool coach_analyse(session *app, message *why) {
    return session_look(app)->is_over ? fail(why, "The game is over.") : ask(app, &ANALYSIS, why);
}

bool coach_follow(session *app, bool follows, message *why) {
    coaching *self = session_part(app, &COACH, why);
    if (self)
        self->follows = follows;
    return self;
}

bool coach_follows(const session *app) {
    const coaching *self = session_find(app, &COACH);
    return self && self->follows && session_look(app)->play != PLAY_IS_HELD;
}

const analysis *coach_analysis(const session *app) {
    const coaching *self = session_find(app, &COACH);
    return self && self->found.line_count > 0 ? &self->found : NULL;
}

static unsigned contexts(const part *self) {
    return coach_follows(self->app) ? IN_ANALYSIS : 0;
}

static const job_kind *due(const part *self) {
    return coach_follows(self->app) && !((const coaching *)self)->has_analysed &&
                   !session_look(self->app)->is_over
               ? &ANALYSIS
               : NULL;
}

static void changed(part *base, const change *what) {
    coaching *self = (coaching *)base;
    (void)what;
    self->follows &= session_permits(base->app, DEED_ADVICE, &(message){0});
    self->has_analysed = false;
    self->found.line_count = 0;
}

static void release(part *self) {
    ttt_coach_free(((coaching *)self)->coach);
}

static const part_kind COACH = {.size = sizeof(coaching),
                                .contexts = contexts,
                                .due = due,
                                .changed = changed,
                                .release = release};
