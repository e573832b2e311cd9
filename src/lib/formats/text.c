#include "formats/text.h"

#include <ttt/notation.h>

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

bool ttt_scan_word(scanner *in, const char *word) {
    scanner ahead = *in;
    for (; *word; word++) {
        const int byte = advance(&ahead);
        if (letter_index(*word) < 0 ? byte != *word : letter_index(byte) != letter_index(*word))
            return false;
    }
    *in = ahead;
    return true;
}

bool ttt_scan_bytes(scanner *in, const char *bytes) {
    const size_t length = strlen(bytes);
    const bool found = (size_t)(in->end - in->at) >= length && memcmp(in->at, bytes, length) == 0;
    in->at += found ? length : 0;
    return found;
}

scanner ttt_take_line(scanner *in) {
    scanner line = *in;
    while (peek(in) != '\n' && peek(in) != '\r' && peek(in) != END_OF_TEXT)
        advance(in);
    line.end = in->at;
    skip_space(in);
    return line;
}

bool ttt_scan_number(scanner *in, int *out) {
    skip_blanks(in);
    const bool negative = accept(in, '-');
    if (!negative)
        accept(in, '+');
    if (!is_digit(peek(in)))
        return false;
    int value = 0;
    while (is_digit(peek(in))) {
        value = value * 10 + (advance(in) - '0');
        if (value > HUGE_NUMBER)
            value = HUGE_NUMBER;
    }
    skip_blanks(in);
    *out = negative ? -value : value;
    return true;
}

int ttt_scan_numbers(scanner line, char separator, int numbers[3]) {
    for (int count = 0; count < 3 && ttt_scan_number(&line, &numbers[count]);) {
        count++;
        if (peek(&line) == END_OF_TEXT)
            return count;
        if (separator != ' ' && !accept(&line, separator))
            break;
    }
    return 0;
}

void ttt_skip_numbering(scanner *in, bool may_be_bare) {
    for (;;) {
        skip_space(in);
        scanner ahead = *in;
        while (is_digit(peek(&ahead)))
            advance(&ahead);
        if (!is_one_of(peek(&ahead), ahead.at == in->at ? ",;._" : may_be_bare ? ".): \t" : ".):"))
            return;
        in->at = ahead.at + 1;
    }
}

bool ttt_scan_listed_move(scanner *in, ttt_cell *out) {
    ttt_skip_numbering(in, true);
    scanner ahead = *in;
    const int column = letter_index(advance(&ahead));
    int number = 0;
    if (column < 0 || !is_digit(peek(&ahead)) || !ttt_scan_number(&ahead, &number))
        return false;
    *in = ahead;
    *out = (ttt_cell){number - 1, column};
    return true;
}

ttt_status ttt_end_of_list(scanner *in, ttt_problem *problem) {
    if (at_end(in))
        return TTT_OK;
    int length = 0;
    while (length < 20 && length < in->end - in->at && (unsigned char)in->at[length] > ' ')
        length++;
    return ttt_complain(problem, in->line, "'%.*s' is not a cell such as h8", length, in->at);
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

bool ttt_printable_lines(char *text) {
    bool unchanged = true;
    for (bool more = true; more;) {
        const size_t length = strcspn(text, "\n");
        more = text[length] == '\n';
        unchanged &= ttt_printable(text, length + 1, text, length);
        text[length] = more ? '\n' : '\0';
        text += length + 1;
    }
    return unchanged;
}
