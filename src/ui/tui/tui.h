/* The full-screen game, as the rest of the program sees it. */
#ifndef TTT_UI_TUI_TUI_H
#define TTT_UI_TUI_TUI_H

#include "ui/controls.h"

/** Takes over the screen; false, with nothing changed, if there is no terminal fit for it. */
bool tui_open(void);

/**
 * Plays until the user leaves, and gives the screen back. `greeting` shows until the first key,
 * and `hint` until the first move. Returns the signal that ended it, or 0.
 */
int tui_play(controls *play, message greeting, message hint);

#endif
