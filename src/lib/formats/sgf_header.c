/* What an SGF game says before its first move: the board, the rule and the start position. */
#include "formats/sgf.h"

#include <string.h>

/* Each of these four returns NULL, or else what its value should have been. */
static const char *read_setup(scanner value, char colour, transcript *out) {
    if (at_end(&value))
        return NULL;
    ttt_cell from = {0, 0};
    const bool has_point = ttt_sgf_point(&value, &from);
    ttt_cell to = from;
    if (!has_point || (accept(&value, ':') && !ttt_sgf_point(&value, &to)) || !at_end(&value))
        return "a point such as hh or a rectangle such as aa:cc";
    const int top = from.row < to.row ? from.row : to.row;
    const int left = from.column < to.column ? from.column : to.column;
    const int bottom = from.row + to.row - top;
    const int right = from.column + to.column - left;
    if (bottom >= TTT_MAX_SIDE || right >= TTT_MAX_SIDE)
        return "on the board";
    const int mark = colour == 'B' ? TTT_X : colour == 'W' ? TTT_O : 0;
    for (int row = top; row <= bottom; row++)
        memset(&out->setup[row][left], mark, (size_t)(right - left) + 1);
    out->setup_line = value.line;
    return NULL;
}

static const char *read_turn(scanner value, transcript *out) {
    skip_space(&value);
    const bool black = ttt_scan_word(&value, "B") || accept(&value, '1');
    out->first_mover = black ? TTT_X : TTT_O;
    return black || ttt_scan_word(&value, "W") || accept(&value, '2') ? NULL : "B or W";
}

static const char *read_size(scanner value, transcript *out) {
    ttt_rules *rules = &out->rules;
    out->is_sized = true;
    const bool has_number = ttt_scan_number(&value, &rules->columns);
    rules->rows = rules->columns;
    if (!has_number || (accept(&value, ':') && !ttt_scan_number(&value, &rules->rows)) ||
        !at_end(&value) || !ttt_rules_valid((ttt_rules){rules->rows, rules->columns, 1}))
        return "a size such as 15 or 6:4, with each side 1 to 26";
    return NULL;
}

static const char *read_k(scanner value, transcript *out) {
    if (!ttt_scan_number(&value, &out->rules.k) || !at_end(&value) || out->rules.k < 1 ||
        out->rules.k > TTT_MAX_SIDE)
        return "a number in a row, 1 to 26";
    out->k_line = value.line;
    return NULL;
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

void ttt_sgf_read_header(sgf_cursor at, transcript *out) {
    char rule[64] = "";
    int game = UNSET;
    bool has_komi = false;
    bool has_moved = false;
    const char *expected = NULL;
    /* The main line takes the first subtree at every fork, so it is what comes before any ')'. */
    for (sgf_token token = SGF_OPEN; !expected && (token = ttt_sgf_next(&at)) != SGF_CLOSE;) {
        if (token != SGF_VALUE)
            continue;
        if (ttt_sgf_is(&at, SGF_MOVES) && !has_moved && out->first_mover == TTT_EMPTY)
            out->first_mover = strchr(at.name, 'W') ? TTT_O : TTT_X;
        has_moved |= ttt_sgf_is(&at, SGF_MOVES);
        has_komi |= ttt_sgf_is(&at, " KM ") && sgf_in_root(&at) &&
                    strcspn(at.value.at, "123456789]") < (size_t)(at.value.end - at.value.at);
        if (ttt_sgf_is(&at, SGF_SETUP) && !has_moved)
            expected = read_setup(at.value, at.name[1], out);
        else if (ttt_sgf_is(&at, " PL ") && !has_moved)
            expected = read_turn(at.value, out);
        else if (ttt_sgf_is(&at, " SZ "))
            expected = read_size(at.value, out);
        else if (ttt_sgf_is(&at, " LAST ") && !has_moved)
            ttt_sgf_point(&at.value, &out->before_first);
        else if (ttt_sgf_is(&at, " KR "))
            expected = read_k(at.value, out);
        else if (ttt_sgf_is(&at, " GM ") && !at_end(&at.value))
            game = ttt_scan_number(&at.value, &game) && game > 0 ? game : HUGE_NUMBER;
        else if (ttt_sgf_is(&at, " RU ")) {
            out->drops |= out->rule_words.at != NULL;
            out->rule_words = at.value;
        }
    }
    if (expected)
        ttt_sgf_bad_value(&at, expected, out);
    if (out->rule_words.at)
        ttt_sgf_text(out->rule_words, false, rule, sizeof rule);
    judge_game(game, has_komi, out);
    ttt_transcript_rule(out, rule, 0);
}
