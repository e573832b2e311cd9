/* All that the tests need of libvterm, so that one file depends on it. */
#ifndef TTT_TESTS_EMULATOR_H
#define TTT_TESTS_EMULATOR_H

#include "support/screen.h"

/** Starts a fresh emulator, or skips the test if there is none. */
void emulator_start(int width, int height);

/** Changes its size. */
void emulator_resize(int width, int height);

/** Takes the program's output. */
void emulator_feed(const char *bytes, size_t count);

/** The character at a place, ' ' if none, or '\1' if it is not ASCII; and how it looks. */
char emulator_char(int y, int x, look *style);

/** Where the cursor is. */
void emulator_cursor(int *y, int *x);

#endif
