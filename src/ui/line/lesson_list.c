/* The list of lessons in line mode. */
#include "ui/line/dialogue.h"

#include "app/modes/lesson.h"
#include "app/progress/progress.h"
#include "ui/line/tell.h"

#include <string.h>

void print_lessons(session *app) {
    for (int index = 0; lesson_name(index); index++)
        tell("%d. %s: %s%s\n", index + 1, lesson_name(index), lesson_title(index).text,
             progress_has_lesson(app, lesson_name(index)) ? " (done)" : "");
}

void choose_lesson(dialogue *talk) {
    const char *next = lesson_name(lesson_suggested(talk->app));
    text_line answer;
    command asked;
    print_lessons(talk->app);
    while (!talk->quitting && !is_aside(talk->app) &&
           ask(talk, say("Lesson (name or number; Enter for %s): ", next), &answer)) {
        const char *text = answer.text[0] ? answer.text : next;
        const bool is_word =
            command_parse(session_look(talk->app)->game, text, &asked, &(message){0}) &&
            asked.count == 0;
        obey(talk, is_word ? text : say("learn %s", text).text);
    }
}
