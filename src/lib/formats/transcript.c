#include "formats/transcript.h"

#include <ttt/notation.h>

#include "rules/lines.h"
#include "rules/tree.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void ttt_transcript_warn(transcript *out, int line, const char *format, ...) {
    if (out->warning.text[0])
        return;
    char text[sizeof out->warning.text];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    ttt_complain(&out->warning, line, "%s", text);
}

ttt_status ttt_transcript_size(transcript *out, int rows, int columns, int line) {
    if (abs(rows) == HUGE_NUMBER || abs(columns) == HUGE_NUMBER)
        return ttt_complain(out->problem, line, "each side of the board must be 1 to %d",
                            TTT_MAX_SIDE);
    if (!ttt_rules_valid((ttt_rules){rows, columns, 1}))
        return ttt_complain(out->problem, line, "the board is %dx%d, but each side must be 1 to %d",
                            rows, columns, TTT_MAX_SIDE);
    out->rules.rows = rows;
    out->rules.columns = columns;
    return TTT_OK;
}

void ttt_transcript_rule(transcript *out, const char *name, int line) {
    /* How names begin in real files. The renju ones are its ways to open a game. */
    static const struct {
        const char *start;
        ttt_rule rule;
    } NAMES[] = {{"free", TTT_FREESTYLE}, {"fastgame", TTT_FREESTYLE}, {"standard", TTT_EXACT},
                 {"caro", TTT_CARO},      {"renju", TTT_RENJU},        {"rif", TTT_RENJU},
                 {"sakata", TTT_RENJU},   {"yamaguchi", TTT_RENJU},    {"tara", TTT_RENJU},
                 {"jonsson", TTT_RENJU},  {"soos", TTT_RENJU}};
    scanner in = scanner_on(name, strlen(name));
    int number = 0;
    if (!name[0] || strcasecmp(name, "gomoku") == 0 || ttt_rule_parse(name, &out->rule) ||
        (ttt_scan_number(&in, &number) && peek(&in) == END_OF_TEXT &&
         ttt_rule_numbered(number, &out->rule)))
        return;
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (strncasecmp(name, NAMES[i].start, strlen(NAMES[i].start)) == 0) {
            out->rule = NAMES[i].rule;
            return;
        }
    if (out->options[TTT_READ_RULE] == UNSET)
        ttt_transcript_warn(out, line,
                            "the rule '%.40s' is not known, so it is judged as freestyle", name);
}

/* Puts `points` on the board and returns their number, or -1 if one is off it. */
static int place(ttt_board *board, const point_set *points, ttt_mark side) {
    int count = 0;
    for (int row = 0; row < TTT_MAX_SIDE; row++)
        for (int column = 0; points->rows[row] >> column; column++) {
            if (!(points->rows[row] >> column & 1U))
                continue;
            if (ttt_board_set(board, row, column, (char)side) != TTT_OK)
                return -1;
            count++;
        }
    return count;
}

static bool has_line(const ttt_board *board, const point_set *points, ttt_mark side) {
    for (int row = 0; row < TTT_MAX_SIDE; row++)
        for (int column = 0; points->rows[row] >> column; column++)
            if (points->rows[row] >> column & 1U &&
                ttt_board_makes_line(board, row, column, (char)side))
                return true;
    return false;
}

static ttt_status set_up(transcript *out, ttt_board *board) {
    const int x_stones = place(board, &out->setup_x, TTT_X);
    const int o_stones = place(board, &out->setup_o, TTT_O);
    if (x_stones < 0 || o_stones < 0)
        return ttt_complain(out->problem, out->setup_line, "a setup stone is off the %dx%d board",
                            out->rules.rows, out->rules.columns);
    if (has_line(board, &out->setup_x, TTT_X) && has_line(board, &out->setup_o, TTT_O))
        return ttt_complain(out->problem, out->setup_line,
                            "the setup gives both sides a winning line");
    const ttt_mark by_count = x_stones > o_stones ? TTT_O : TTT_X;
    return ttt_game_new_from(&out->game, board,
                             out->first_mover != TTT_EMPTY ? out->first_mover : by_count);
}

/* A K or rule that does not fit is the caller's fault if the caller chose either. */
static ttt_status settle_rules(transcript *out) {
    const int *options = out->options;
    ttt_rules *rules = &out->rules;
    const ttt_rule own_rule = out->rule;
    const int own_k = rules->k != 0 ? rules->k : ttt_gomoku_k(rules->rows, rules->columns);
    rules->k = options[TTT_READ_K] != UNSET ? options[TTT_READ_K] : own_k;
    out->rule = options[TTT_READ_RULE] != UNSET ? (ttt_rule)options[TTT_READ_RULE] : own_rule;
    out->drops |= rules->k != own_k || out->rule != own_rule;
    if (ttt_check_rules(*rules, out->rule, out->problem) == TTT_OK)
        return TTT_OK;
    if (rules->k != own_k || out->rule != own_rule)
        return TTT_BAD_ARGUMENT;
    out->problem->line = out->k_line;
    return TTT_BAD_FORMAT;
}

ttt_status ttt_transcript_begin(transcript *out) {
    const int index = out->options[TTT_READ_GAME];
    if (index < 0 || index >= out->games) {
        ttt_complain(out->problem, 0, "there is no game %ld; it holds %d", index + 1L, out->games);
        return TTT_BAD_ARGUMENT;
    }
    ttt_board *board = NULL;
    ttt_status status = settle_rules(out);
    if (status == TTT_OK)
        status = ttt_board_new_mnk(&board, out->rules.rows, out->rules.columns, out->rules.k);
    if (status == TTT_OK)
        status = ttt_board_set_rule(board, out->rule);
    if (status == TTT_OK)
        status = set_up(out, board);
    ttt_board_free(board);
    return status == TTT_OK ? ttt_tree_new(&out->tree, out->game) : status;
}

void ttt_transcript_refuse(transcript *out, ttt_cell cell, const char *reason, int line) {
    if (out->broken)
        return;
    if (out->options[TTT_READ_FROM_BOTTOM] > 0)
        cell.row = out->rules.rows - 1 - cell.row;
    char name[8] = "";
    if (ttt_cell_name(cell).text[0] != '?')
        snprintf(name, sizeof name, " (%s)", ttt_cell_name(cell).text);
    if (!out->warning_is_final)
        ttt_complain(&out->warning, line, "%smove %d%s %s; the moves before it are loaded",
                     out->in_variation ? "in a variation, " : "", ttt_game_ply(out->game) + 1, name,
                     reason);
    out->broken = out->drops = out->warning_is_final = true;
}

ttt_status ttt_transcript_move(transcript *out, ttt_mark side, ttt_cell cell, int line) {
    const ttt_status status = ttt_game_check(out->game, cell);
    if (status == TTT_GAME_OVER)
        ttt_transcript_refuse(out, cell, "comes after the end of the game", line);
    else if (status == TTT_OUT_OF_BOUNDS)
        ttt_transcript_refuse(out, cell, "is off the board", line);
    else if (side != TTT_EMPTY && side != ttt_game_turn(out->game))
        ttt_transcript_refuse(out, cell, "is out of turn", line);
    else if (status == TTT_OCCUPIED)
        ttt_transcript_refuse(out, cell, "is on an occupied cell", line);
    if (out->broken)
        return TTT_OK;
    ttt_game_play(out->game, cell);
    const ttt_status added = ttt_tree_append(out->tree, out->node, cell, &out->node);
    out->main_end = out->in_variation ? out->main_end : out->node;
    return added;
}

ttt_status ttt_transcript_words(transcript *out, ttt_text kind, scanner words) {
    char text[128];
    ttt_skip_blanks(&words);
    while (words.end > words.at && (words.end[-1] == ' ' || words.end[-1] == '\t'))
        words.end--;
    ttt_printable(text, sizeof text, words.at, (size_t)(words.end - words.at));
    return ttt_tree_set_text(out->tree, kind == TTT_TEXT_RESULT ? out->node : TTT_ROOT, kind, text);
}
