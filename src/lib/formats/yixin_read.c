/*
 * Yixin-Board's two formats. A .sav has lines for the height, the width and the count, then "row
 * column" from 0. A .pos has a byte for the count, then for each move 15 * column + row,
 * or a byte for a pass, which only renju has.
 */
#include "formats/transcript.h"

bool ttt_read_sav(scanner in, transcript *out) {
    enum { HEIGHT, WIDTH, COUNT, HEADER_LINES };
    int header[HEADER_LINES];
    int numbers[3];
    for (int i = 0; i < HEADER_LINES; i++) {
        if (ttt_scan_numbers(ttt_take_line(&in), ' ', numbers) != 1)
            return false;
        header[i] = numbers[0];
    }
    ttt_transcript_size(out, header[HEIGHT], header[WIDTH], 1);
    ttt_transcript_begin(out);
    for (int i = 0; i < header[COUNT] && is_sound(out); i++) {
        const scanner line = ttt_take_line(&in);
        if (ttt_scan_numbers(line, ' ', numbers) == 2)
            ttt_transcript_move(out, TTT_EMPTY, (ttt_cell){numbers[0], numbers[1]}, line.line);
        else
            ttt_transcript_fail(
                out, line.line,
                "move %d of the .sav file is cut short, or is not a row and a column", i + 1);
    }
    if (peek(&in) != END_OF_TEXT)
        ttt_transcript_warn(
            out, in.line,
            "the .sav file goes on after the moves that it counts; the rest is left out");
    return true;
}

/* A .pos has no signature. But text of that length would repeat a byte, and no game does. */
bool ttt_read_pos(scanner in, transcript *out) {
    enum { PASS = 0xf0 };
    bool taken[PASS + 1] = {false};
    const int count = advance(&in);
    if (count != in.end - in.at)
        return false;
    int cell = 0;
    for (scanner ahead = in; (cell = advance(&ahead)) != END_OF_TEXT; taken[cell] = true)
        if (cell != PASS && (cell >= CLUB_SIDE * CLUB_SIDE || taken[cell]))
            return false;
    out->drops = true;
    out->rule = taken[PASS] ? TTT_RENJU : TTT_FREESTYLE;
    ttt_transcript_begin(out);
    while ((cell = advance(&in)) != END_OF_TEXT)
        ttt_transcript_move(
            out, TTT_EMPTY,
            cell == PASS ? ttt_pass() : (ttt_cell){cell % CLUB_SIDE, cell / CLUB_SIDE}, 0);
    return true;
}
