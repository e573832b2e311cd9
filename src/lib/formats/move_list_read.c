/* Nothing but cell names, as people paste them. The caller says the size, and where row 1 is. */
#include "formats/transcript.h"

bool ttt_read_move_list(scanner in, transcript *out) {
    const int *options = out->options;
    ttt_cell cell;
    if (!ttt_scan_listed_move(&in, &cell))
        return false;
    if (options[TTT_READ_ROWS] != UNSET)
        ttt_transcript_size(out, options[TTT_READ_ROWS], options[TTT_READ_COLUMNS], 0);
    ttt_transcript_begin(out);
    do {
        if (options[TTT_READ_FROM_BOTTOM] > 0)
            cell.row = out->rules.rows - 1 - cell.row;
        ttt_transcript_move(out, TTT_EMPTY, cell, in.line);
    } while (ttt_scan_listed_move(&in, &cell));
    if (is_sound(out))
        out->status = ttt_end_of_list(&in, out->problem);
    return true;
}
