/* Gomotur's .rec: two names, then "x,y,milliseconds" from 0 on 20x20, and perhaps an error code. */
#include "formats/transcript.h"

enum { REC_SIDE = 20 };

static bool recognises(scanner in) {
    int numbers[3];
    for (int names = 0; names < 2; names++)
        if (ttt_scan_numbers(ttt_take_line(&in), ',', numbers) >= 2)
            return false;
    return ttt_scan_numbers(ttt_take_line(&in), ',', numbers) == 3;
}

static ttt_status read_rec(scanner in, transcript *out) {
    out->rules.rows = out->rules.columns = REC_SIDE;
    ttt_status status = ttt_transcript_begin(out);
    if (status == TTT_OK)
        status = ttt_transcript_words(out, TTT_TEXT_PLAYER_X, ttt_take_line(&in));
    if (status == TTT_OK)
        status = ttt_transcript_words(out, TTT_TEXT_PLAYER_O, ttt_take_line(&in));
    return status == TTT_OK ? ttt_read_timed_moves(&in, 0, out) : status;
}

const record_format ttt_rec = {recognises, read_rec};
