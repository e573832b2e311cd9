#include "app/modes/lesson.h"

#include "app/modes/task.h"
#include "app/os/words.h"
#include "app/progress/progress.h"

typedef struct {
    task_mode task;
    lesson course;
    int step;
    int steps_solved; /* from the first, with none skipped */
} lesson_mode;

static void release(part *self) {
    lesson_free(&((lesson_mode *)self)->course);
}

static const part_kind LESSON = {
    .name = "lesson", .size = sizeof(lesson_mode), TASK_OPERATIONS, .release = release};

static bool set_step(lesson_mode *self, const lesson *course, int step, message *why) {
    const ttt_tree *script = course->steps[step];
    const bool is_last = step + 1 == course->step_count;
    const task_plan plan = {
        .goal = GOAL_ANSWER,
        .script = script,
        .question = script_question(script),
        .title = say("%s, %d of %d", course->title.text, step + 1, course->step_count),
        .next = !is_last                                               ? "step"
                : course->index >= 0 && lesson_name(course->index + 1) ? "lesson"
                                                                       : NULL,
        .is_last = is_last};
    ttt_game *position = NULL;
    const bool is_set = ttt_tree_game(script, plan.question, &position) == TTT_OK &&
                        task_set(&self->task, position, &plan);
    ttt_game_free(position);
    self->step = is_set ? step : self->step;
    return is_set || fail(why, "Out of memory.");
}

static void count_step(task_mode *task) {
    lesson_mode *self = (lesson_mode *)task;
    if (task->base.result == TASK_SOLVED && self->step == self->steps_solved &&
        ++self->steps_solved == self->course.step_count)
        progress_note_lesson(task->base.app, self->course.name.text);
}

static outcome_kind go_on(session *app, const command *asked, message *reply) {
    lesson_mode *self = session_find(app, &LESSON);
    (void)asked;
    return self->task.plan.is_last
               ? lesson_start(app, &(command){.text = lesson_name(self->course.index + 1)}, reply)
               : set_step(self, &self->course, self->step + 1, reply);
}

bool lesson_begin(session *app, lesson *taken, message *why) {
    lesson_mode *self = session_part(app, &LESSON, why);
    if (!self || !set_step(self, taken, 0, why)) {
        lesson_free(taken);
        return false;
    }
    lesson_free(&self->course);
    self->course = *taken;
    self->steps_solved = taken->step_count = 0;
    self->task.ended = count_step;
    self->task.go_on = go_on;
    return true;
}

outcome_kind lesson_start(session *app, const command *asked, message *reply) {
    lesson course;
    return lesson_read(unquoted(asked->text).text, &course, reply) == TTT_OK
               ? lesson_begin(app, &course, reply)
               : fail(reply, "No lesson: %s.", reply->text);
}

int lesson_suggested(session *app) {
    int index = 0;
    while (lesson_name(index) && progress_has_lesson(app, lesson_name(index)))
        index++;
    return lesson_name(index) ? index : 0;
}

bool lessons_offer(session *app, message *why) {
    return session_part(app, &LESSON, why);
}

bool lessons_are_offered(const session *app) {
    const lesson_mode *self = session_find(app, &LESSON);
    return self && self->course.step_count == 0;
}
