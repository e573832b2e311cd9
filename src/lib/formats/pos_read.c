/* Yixin-Board's .pos: a byte for the count, then one for each move, 15 times its column plus its
 * row. */
#include "formats/transcript.h"

/* It has no signature. But text of just that length would repeat a byte, and a game repeats no
 * cell. */
static bool recognises(scanner in) {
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

const record_format ttt_pos = {recognises, read_pos};
