#include "formats/sgf_header.h"

#include <string.h>

static void put_in_order(int *low, int *high) {
    const int first = *low;
    if (first > *high) {
        *low = *high;
        *high = first;
    }
}

static ttt_status read_setup(const sgf_cursor *at, transcript *out) {
    scanner value = at->value;
    if (ttt_sgf_is_done(&value))
        return TTT_OK;
    ttt_cell from = {0, 0};
    const bool has_point = ttt_sgf_point(&value, &from);
    ttt_cell to = from;
    if (!has_point || (accept(&value, ':') && !ttt_sgf_point(&value, &to)) ||
        !ttt_sgf_is_done(&value))
        return ttt_sgf_bad_value(at, "a point such as hh or a rectangle such as aa:cc");
    put_in_order(&from.row, &to.row);
    put_in_order(&from.column, &to.column);
    if (to.row >= TTT_MAX_SIDE || to.column >= TTT_MAX_SIDE)
        return ttt_sgf_bad_value(at, "on the board");
    const uint32_t columns = (2U << to.column) - (1U << from.column);
    for (int row = from.row; row <= to.row; row++) {
        out->setup_x.rows[row] &= ~columns;
        out->setup_o.rows[row] &= ~columns;
        if (at->name[1] != 'E')
            (at->name[1] == 'B' ? &out->setup_x : &out->setup_o)->rows[row] |= columns;
    }
    out->setup_line = value.line;
    return TTT_OK;
}

static ttt_status read_turn(const sgf_cursor *at, transcript *out) {
    scanner value = at->value;
    ttt_skip_space(&value);
    const bool black = ttt_scan_word(&value, "B") || accept(&value, '1');
    if (!black && !ttt_scan_word(&value, "W") && !accept(&value, '2'))
        return ttt_sgf_bad_value(at, "B or W");
    out->first_mover = black ? TTT_X : TTT_O;
    return TTT_OK;
}

static ttt_status read_size(const sgf_cursor *at, transcript *out) {
    scanner value = at->value;
    int columns = 0;
    const bool has_number = ttt_scan_number(&value, &columns);
    int rows = columns;
    if (!has_number || (accept(&value, ':') && !ttt_scan_number(&value, &rows)) ||
        !ttt_sgf_is_done(&value) || ttt_transcript_size(out, rows, columns, value.line) != TTT_OK)
        return ttt_sgf_bad_value(at, "a size such as 15 or 6:4, with each side 1 to 26");
    return TTT_OK;
}

static ttt_status read_k(const sgf_cursor *at, transcript *out) {
    scanner value = at->value;
    if (!ttt_scan_number(&value, &out->rules.k) || !ttt_sgf_is_done(&value) || out->rules.k < 1 ||
        out->rules.k > TTT_MAX_SIDE)
        return ttt_sgf_bad_value(at, "a number in a row, 1 to 26");
    out->k_line = value.line;
    return TTT_OK;
}

/* Five-in-a-row programs write GM[5], and Go's GM[1], too; but none gives a komi. */
static void judge_game(int game, bool has_komi, transcript *out) {
    if (game <= 1 && has_komi)
        ttt_transcript_drop(out, 1,
                            "this looks like a game of Go; its moves are judged as five in a row");
    else if (game == 1 || game == 5)
        out->label = game == 1 ? "1" : "5";
    else if (game != 4 && game != UNSET)
        ttt_transcript_drop(out, 1,
                            "GM names another game than gomoku, which is GM[4]; its moves are "
                            "judged as five in a row");
}

ttt_status ttt_sgf_read_header(sgf_cursor at, transcript *out) {
    char rule[64] = "";
    int game = UNSET;
    bool has_komi = false;
    bool has_moved = false;
    ttt_status status = TTT_OK;
    /* The main line takes the first subtree at every fork, so it is what comes before any ')'. */
    for (sgf_token token = SGF_OPEN;
         status == TTT_OK && (token = ttt_sgf_next(&at)) != SGF_CLOSE;) {
        if (token != SGF_VALUE)
            continue;
        if (ttt_sgf_is(&at, SGF_MOVES) && !has_moved && out->first_mover == TTT_EMPTY)
            out->first_mover = strchr(at.name, 'W') ? TTT_O : TTT_X;
        has_moved |= ttt_sgf_is(&at, SGF_MOVES);
        has_komi |= ttt_sgf_is(&at, " KM ") && sgf_in_root(&at) &&
                    strcspn(at.value.at, "123456789]") < (size_t)(at.value.end - at.value.at);
        if (ttt_sgf_is(&at, SGF_SETUP) && !has_moved)
            status = read_setup(&at, out);
        else if (ttt_sgf_is(&at, " PL ") && !has_moved)
            status = read_turn(&at, out);
        else if (ttt_sgf_is(&at, " SZ "))
            status = read_size(&at, out);
        else if (ttt_sgf_is(&at, " KR "))
            status = read_k(&at, out);
        else if (ttt_sgf_is(&at, " GM ") && !ttt_sgf_is_done(&at.value))
            game = ttt_scan_number(&at.value, &game) && game > 0 ? game : HUGE_NUMBER;
        else if (ttt_sgf_is(&at, " RU ")) {
            out->drops |= out->rule_words.at != NULL;
            out->rule_words = at.value;
        }
    }
    if (out->rule_words.at)
        ttt_sgf_text(out->rule_words, false, rule, sizeof rule);
    judge_game(game, has_komi, out);
    ttt_transcript_rule(out, rule, 0);
    return status;
}
