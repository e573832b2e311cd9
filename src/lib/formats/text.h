/* What the parsers share: a cursor over bytes, and a way to say what is wrong. */
#ifndef TTT_FORMATS_TEXT_H
#define TTT_FORMATS_TEXT_H

#include <ttt/game.h>

#include <string.h>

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

/** Whether a byte is 0 to 9, in any locale. */
static inline bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

/** Whether a byte, which may be NUL or END_OF_TEXT, is among `bytes`. */
static inline bool is_one_of(int byte, const char *bytes) {
    return byte > 0 && strchr(bytes, byte);
}

/** Skips spaces and tabs. */
static inline void skip_blanks(scanner *in) {
    while (peek(in) == ' ' || peek(in) == '\t')
        in->at++;
}

/** Skips white space, line ends included, and gives the byte after it as peek does. */
static inline int skip_space(scanner *in) {
    while (peek(in) == ' ' || (peek(in) >= '\t' && peek(in) <= '\r'))
        advance(in);
    return peek(in);
}

/** Skips white space, and returns whether that was all that was left. */
static inline bool at_end(scanner *in) {
    return skip_space(in) == END_OF_TEXT;
}

/** Takes `word` if it comes next, in either case. */
bool ttt_scan_word(scanner *in, const char *word);

/** Takes a decimal number, which may have a sign, and the blanks around it. */
bool ttt_scan_number(scanner *in, int *out);

/** Takes `bytes`, which hold no line end, if exactly those come next. */
bool ttt_scan_bytes(scanner *in, const char *bytes);

/** Takes the rest of the line, and any white space after it. */
scanner ttt_take_line(scanner *in);

/** Reads a line that is nothing but up to three numbers; returns how many, or 0 if it is not. */
int ttt_scan_numbers(scanner line, char separator, int numbers[3]);

/** Takes commas, white space and move numbers: "1." and the like, or "1" if one `may_be_bare`. */
void ttt_skip_numbering(scanner *in, bool may_be_bare);

/** As ttt_scan_listed_move, and takes a column where that is the next move in `game`. */
bool ttt_scan_move(scanner *in, const ttt_game *game, bool from_bottom, ttt_cell *out);

/** Takes commas, white space and move numbers, and then a cell's name if one comes. */
bool ttt_scan_listed_move(scanner *in, ttt_cell *out);

/** TTT_OK at the end of the text; else complains that what comes next is no move. */
ttt_status ttt_end_of_list(scanner *in, ttt_problem *problem);

/** Does to a string what ttt_printable does, but leaves its newlines. */
bool ttt_printable_lines(char *text);

/** Fills in `problem`, if it is not NULL, and returns TTT_BAD_FORMAT. */
__attribute__((format(printf, 3, 4))) ttt_status ttt_complain(ttt_problem *problem, int line,
                                                              const char *format, ...);

#endif
