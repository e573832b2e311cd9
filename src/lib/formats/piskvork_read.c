/*
 * Piskvork's two formats, which have a line of "x,y,milliseconds" for each move. PSQ has the size
 * above them, counts from 1, and in a tournament ends with the players and the league. Gomotur's
 * .rec has two names above them, and counts from 0 on 20x20.
 */
#include "formats/sgf_syntax.h"
#include "rules/tree.h"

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
static ttt_status read_moves(scanner *in, int origin, transcript *out) {
    ttt_status status = TTT_OK;
    int numbers[3];
    for (scanner ahead = *in;
         status == TTT_OK && ttt_scan_numbers(ttt_take_line(&ahead), ',', numbers) >= 2;
         *in = ahead)
        status = ttt_transcript_move(
            out, TTT_EMPTY, (ttt_cell){numbers[1] - origin, numbers[0] - origin}, in->line);
    if (status == TTT_OK && is_cut_move(*in))
        return ttt_complain(out->problem, in->line,
                            "the record is cut short in the middle of a move");
    for (scanner rest = *in; peek(&rest) != END_OF_TEXT;)
        if (looks_like_move(ttt_take_line(&rest)))
            ttt_transcript_refuse(out, NO_MOVE, "is not whole numbers such as 10,10,250", in->line);
    return status;
}

static ttt_status read_names(scanner *in, transcript *out) {
    const ttt_status status = ttt_transcript_words(out, TTT_TEXT_PLAYER_X, ttt_take_line(in));
    return status == TTT_OK ? ttt_transcript_words(out, TTT_TEXT_PLAYER_O, ttt_take_line(in))
                            : status;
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

static bool is_psq(scanner in) {
    int side = 0;
    return find_header(&in, &side, &side) || ttt_scan_word(&in, "Piskvorky");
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
    if (!find_header(&in, &width, &height))
        return ttt_complain(out->problem, in.line, "the PSQ header has no size such as 15x15");
    ttt_status status = ttt_transcript_size(out, height, width, in.line);
    ttt_take_line(&in);
    scanner last[LAST_LINES] = {in, in, in, in}; /* in a ring */
    int count = 0;
    for (scanner ahead = in; peek(&ahead) != END_OF_TEXT && !ttt_begins_with(&ahead, "```");
         count++)
        last[count % LAST_LINES] = ttt_take_line(&ahead);
    bool drawn = false;
    const bool has_league = count > 0 && read_league(last[(count - 1) % LAST_LINES], out, &drawn);
    if (status == TTT_OK)
        status = ttt_transcript_begin(out);
    if (status == TTT_OK)
        status = read_moves(&in, 1, out);
    if (status != TTT_OK || !has_league || count < LAST_LINES ||
        in.at != last[count % LAST_LINES].at)
        return status;
    status = read_names(&in, out);
    if (status == TTT_OK && drawn && !out->broken)
        status = ttt_tree_set_claim(out->tree, out->node, (ttt_claim){TTT_EMPTY, TTT_BY_PLAY});
    return status;
}

const record_format ttt_psq = {is_psq, read_psq};

static bool is_rec(scanner in) {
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
        status = read_names(&in, out);
    return status == TTT_OK ? read_moves(&in, 0, out) : status;
}

const record_format ttt_rec = {is_rec, read_rec};
