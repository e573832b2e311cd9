/* The terminal: taking it over, waiting on it, reading keys from it, and giving it back. */
#ifndef TTT_UI_TUI_TERMINAL_H
#define TTT_UI_TUI_TERMINAL_H

#include <stdbool.h>

enum { KEY_ESCAPE = 27 };

/** A character or a curses KEY_ code. Every Enter is KEY_ENTER, and every rub-out KEY_BACKSPACE. */
typedef struct {
    int key;
    int y, x; /* of a click, which is KEY_MOUSE */
} keypress;

/** Sleeps until a key, a signal, input on `other_fd`, or `limit_ms` if that is not negative. */
void terminal_wait(int other_fd, int limit_ms);

/** Takes a key that is waiting; false if there is none. */
bool terminal_key(keypress *out);

/** Whether a signal or a hang-up has ended the game. */
bool terminal_gone(void);

/** Restores the terminal. Returns the signal that ended the game, or 0. */
int terminal_close(void);

#endif
