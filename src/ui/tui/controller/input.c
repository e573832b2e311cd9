#include "ui/tui/controller/input.h"

#include "ui/actions.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { REST_OF_SEQUENCE_MS = 250, END_OF_PASTE_MS = 1000, LONGEST_PASTE = 1 << 20, BYTES = 256 };

/* What terminals send after Esc, whatever their terminfo says; and what curses makes of it. */
static const struct {
    int key, code;
    const char *sequences[4];
} KEYS[] = {
    {PRESS_UP, KEY_UP, {"[A", "OA"}},
    {PRESS_DOWN, KEY_DOWN, {"[B", "OB"}},
    {PRESS_RIGHT, KEY_RIGHT, {"[C", "OC"}},
    {PRESS_LEFT, KEY_LEFT, {"[D", "OD"}},
    {PRESS_HOME, KEY_HOME, {"[H", "OH", "[1~", "[7~"}},
    {PRESS_END, KEY_END, {"[F", "OF", "[4~", "[8~"}},
    {PRESS_PAGE_UP, KEY_PPAGE, {"[5~"}},
    {PRESS_PAGE_DOWN, KEY_NPAGE, {"[6~"}},
    {PRESS_ENTER, KEY_ENTER, {"OM"}},
    {PRESS_ENTER, '\n', {NULL}},
    {PRESS_BACKSPACE, KEY_BACKSPACE, {NULL}},
    {PRESS_BACKSPACE, '\b', {NULL}},
};

static struct {
    bool is_open;
    int64_t last_heard;
    size_t length; /* may be more than is kept */
    char text[LONGEST_PASTE + 1];
} paste;

/* 0 for a key that means nothing here. */
static int key_of(int code, const char *sequence) {
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        for (size_t j = 0; j < sizeof KEYS->sequences / sizeof *KEYS->sequences; j++)
            if (code == KEYS[i].code ||
                (KEYS[i].sequences[j] && strcmp(sequence, KEYS[i].sequences[j]) == 0))
                return KEYS[i].key;
    return code < BYTES && !sequence[0] ? code : 0;
}

static int next_byte(void) {
    timeout(REST_OF_SEQUENCE_MS);
    const int code = getch();
    timeout(0);
    return code == KEY_BACKSPACE ? PRESS_BACKSPACE : code;
}

/* Takes the rest of a sequence that curses does not know, whose letters must not act as keys. */
static message take_sequence(void) {
    message sequence = {0};
    int byte = getch();
    if (byte != '[' && byte != 'O') {
        if (byte != ERR)
            ungetch(byte);
        return sequence;
    }
    size_t length = 0;
    sequence.text[length++] = (char)byte;
    do {
        byte = next_byte();
        sequence.text[length++] = (char)(byte == ERR ? '\0' : byte);
    } while (byte >= ' ' && byte < '@' && length + 1 < sizeof sequence.text);
    return sequence;
}

static input mouse_input(const char *sequence) {
    enum { MODIFIERS = 4 | 8 | 16, LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    long numbers[3] = {0}; /* the button, the column and the row */
    const char *at = sequence + 1;
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        numbers[i] = sequence[1] == 'M' ? next_byte() - ' ' : strtol(at + (*at != '\0'), &end, 10);
        at = end ? end : at;
    }
    const long button = *at == 'M' ? numbers[0] & ~MODIFIERS : -1;
    const bool is_wheel = button == WHEEL_UP || button == WHEEL_DOWN;
    if ((button != LEFT_BUTTON && !is_wheel) || numbers[1] < 1 || numbers[1] > COLS ||
        numbers[2] < 1 || numbers[2] > LINES)
        return (input){0};
    return (input){.kind = is_wheel ? INPUT_WHEEL : INPUT_CLICK,
                   .key = button == WHEEL_UP ? PRESS_UP : PRESS_DOWN,
                   .y = (int)numbers[2] - 1,
                   .x = (int)numbers[1] - 1};
}

static input close_paste(void) {
    paste.is_open = false;
    paste.text[paste.length < LONGEST_PASTE ? paste.length : LONGEST_PASTE] = '\0';
    return (input){.kind = INPUT_PASTE, .text = paste.length <= LONGEST_PASTE ? paste.text : NULL};
}

static void add_to_paste(int code) {
    paste.last_heard = milliseconds();
    if (code == KEY_RESIZE)
        return;
    const bool is_blank = code == '\r' || code == '\n' || code == '\t';
    if (paste.length < LONGEST_PASTE)
        paste.text[paste.length] = (char)(!is_blank && (code < ' ' || code >= BYTES) ? '?' : code);
    paste.length++;
}

bool input_take(input *out) {
    *out = (input){0};
    const int code = getch();
    if (code == ERR && paste.is_open && milliseconds() >= paste.last_heard + END_OF_PASTE_MS)
        *out = close_paste();
    if (code == ERR)
        return out->kind != INPUT_NONE;
    const message sequence = code == PRESS_ESCAPE ? take_sequence() : (message){0};
    if (paste.is_open && strcmp(sequence.text, "[201~") == 0) {
        *out = close_paste();
    } else if (paste.is_open) {
        add_to_paste(code);
    } else if (strcmp(sequence.text, "[200~") == 0) {
        paste.is_open = true;
        paste.length = 0;
        paste.last_heard = milliseconds();
    } else if (strcmp(sequence.text, "[M") == 0 || strncmp(sequence.text, "[<", 2) == 0) {
        *out = mouse_input(sequence.text);
    } else {
        out->key = key_of(code, sequence.text);
        out->kind = out->key ? INPUT_KEY : INPUT_NONE;
    }
    return true;
}

void input_watch(watch_list *list) {
    if (paste.is_open)
        watch_until(list, paste.last_heard + END_OF_PASTE_MS);
}
