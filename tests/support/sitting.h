/* A session in the test's own process, driven by the words that a player types. */
#ifndef TTT_TESTS_SITTING_H
#define TTT_TESTS_SITTING_H

#include "support/check.h"

#include "ui/actions.h"

/** The reply to the latest line, and the latest news that was no move. */
extern message reply;
extern news latest_news;

/** Sits two players down at 3x3. `save_to` may be NULL. */
session *sit_down(const char *x, const char *o, const char *save_to, bool autosaves);

/** Waits for the disk, and frees the session. */
void get_up(session *app);

/** Waits until no job is due, and takes the news. */
void settle(session *app);

/** Carries out a line, without waiting. False if it is refused. */
bool start_line(session *app, const char *line);

/** Carries out lines with ';' between them, and settles after each. None may be refused. */
void type_lines(session *app, const char *lines);

/** All that a refused command must leave as it was: the modes, the games and what is on show. */
const char *state_of(const session *app);

#endif
