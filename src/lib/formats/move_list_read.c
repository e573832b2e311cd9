/* Nothing but moves, as people paste them. The caller says the game, and where row 1 is. */
#include "formats/transcript.h"

bool ttt_read_move_list(scanner in, transcript *out) {
    const int *options = out->options;
    scanner ahead = in;
    ttt_cell cell;
    if (options[TTT_READ_VARIANT] <= 0 && !ttt_scan_listed_move(&ahead, &cell) &&
        !(ttt_scan_word(&ahead, "pass") && letter_index(peek(&ahead)) < 0))
        return false;
    if (options[TTT_READ_ROWS] != UNSET)
        ttt_transcript_size(out, options[TTT_READ_ROWS], options[TTT_READ_COLUMNS], 0);
    ttt_transcript_begin(out);
    while (is_sound(out) && ttt_scan_move(&in, out->game, options[TTT_READ_FROM_BOTTOM] > 0, &cell))
        ttt_transcript_move(out, TTT_EMPTY, cell, in.line);
    if (is_sound(out))
        out->status = ttt_end_of_list(&in, out->problem);
    return true;
}
