/* What line mode does with a typed line. */
#ifndef TTT_UI_LINE_WORDS_H
#define TTT_UI_LINE_WORDS_H

#include "ui/line/dialogue.h"

/** Carries out a line, and prints what came of it. */
void obey(dialogue *talk, const char *line);

#endif
