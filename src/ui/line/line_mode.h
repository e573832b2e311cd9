/* Play as a dialogue of lines, for pipes, dumb terminals and screen readers. */
#ifndef TTT_UI_LINE_LINE_MODE_H
#define TTT_UI_LINE_LINE_MODE_H

#include "app/session.h"

/** Plays to the end of the game, or if `spoken` of the input. `why` is set if play could not go on.
 */
void play_in_lines(session *app, bool spoken, message greeting, message *why);

#endif
