/* Nothing but cell names, as people paste them. The caller says the size, and where row 1 is. */
#include "formats/transcript.h"

static bool recognises(scanner in) {
    ttt_cell cell;
    return ttt_scan_listed_move(&in, &cell);
}

static ttt_status read_move_list(scanner in, transcript *out) {
    const int *options = out->options;
    ttt_status status =
        options[TTT_READ_ROWS] == UNSET
            ? TTT_OK
            : ttt_transcript_size(out, options[TTT_READ_ROWS], options[TTT_READ_COLUMNS], 0);
    if (status == TTT_OK)
        status = ttt_transcript_begin(out);
    for (ttt_cell cell; status == TTT_OK && ttt_scan_listed_move(&in, &cell);) {
        if (options[TTT_READ_FROM_BOTTOM] > 0)
            cell.row = out->rules.rows - 1 - cell.row;
        status = ttt_transcript_move(out, TTT_EMPTY, cell, in.line);
    }
    return status == TTT_OK ? ttt_end_of_list(&in, out->problem) : status;
}

const record_format ttt_move_list = {recognises, read_move_list};
