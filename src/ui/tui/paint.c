#include "ui/tui/paint.h"

#include <stdlib.h>
#include <string.h>

enum { OWN_COLOUR = -1, MANY_COLOURS = 256 };

/*
 * The background is the user's, and may be light or dark. So these are mid tones; and of the basic
 * eight only red can be read on both, which leaves O in the user's own text colour.
 */
static const struct {
    short of_many, of_eight;
} COLOURS[INKS] = {[INK_X] = {166, COLOR_RED},
                   [INK_O] = {32, OWN_COLOUR},
                   [INK_GOOD] = {28, COLOR_GREEN},
                   [INK_BAD] = {133, COLOR_MAGENTA}};

static bool coloured;

void paint_prepare(void) {
    const char *no_colour = getenv("NO_COLOR");
    coloured = !(no_colour && no_colour[0]) && has_colors() && use_default_colors() == OK &&
               start_color() == OK;
    for (short pair = INK_X; pair < INKS && coloured; pair++) {
        const short colour =
            (short)(COLORS == MANY_COLOURS ? COLOURS[pair].of_many : COLOURS[pair].of_eight);
        init_pair(pair, colour, OWN_COLOUR);
    }
}

attr_t ink_of(ink colour) {
    return coloured ? (attr_t)COLOR_PAIR((int)colour) : A_NORMAL;
}

attr_t side_ink(ttt_mark side) {
    return ink_of(side == TTT_X ? INK_X : INK_O);
}

void paint_char(int y, int x, char character, attr_t style) {
    mvaddch(y, x, (chtype)(unsigned char)character | style);
}

message as_ascii(const char *text) {
    message out = say("%s", text);
    size_t length = 0;
    for (const char *from = out.text; *from; from++) {
        const unsigned byte = (unsigned char)*from;
        if ((byte & 0xc0U) != 0x80U) /* the later bytes of a character take no column */
            out.text[length++] = (char)(byte < 0x80U ? *from : '?');
    }
    out.text[length] = '\0';
    return out;
}

int paint_text(int y, int x, int end, const char *text, attr_t style) {
    const message shown = as_ascii(text);
    const bool cut = x + (int)strlen(shown.text) > end;
    for (const char *at = shown.text; *at && x < end; at++, x++)
        paint_char(y, x, (char)(cut && x >= end - 2 ? '.' : *at), style);
    return x;
}

message take_line(const char **text, int width) {
    int length = (int)strlen(*text);
    if (length > width) {
        for (length = width; length > 0 && (*text)[length] != ' ';)
            length--;
        if (length == 0)
            length = width;
    }
    const message line = say("%.*s", length, *text);
    *text += length;
    *text += strspn(*text, " ");
    return line;
}
