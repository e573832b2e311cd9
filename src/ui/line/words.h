/* What line mode does with a typed line. */
#ifndef TTT_UI_LINE_WORDS_H
#define TTT_UI_LINE_WORDS_H

#include "ui/line/dialogue.h"

/** Carries out a line, and prints what came of it. */
void obey(dialogue *talk, const char *line);

/** Reviews the game, with `time_ms` or else a move's time for each move, and leaves the review
 * open. */
bool finish_review(dialogue *talk, int time_ms, message *why);

#endif
