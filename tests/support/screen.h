/* The real program on a pseudo-terminal, seen through libvterm. Without that, tests are skipped. */
#ifndef TTT_TESTS_SCREEN_H
#define TTT_TESTS_SCREEN_H

#include "support/pty.h"

#include <string.h>

/** Reads output until `condition` holds; shows the screen and fails if it never does. */
#define AWAIT(condition)                                                                           \
    for (screen_begin_wait(); !(condition);)                                                       \
    screen_wait_more(__FILE__, __LINE__, #condition)

#define AWAIT_TEXT(text) AWAIT(screen_has(text))
#define AWAIT_BOARD(position) AWAIT(strcmp(screen_board(), position) == 0)
#define AWAIT_CURSOR(name) AWAIT(strcmp(screen_cursor(), name) == 0)

/** How a character is drawn. */
typedef struct {
    bool bold, reversed, coloured, own_background;
    int background; /* its number, unless it is the terminal's own */
} look;

/** The terminal of the latest screen_start. */
extern pty terminal;

/** Starts a shell command, which should `exec` the program, on a terminal of this size. */
void screen_start(int width, int height, const char *command);

/** Starts the game at 80x24 with these arguments, and waits for its first screen. */
void screen_play(const char *arguments);

/** Types bytes. */
void press(const char *keys);

/** Moves the cursor to each named cell in turn with the arrow keys, and presses Enter there. */
void place_marks(const char *names);

/** Clicks on a cell, in whatever mouse protocol the program has asked for. */
void click_cell(const char *name);

/** Waits for text, and clicks on its last character. */
void click_text(const char *wanted);

/** Clicks at a place on the screen. */
void click_at(int y, int x);

/** Resizes both the terminal and the emulator. */
void screen_resize(int width, int height);

/** Types q, and checks that the program ends well and restores the terminal. */
void screen_quit(void);

/** The screen's text, a line for each row. */
const char *screen_text(void);

/** Whether the screen shows `text`. */
bool screen_has(const char *text);

/** The marks in view, as a position; found by the board's labels, as a person would. */
const char *screen_board(void);

/** The name of the cell that the terminal's real cursor is in, or "?". */
const char *screen_cursor(void);

/** How the middle of a cell is drawn. */
look cell_look(const char *name);

/** Whether the alternate screen is in use. */
bool screen_is_taken_over(void);

/** For AWAIT. */
void screen_begin_wait(void);

/** For AWAIT. */
void screen_wait_more(const char *file, int line, const char *condition);

#endif
