/* Piskvork's PSQ: a header with the size, then a line for each move. */
#include <ttt/notation.h>

#include "formats/transcript.h"

static bool at_line_end(const scanner *in) {
    return peek(in) == '\n' || peek(in) == '\r' || peek(in) == END_OF_TEXT;
}

/* Takes the rest of the line, and any empty lines after it. */
static scanner take_line(scanner *in) {
    scanner line = *in;
    while (!at_line_end(in))
        advance(in);
    line.end = in->at;
    ttt_skip_space(in);
    return line;
}

/* A whole line of the form x,y or x,y,ms. */
static bool read_move(scanner line, ttt_cell *out) {
    int x = 0;
    int y = 0;
    int milliseconds = 0;
    if (!ttt_scan_number(&line, &x) || !accept(&line, ',') || !ttt_scan_number(&line, &y))
        return false;
    if (accept(&line, ',') && !ttt_scan_number(&line, &milliseconds))
        return false;
    *out = (ttt_cell){y - 1, x - 1};
    return at_line_end(&line);
}

/* Digits and commas that stop short of a move, and have no line end: the file was cut there. */
static bool is_cut_move(scanner line, const scanner *in) {
    if (line.end != in->end || peek(&line) == END_OF_TEXT)
        return false;
    while (peek(&line) == ',' || (peek(&line) >= '0' && peek(&line) <= '9'))
        advance(&line);
    return at_line_end(&line);
}

ttt_status ttt_read_psq(scanner *in, transcript *out, ttt_problem *problem) {
    int width = 0;
    int height = 0;
    if (!ttt_scan_number(in, &width) || !ttt_scan_word(in, "x") || !ttt_scan_number(in, &height))
        return ttt_complain(problem, in->line, "the PSQ header has no size such as 15x15");
    const ttt_status status = ttt_transcript_size(out, height, width, in->line, problem);
    if (status != TTT_OK)
        return status;
    out->games = 1;
    out->has_extras = true; /* thinking times, and the format itself */
    take_line(in);

    scanner line = take_line(in);
    ttt_cell cell;
    for (ttt_mark side = TTT_X; read_move(line, &cell); side = ttt_opponent(side)) {
        transcript_add(out, (entry){ENTRY_MOVE, side, cell, line.line});
        line = take_line(in);
    }
    if (is_cut_move(line, in))
        return ttt_complain(problem, line.line, "the record is cut short in the middle of a move");
    return TTT_OK;
}
