/*
 * Piskvork's two formats, which have a line of "x,y,milliseconds" for each move. PSQ has the size
 * above them, counts from 1, and in a tournament ends with the players and the league. Gomotur's
 * .rec has two names above them, and counts from 0 on 20x20.
 */
#include "formats/sgf.h"

enum { LAST_LINES = 4, REC_SIDE = 20 };

/* Digits and commas that stop short of a move, and have no line end: the file was cut there. */
static bool is_cut_move(scanner in) {
    const char *start = in.at;
    while (peek(&in) == ',' || is_digit(peek(&in)))
        advance(&in);
    return in.at > start && peek(&in) == END_OF_TEXT && !(in.at == start + 1 && *start == '0');
}

/* Whether a line opens with two numbers, however they are set apart. No name or league does. */
static bool looks_like_move(scanner line) {
    int numbers = 0;
    for (bool in_number = false;
         peek(&line) != END_OF_TEXT && peek(&line) < 0x80 && letter_index(peek(&line)) < 0;
         in_number = is_digit(advance(&line)))
        numbers += !in_number && is_digit(peek(&line));
    return numbers >= 2;
}

/* Plays the moves, counted from `origin`, up to the first line that is not one. */
static void read_moves(scanner *in, int origin, transcript *out) {
    int numbers[3];
    for (scanner ahead = *in; ttt_scan_numbers(ttt_take_line(&ahead), ',', numbers) >= 2;
         *in = ahead)
        ttt_transcript_move(out, TTT_EMPTY, (ttt_cell){numbers[1] - origin, numbers[0] - origin},
                            in->line);
    if (is_cut_move(*in))
        ttt_transcript_fail(out, in->line, "the record is cut short in the middle of a move");
    for (scanner rest = *in; peek(&rest) != END_OF_TEXT;)
        if (looks_like_move(ttt_take_line(&rest)))
            ttt_transcript_refuse(out, NO_MOVE, "is not whole numbers such as 10,10,250", in->line);
}

static void read_names(scanner in, transcript *out) {
    ttt_transcript_name(out, TTT_TEXT_PLAYER_X, ttt_take_line(&in));
    ttt_transcript_name(out, TTT_TEXT_PLAYER_O, ttt_take_line(&in));
}

/* A title may stand above the header. One inside an SGF game is only quoted. */
static bool find_header(scanner *in, int *width, int *height) {
    for (scanner from = *in; peek(&from) != END_OF_TEXT && !ttt_sgf_at_game(from); advance(&from)) {
        scanner at = from;
        if (ttt_scan_word(&at, "Piskvorky") && ttt_scan_number(&at, width) &&
            ttt_scan_word(&at, "x") && ttt_scan_number(&at, height)) {
            *in = at;
            return true;
        }
    }
    return false;
}

/* The league is the last line, as in "2,Renju". Its number is 0 for a draw, and else a side. */
static bool read_league(scanner line, transcript *out, bool *drawn) {
    int side = 0;
    if (!ttt_scan_number(&line, &side) || !accept(&line, ',') || letter_index(peek(&line)) < 0)
        return false;
    char name[32] = "";
    for (size_t i = 0; i < sizeof name - 1 && peek(&line) > ' '; i++)
        name[i] = (char)advance(&line);
    ttt_transcript_rule(out, name, line.line);
    *drawn = side == 0;
    return true;
}

bool ttt_read_psq(scanner in, transcript *out) {
    int width = 0;
    int height = 0;
    if (find_header(&in, &width, &height))
        ttt_transcript_size(out, height, width, in.line);
    else if (ttt_scan_word(&in, "Piskvorky"))
        ttt_transcript_fail(out, in.line, "the PSQ header has no size such as 15x15");
    else
        return false;
    ttt_take_line(&in);
    scanner last[LAST_LINES] = {in, in, in, in}; /* in a ring */
    int count = 0;
    for (scanner ahead = in; peek(&ahead) != END_OF_TEXT && !ttt_scan_bytes(&ahead, "```"); count++)
        last[count % LAST_LINES] = ttt_take_line(&ahead);
    bool drawn = false;
    const bool has_league = count > 0 && read_league(last[(count - 1) % LAST_LINES], out, &drawn);
    ttt_transcript_begin(out);
    read_moves(&in, 1, out);
    if (has_league && count >= LAST_LINES && in.at == last[count % LAST_LINES].at) {
        read_names(in, out);
        if (drawn && !out->broken)
            ttt_transcript_text(out, out->node, TTT_TEXT_RESULT, "0");
    }
    return true;
}

bool ttt_read_rec(scanner in, transcript *out) {
    const scanner names = in;
    int numbers[3];
    for (int i = 0; i < 2; i++)
        if (ttt_scan_numbers(ttt_take_line(&in), ',', numbers) >= 2)
            return false;
    scanner ahead = in;
    if (ttt_scan_numbers(ttt_take_line(&ahead), ',', numbers) != 3)
        return false;
    out->rules.rows = out->rules.columns = REC_SIDE;
    ttt_transcript_begin(out);
    read_names(names, out);
    read_moves(&in, 0, out);
    return true;
}
