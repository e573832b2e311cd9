#include "ui/tui/view/paint.h"

#include "ui/tui/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { OWN_COLOUR = -1, MANY_COLOURS = 256, WOOD = 130, SPOTLIGHT = 32 };

/*
 * The background is the user's, and may be light or dark. So these are mid tones; and of the basic
 * eight only red can be read on both, which leaves O in the user's own text colour. The wood is
 * midway between black and white, so that both stones have a contrast of about 4.5 to 1.
 */
static const struct {
    short of_many, of_eight, on_wood;
} COLOURS[INKS] = {[INK_PLAIN] = {OWN_COLOUR, OWN_COLOUR, 52},
                   [INK_X] = {202, COLOR_RED, 16},
                   [INK_O] = {33, OWN_COLOUR, 231},
                   [INK_GOOD] = {34, COLOR_GREEN, 157},
                   [INK_BAD] = {164, COLOR_MAGENTA, 227}};

static bool coloured;

void paint_prepare(void) {
    const char *no_colour = getenv("NO_COLOR");
    coloured = !(no_colour && no_colour[0]) && has_colors() && use_default_colors() == OK &&
               start_color() == OK;
    for (short pair = INK_PLAIN; pair < INKS && coloured; pair++) {
        if (pair != INK_PLAIN)
            init_pair(pair, (short)(has_wood() ? COLOURS[pair].of_many : COLOURS[pair].of_eight),
                      OWN_COLOUR);
        if (has_wood()) {
            init_pair((short)(INKS + pair), COLOURS[pair].on_wood, WOOD);
            init_pair((short)(2 * INKS + pair), COLOURS[pair].on_wood, SPOTLIGHT);
        }
    }
}

attr_t ink_of(ink colour) {
    return coloured ? (attr_t)COLOR_PAIR((int)colour) : A_NORMAL;
}

attr_t side_ink(ttt_mark side) {
    return ink_of(side == TTT_X ? INK_X : INK_O);
}

bool has_wood(void) {
    return coloured && COLORS == MANY_COLOURS;
}

attr_t on_wood(attr_t style) {
    if (!has_wood())
        return style;
    return (style & ~(A_COLOR | A_DIM | A_BOLD)) |
           (attr_t)COLOR_PAIR(INKS + PAIR_NUMBER((int)(style & A_COLOR)));
}

void spotlight(int y, int x, ink colour) {
    mvchgat(y, x, 1, A_NORMAL, (short)(2 * INKS + (int)colour), NULL);
}

void underline(int y, int x) {
#ifdef WIDE_CURSES /* there the narrow call mixes a wide character's bits into its colour */
    cchar_t drawn;
    wchar_t letters[CCHARW_MAX + 1];
    attr_t style = A_NORMAL;
    short pair = 0;
    if (mvin_wch(y, x, &drawn) == OK)
        getcchar(&drawn, letters, &style, &pair, NULL);
#else
    const attr_t style = mvinch(y, x) & A_ATTRIBUTES;
    const short pair = (short)PAIR_NUMBER((int)style);
#endif
    mvchgat(y, x, 1, (style & ~A_COLOR) | A_UNDERLINE, pair, NULL);
}

const char *glyph(const char *unicode, const char *ascii) {
    return terminal_is_unicode() ? unicode : ascii;
}

void paint(int y, int x, const char *character, attr_t style) {
    attrset((int)style);
    mvaddstr(y, x, character);
}

typedef struct {
    int bytes, width;
    bool can_be_drawn; /* if not, a question mark stands for it */
} letter;

static letter letter_at(const char *text) {
    int bytes = 1;
    while (((unsigned char)text[bytes] & 0xc0U) == 0x80U)
        bytes++;
    wchar_t wide = (unsigned char)*text;
    const bool is_sound = (bytes == 1 && wide < 0x80) ||
                          (terminal_is_unicode() &&
                           mbrtowc(&wide, text, (size_t)bytes, &(mbstate_t){0}) == (size_t)bytes);
    const int width = is_sound ? wcwidth(wide) : -1;
    return (letter){bytes, width < 0 ? 1 : width, width >= 0};
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text += letter_at(text).bytes)
        width += letter_at(text).width;
    return width;
}

const char *text_tail(const char *text, int width) {
    for (int extra = text_width(text) - width; extra > 0 && *text; text += letter_at(text).bytes)
        extra -= letter_at(text).width;
    return text;
}

int paint_text(int y, int x, int end, const char *text, attr_t style) {
    const int last = x + text_width(text) > end ? end - 2 : end;
    attrset((int)style);
    for (letter next; *text && x + (next = letter_at(text)).width <= last; text += next.bytes) {
        mvaddnstr(y, x, next.can_be_drawn ? text : "?", next.can_be_drawn ? next.bytes : 1);
        x += next.width;
    }
    for (; *text && x < end; x++)
        paint(y, x, ".", style);
    return x;
}

message take_line(const char **text, int width) {
    const char *end = *text;
    const char *space = NULL;
    for (int used = 0; *end && (end == *text || used + letter_at(end).width <= width);
         end += letter_at(end).bytes) {
        used += letter_at(end).width;
        space = end[letter_at(end).bytes] == ' ' ? end + letter_at(end).bytes : space;
    }
    end = *end && space ? space : end;
    const message line = say("%.*s", (int)(end - *text), *text);
    *text = end + strspn(end, " ");
    return line;
}

int count_lines(const char *text, int width) {
    int count = 0;
    for (; *text; count++)
        take_line(&text, width);
    return count;
}
