/* The terminal: taking it over, waiting on it, and giving it back. */
#ifndef TTT_UI_TUI_TERMINAL_H
#define TTT_UI_TUI_TERMINAL_H

#include "app/os/system.h"

/** Takes over the screen; false, with nothing changed, if there is no terminal fit for it. */
bool terminal_open(void);

/** Whether characters beyond ASCII can be drawn. */
bool terminal_is_unicode(void);

/** Sleeps until a key, a signal, or something in the list. */
void terminal_wait(const watch_list *list);

/** Whether a signal or a hang-up has ended the game. */
bool terminal_gone(void);

/** Restores the terminal. Returns the signal that ended the game, or 0. */
int terminal_close(void);

#endif
