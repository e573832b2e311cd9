#include "formats/transcript.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

ttt_problem *ttt_transcript_failure(transcript *out, ttt_status status) {
    if (!is_sound(out))
        return NULL;
    out->status = status;
    return out->problem;
}

void ttt_transcript_size(transcript *out, int rows, int columns, int line) {
    if (abs(rows) == HUGE_NUMBER || abs(columns) == HUGE_NUMBER)
        ttt_transcript_fail(out, line, "each side of the board must be 1 to %d", TTT_MAX_SIDE);
    else if (!ttt_rules_valid((ttt_rules){rows, columns, 1}))
        ttt_transcript_fail(out, line, "the board is %dx%d, but each side must be 1 to %d", rows,
                            columns, TTT_MAX_SIDE);
    else
        out->rules = (ttt_rules){rows, columns, out->rules.k};
    out->is_sized = true;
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
    if (ttt_variant_find(name) > 0) {
        out->variant = ttt_variant_find(name);
        return;
    }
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

static void set_up(transcript *out) {
    char cells[TTT_MAX_CELLS];
    ttt_board board = ttt_board_in(cells, out->rules, out->rule);
    board.variant = out->variant;
    int x_lead = 0;
    for (int row = 0; row < TTT_MAX_SIDE; row++)
        for (int column = 0; column < TTT_MAX_SIDE; column++) {
            const char mark = out->setup[row][column];
            x_lead += (mark == TTT_X) - (mark == TTT_O);
            if (mark && ttt_board_set(&board, row, column, mark) != TTT_OK)
                ttt_transcript_fail(out, out->setup_line, "a setup stone is off the %dx%d board",
                                    out->rules.rows, out->rules.columns);
        }
    if (out->first_mover == TTT_EMPTY)
        out->first_mover = x_lead > 0 ? TTT_O : TTT_X;
    board.last_move = out->before_first;
    ttt_game start;
    const char *fault = ttt_game_start(&start, &board, out->first_mover);
    if (ttt_game_has_line(&start, TTT_X) && ttt_game_has_line(&start, TTT_O))
        ttt_transcript_fail(out, out->setup_line, "the setup gives both sides a winning line");
    if (fault)
        ttt_transcript_fail(out, out->setup_line, "the setup is impossible: %s", fault);
    if (is_sound(out) && (out->status = ttt_game_copy(&out->game, &start)) == TTT_OK)
        out->status = ttt_tree_new(&out->tree, out->game);
}

/* What does not fit is the caller's fault if the caller chose the variant, the K or the rule. */
static ttt_status settle_rules(transcript *out) {
    const int *options = out->options;
    ttt_rules *rules = &out->rules;
    const int own_variant = out->variant;
    out->variant = options[TTT_READ_VARIANT] != UNSET ? options[TTT_READ_VARIANT] : own_variant;
    if (own_variant > 0 && out->variant != own_variant) {
        ttt_complain(out->problem, 0, "it is a game of %s", ttt_variant_name(own_variant));
        return TTT_BAD_ARGUMENT;
    }
    if (out->variant > 0 && !out->is_sized)
        rules->rows = rules->columns = 0;
    else if (out->variant == 0 && rules->k == 0)
        rules->k = ttt_gomoku_k(rules->rows, rules->columns);
    const int own_k = rules->k;
    const ttt_rule own_rule = out->rule;
    rules->k = options[TTT_READ_K] != UNSET ? options[TTT_READ_K] : own_k;
    out->rule = options[TTT_READ_RULE] != UNSET ? (ttt_rule)options[TTT_READ_RULE] : own_rule;
    const bool is_changed =
        rules->k != own_k || out->rule != own_rule || out->variant != own_variant;
    out->drops |= is_changed;
    /* A K of 0 would be taken for the usual one. */
    if ((options[TTT_READ_K] != 0 ? ttt_variant_shape(out->variant, rules, out->rule, out->problem)
                                  : ttt_check_rules(*rules, out->rule, out->problem)) == TTT_OK)
        return TTT_OK;
    if (is_changed)
        return TTT_BAD_ARGUMENT;
    out->problem->line = out->k_line;
    return TTT_BAD_FORMAT;
}

void ttt_transcript_begin(transcript *out) {
    const int index = out->options[TTT_READ_GAME];
    if (index < 0 || index >= out->games)
        ttt_complain(ttt_transcript_failure(out, TTT_BAD_ARGUMENT), 0,
                     "there is no game %ld; it holds %d", index + 1L, out->games);
    if (is_sound(out))
        out->status = settle_rules(out);
    if (is_sound(out))
        set_up(out);
}

void ttt_transcript_refuse(transcript *out, ttt_cell cell, const char *reason, int line) {
    if (out->broken || !is_sound(out))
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

void ttt_transcript_move(transcript *out, ttt_mark side, ttt_cell cell, int line) {
    if (out->broken || !is_sound(out))
        return;
    const ttt_status status = ttt_game_check(out->game, cell);
    ttt_problem why;
    if (status == TTT_GAME_OVER)
        ttt_transcript_refuse(out, cell, "comes after the end of the game", line);
    else if (ttt_is_pass(cell) && out->options[TTT_READ_PASSES] != 1)
        ttt_transcript_refuse(out, NO_MOVE, "is a pass", line);
    else if (ttt_is_pass(cell) && status != TTT_OK)
        ttt_transcript_refuse(out, NO_MOVE, "is a pass, which only renju allows", line);
    else if (status == TTT_OUT_OF_BOUNDS)
        ttt_transcript_refuse(out, cell, "is off the board", line);
    else if (side != TTT_EMPTY && side != ttt_game_turn(out->game))
        ttt_transcript_refuse(out, cell, "is out of turn", line);
    else if (status == TTT_OCCUPIED)
        ttt_transcript_refuse(out, cell, "is on an occupied cell", line);
    else if (status != TTT_OK && out->game->kind.refuses(out->game, cell, &why))
        ttt_transcript_refuse(out, cell, why.text, line);
    if (out->broken)
        return;
    ttt_game_play(out->game, cell);
    out->status = ttt_tree_append(out->tree, out->node, cell, &out->node);
    out->main_end = out->in_variation ? out->main_end : out->node;
}

void ttt_transcript_text(transcript *out, ttt_node node, ttt_text kind, const char *text) {
    if (is_sound(out))
        out->status = ttt_tree_set_text(out->tree, node, kind, text);
}

void ttt_transcript_name(transcript *out, ttt_text kind, scanner words) {
    char text[128];
    skip_blanks(&words);
    while (words.end > words.at && (words.end[-1] == ' ' || words.end[-1] == '\t'))
        words.end--;
    ttt_printable(text, sizeof text, words.at, (size_t)(words.end - words.at));
    ttt_transcript_text(out, TTT_ROOT, kind, text);
}
