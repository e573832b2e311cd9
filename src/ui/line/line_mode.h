/* Play as a dialogue of lines, for pipes, dumb terminals and screen readers. */
#ifndef TTT_UI_LINE_LINE_MODE_H
#define TTT_UI_LINE_LINE_MODE_H

#include "app/referee/referee.h"

/** Plays to the end of the game or of the input. `why` is set if a computer could not move. */
void play_in_lines(referee *judge, message greeting, message *why);

#endif
