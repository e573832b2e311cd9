/* The full-screen game, as the rest of the program sees it. */
#ifndef TTT_UI_TUI_TUI_H
#define TTT_UI_TUI_TUI_H

#include "app/session.h"

/**
 * Plays on an open terminal until the user leaves, and gives it back. `greeting` shows until the
 * first key, and `hint` until the first move. Returns the signal that ended it, or 0.
 */
int tui_play(session *app, message greeting, message hint);

#endif
