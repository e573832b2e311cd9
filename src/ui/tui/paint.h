/* Text and styles on the screen. Everything drawn is ASCII, so no locale can garble it. */
#ifndef TTT_UI_TUI_PAINT_H
#define TTT_UI_TUI_PAINT_H

#include "app/os/message.h"

#include <ttt/board.h>

#include <curses.h>

typedef enum { INK_PLAIN, INK_X, INK_O, INK_GOOD, INK_BAD, INKS } ink;

/** Sets up colours, unless NO_COLOR is set or the user's own background cannot be kept. */
void paint_prepare(void);

/** The attribute for an ink; nothing without colour. */
attr_t ink_of(ink colour);

/** The attribute for a side's marks. */
attr_t side_ink(ttt_mark side);

/** Draws one character, if the place is on the screen. */
void paint_char(int y, int x, char character, attr_t style);

/** Draws text up to column `end`, with ".." if it is cut. Returns the column after it. */
int paint_text(int y, int x, int end, const char *text, attr_t style);

/** `text` with a '?' for each character that is not ASCII, so that a byte is a column. */
message as_ascii(const char *text);

/** Takes as many whole words from `*text` as fit in `width`, which is at least 1. */
message take_line(const char **text, int width);

#endif
