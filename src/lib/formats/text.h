/* What the parsers share: a cursor over bytes, and a way to say what is wrong. */
#ifndef TTT_FORMATS_TEXT_H
#define TTT_FORMATS_TEXT_H

#include <ttt/status.h>

#include <stdbool.h>
#include <stddef.h>

/** A place in text that need not end in NUL. */
typedef struct {
    const char *at;
    const char *end;
    int line; /* from 1 */
} scanner;

enum {
    END_OF_TEXT = -1,
    /* Larger numbers read as this, which is off every board and cannot overflow. */
    HUGE_NUMBER = 99999999
};

/** A scanner at the start of `length` bytes. */
static inline scanner scanner_on(const char *text, size_t length) {
    return (scanner){text, text + length, 1};
}

/** The next byte, or END_OF_TEXT. */
static inline int peek(const scanner *in) {
    return in->at < in->end ? (unsigned char)*in->at : END_OF_TEXT;
}

/** Takes the next byte, or END_OF_TEXT. LF, CRLF and a lone CR each end a line. */
static inline int advance(scanner *in) {
    const int byte = peek(in);
    if (byte == END_OF_TEXT)
        return byte;
    in->at++;
    in->line += byte == '\n' || (byte == '\r' && peek(in) != '\n');
    return byte;
}

/** Takes the next byte if it is `expected`. */
static inline bool accept(scanner *in, char expected) {
    return peek(in) == (unsigned char)expected && advance(in) != END_OF_TEXT;
}

/** 0 for 'a' or 'A' up to 25 for 'z' or 'Z', in any locale; -1 for anything else. */
static inline int letter_index(int byte) {
    if (byte >= 'a' && byte <= 'z')
        return byte - 'a';
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' : -1;
}

/** Skips spaces and tabs. */
void ttt_skip_blanks(scanner *in);

/** Skips white space, line ends included. */
void ttt_skip_space(scanner *in);

/** Takes `word` if it comes next, in either case. */
bool ttt_scan_word(scanner *in, const char *word);

/** Takes a decimal number, which may be negative, and the blanks around it. */
bool ttt_scan_number(scanner *in, int *out);

/** Fills in `problem`, if it is not NULL, and returns TTT_BAD_FORMAT. */
__attribute__((format(printf, 3, 4))) ttt_status ttt_complain(ttt_problem *problem, int line,
                                                              const char *format, ...);

/** Says that `k` does not fit a board, and returns TTT_BAD_ARGUMENT. */
ttt_status ttt_complain_of_k(ttt_problem *problem, int rows, int columns, int k);

#endif
