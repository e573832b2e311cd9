/* Piskvork's PSQ: the size, a line for each move, and in a tournament the players and the league.
 */
#include "formats/transcript.h"

enum { LAST_LINES = 4 };

static bool recognises(scanner in) {
    return ttt_scan_word(&in, "Piskvorky");
}

/* The league is the last line, as in "2,Renju". Its number is 0 for a draw, and else a seat. */
static bool read_league(scanner line, transcript *out, bool *drawn) {
    int seat = 0;
    if (!ttt_scan_number(&line, &seat) || !accept(&line, ',') || letter_index(peek(&line)) < 0)
        return false;
    char name[32] = "";
    for (size_t i = 0; i < sizeof name - 1 && peek(&line) > ' '; i++)
        name[i] = (char)advance(&line);
    ttt_transcript_rule(out, name, line.line);
    *drawn = seat == 0;
    return true;
}

static ttt_status read_psq(scanner in, transcript *out) {
    int width = 0;
    int height = 0;
    ttt_scan_word(&in, "Piskvorky");
    if (!ttt_scan_number(&in, &width) || !ttt_scan_word(&in, "x") || !ttt_scan_number(&in, &height))
        return ttt_complain(out->problem, in.line, "the PSQ header has no size such as 15x15");
    ttt_status status = ttt_transcript_size(out, height, width, in.line);
    ttt_take_line(&in);
    scanner last[LAST_LINES] = {in, in, in, in}; /* in a ring */
    int count = 0;
    for (scanner ahead = in; peek(&ahead) != END_OF_TEXT; count++)
        last[count % LAST_LINES] = ttt_take_line(&ahead);
    bool drawn = false;
    const bool has_league = count > 0 && read_league(last[(count - 1) % LAST_LINES], out, &drawn);
    if (status == TTT_OK)
        status = ttt_transcript_begin(out);
    if (status == TTT_OK)
        status = ttt_read_timed_moves(&in, 1, out);
    if (status != TTT_OK || !has_league || count < LAST_LINES ||
        in.at != last[count % LAST_LINES].at)
        return status;
    status = ttt_transcript_words(out, TTT_TEXT_PLAYER_X, ttt_take_line(&in));
    if (status == TTT_OK)
        status = ttt_transcript_words(out, TTT_TEXT_PLAYER_O, ttt_take_line(&in));
    if (status == TTT_OK && drawn && !out->broken)
        status = ttt_tree_set_claim(out->tree, out->node, (ttt_claim){TTT_EMPTY, TTT_BY_PLAY});
    return status;
}

const record_format ttt_psq = {recognises, read_psq};
