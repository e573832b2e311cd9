#include "formats/text.h"

#include <ttt/notation.h>

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

void ttt_skip_blanks(scanner *in) {
    while (peek(in) == ' ' || peek(in) == '\t')
        advance(in);
}

void ttt_skip_space(scanner *in) {
    while (peek(in) == ' ' || (peek(in) >= '\t' && peek(in) <= '\r'))
        advance(in);
}

bool ttt_scan_word(scanner *in, const char *word) {
    scanner ahead = *in;
    for (; *word; word++)
        if (letter_index(advance(&ahead)) != letter_index(*word))
            return false;
    *in = ahead;
    return true;
}

static bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

bool ttt_scan_number(scanner *in, int *out) {
    ttt_skip_blanks(in);
    const bool negative = accept(in, '-');
    if (!is_digit(peek(in)))
        return false;
    int value = 0;
    while (is_digit(peek(in))) {
        value = value * 10 + (advance(in) - '0');
        if (value > HUGE_NUMBER)
            value = HUGE_NUMBER;
    }
    ttt_skip_blanks(in);
    *out = negative ? -value : value;
    return true;
}

ttt_status ttt_complain(ttt_problem *problem, int line, const char *format, ...) {
    if (problem) {
        char raw[sizeof problem->text];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(raw, sizeof raw, format, arguments);
        va_end(arguments);
        problem->line = line;
        ttt_printable(problem->text, sizeof problem->text, raw, strlen(raw));
    }
    return TTT_BAD_FORMAT;
}

ttt_status ttt_complain_of_k(ttt_problem *problem, int rows, int columns, int k) {
    ttt_complain(problem, 0, "%d in a row does not fit a %dx%d board; K is 1 to %d", k, rows,
                 columns, rows > columns ? rows : columns);
    return TTT_BAD_ARGUMENT;
}

/* The length of the printable UTF-8 character at `text`, or 0 if there is none. */
static size_t printable_length(const unsigned char *text, size_t available) {
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7f;
    size_t length = 0;
    while (length < 5 && text[0] & 0x80U >> length)
        length++;
    if (length < 2 || length > 4 || length > available)
        return 0;
    uint32_t code = text[0] & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0U) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    /* Below these lie overlong forms, and the C1 controls that a terminal would obey. */
    static const uint32_t lowest[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= lowest[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

bool ttt_printable(char *buffer, size_t capacity, const char *text, size_t length) {
    if (capacity == 0)
        return length == 0;
    bool unchanged = true;
    size_t done = 0;
    while (done < length) {
        const size_t size = printable_length((const unsigned char *)text + done, length - done);
        if (done + (size > 0 ? size : 1) >= capacity)
            break;
        if (size > 0) {
            memmove(buffer + done, text + done, size);
            done += size;
        } else {
            buffer[done++] = '?';
            unchanged = false;
        }
    }
    buffer[done] = '\0';
    return unchanged && done == length;
}
