/*
 * Yixin-Board's two formats. A .sav has lines for the height, the width and the count, then "row
 * column" from 0. A .pos has a byte for the count, then for each move 15 * column + row.
 */
#include "formats/transcript.h"

enum { HEIGHT, WIDTH, COUNT, HEADER_LINES };

static bool read_header(scanner *in, int header[HEADER_LINES]) {
    for (int i = 0; i < HEADER_LINES; i++) {
        int numbers[3];
        if (ttt_scan_numbers(ttt_take_line(in), ' ', numbers) != 1)
            return false;
        header[i] = numbers[0];
    }
    return true;
}

static bool is_sav(scanner in) {
    int header[HEADER_LINES];
    return read_header(&in, header);
}

static ttt_status read_sav(scanner in, transcript *out) {
    int header[HEADER_LINES] = {0};
    read_header(&in, header);
    ttt_status status = ttt_transcript_size(out, header[HEIGHT], header[WIDTH], 1);
    if (status == TTT_OK)
        status = ttt_transcript_begin(out);
    for (int i = 0; i < header[COUNT] && status == TTT_OK; i++) {
        const scanner line = ttt_take_line(&in);
        int numbers[3];
        if (ttt_scan_numbers(line, ' ', numbers) != 2)
            return ttt_complain(
                out->problem, line.line,
                "move %d of the .sav file is cut short, or is not a row and a column", i + 1);
        status = ttt_transcript_move(out, TTT_EMPTY, (ttt_cell){numbers[0], numbers[1]}, line.line);
    }
    if (peek(&in) != END_OF_TEXT)
        ttt_transcript_warn(
            out, in.line,
            "the .sav file goes on after the moves that it counts; the rest is left out");
    return status;
}

const record_format ttt_sav = {is_sav, read_sav};

/* A .pos has no signature. But text of that length would repeat a byte, and no game does. */
static bool is_pos(scanner in) {
    bool taken[CLUB_SIDE * CLUB_SIDE] = {false};
    const int count = advance(&in);
    if (count != in.end - in.at)
        return false;
    for (int cell = 0; (cell = advance(&in)) != END_OF_TEXT; taken[cell] = true)
        if (cell >= CLUB_SIDE * CLUB_SIDE || taken[cell])
            return false;
    return true;
}

static ttt_status read_pos(scanner in, transcript *out) {
    out->drops = true;
    advance(&in);
    ttt_status status = ttt_transcript_begin(out);
    for (int cell = 0; status == TTT_OK && (cell = advance(&in)) != END_OF_TEXT;)
        status =
            ttt_transcript_move(out, TTT_EMPTY, (ttt_cell){cell % CLUB_SIDE, cell / CLUB_SIDE}, 0);
    return status;
}

const record_format ttt_pos = {is_pos, read_pos};
