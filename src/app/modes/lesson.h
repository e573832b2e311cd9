/* A lesson: its steps, one task after another. */
#ifndef TTT_APP_MODES_LESSON_H
#define TTT_APP_MODES_LESSON_H

#include "app/command.h"
#include "app/lessons/lessons.h"

/** Sets the first step of a lesson, which it takes over even if it fails. */
bool lesson_begin(session *app, lesson *taken, message *why);

/** Begins the lesson that a command names. */
handler lesson_start;

/** The first built-in lesson that the person has not done; 0 once all are. */
int lesson_suggested(session *app);

/** Asks the front end to open with the list of lessons. */
bool lessons_offer(session *app, message *why);

/** Whether that was asked, and none has begun. */
bool lessons_are_offered(const session *app);

#endif
