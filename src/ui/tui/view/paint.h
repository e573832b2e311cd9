/* Text and colours on the screen. Outside UTF-8 all of it is ASCII, so no locale can garble it. */
#ifndef TTT_UI_TUI_VIEW_PAINT_H
#define TTT_UI_TUI_VIEW_PAINT_H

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

/** Whether there are colours enough for a board of wood, with black and white stones. */
bool has_wood(void);

/** The same ink on such a board, if there can be one. */
attr_t on_wood(attr_t style);

/** Turns the wood behind one character blue. */
void spotlight(int y, int x, ink colour);

/** Underlines one character that has been drawn. */
void underline(int y, int x);

/** Whichever of the two can be drawn. */
const char *glyph(const char *unicode, const char *ascii);

/** Draws one narrow character, if the place is on the screen. */
void paint(int y, int x, const char *character, attr_t style);

/** Draws text up to column `end`, with ".." if it is cut. Returns the column after it. */
int paint_text(int y, int x, int end, const char *text, attr_t style);

/** How many columns text takes. */
int text_width(const char *text);

/** As much of the end of `text` as fits in `width`. */
const char *text_tail(const char *text, int width);

/** Takes as many whole words from `*text` as fit in `width`, and at least one character. */
message take_line(const char **text, int width);

/** How many lines take_line makes of text. */
int count_lines(const char *text, int width);

#endif
