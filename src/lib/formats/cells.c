/* Cell names, typed moves, why a move is refused, and opening lines. */
#include <ttt/notation.h>

#include "formats/text.h"
#include "rules/game.h"

#include <stdio.h>
#include <string.h>

ttt_name ttt_cell_name(ttt_cell cell) {
    ttt_name name = {"?"};
    if (on_board((ttt_rules){TTT_MAX_SIDE, TTT_MAX_SIDE, 1}, cell))
        snprintf(name.text, sizeof name.text, "%c%u", 'a' + cell.column,
                 (unsigned)(cell.row + 1) % 100);
    return name;
}

static bool scan_name(scanner *in, ttt_cell *out) {
    const int column = letter_index(advance(in));
    int number = 0;
    if (column < 0 || !ttt_scan_number(in, &number))
        return false;
    *out = (ttt_cell){number - 1, column};
    return true;
}

/* Two numbers, with blanks or a comma between them. */
static bool scan_pair(scanner *in, int *first, int *second) {
    if (!ttt_scan_number(in, first))
        return false;
    const bool spaced = in->at[-1] == ' ' || in->at[-1] == '\t';
    return (accept(in, ',') || spaced) && ttt_scan_number(in, second);
}

ttt_status ttt_cell_parse(const char *text, ttt_cell *out) {
    scanner in = scanner_on(text, strlen(text));
    ttt_cell cell = {0, 0};
    ttt_skip_space(&in);
    if (letter_index(peek(&in)) >= 0) {
        if (!scan_name(&in, &cell))
            return TTT_BAD_FORMAT;
    } else if (scan_pair(&in, &cell.row, &cell.column)) {
        cell = (ttt_cell){cell.row - 1, cell.column - 1};
    } else {
        return TTT_BAD_FORMAT;
    }
    ttt_skip_space(&in);
    if (peek(&in) != END_OF_TEXT)
        return TTT_BAD_FORMAT;
    *out = cell;
    return TTT_OK;
}

/* Whether the text is only a column: its letter, or its number from 1. */
static bool read_column(const char *text, int *column) {
    scanner in = scanner_on(text, strlen(text));
    ttt_skip_space(&in);
    int number = letter_index(peek(&in)) + 1;
    if (number > 0)
        advance(&in);
    else if (!ttt_scan_number(&in, &number))
        return false;
    *column = number - 1;
    ttt_skip_space(&in);
    return peek(&in) == END_OF_TEXT;
}

ttt_status ttt_move_parse(const ttt_game *game, const char *text, ttt_cell *out) {
    ttt_cell cell = {0, 0};
    const bool has_row = ttt_cell_parse(text, &cell) == TTT_OK;
    if ((!has_row && !read_column(text, &cell.column)) ||
        !game->kind.read_move(game, has_row, &cell))
        return TTT_BAD_FORMAT;
    *out = cell;
    return TTT_OK;
}

/* A foul is allowed to a side that has nothing else. */
static bool must_foul(const ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    return ttt_game_legal_moves(game, cells) > 0 && ttt_game_foul(game, cells[0]) != TTT_NO_FOUL;
}

bool ttt_game_is_legal(const ttt_game *game, ttt_cell cell, const char *name, ttt_problem *why) {
    const ttt_rules rules = ttt_game_rules(game);
    const ttt_status status = ttt_game_check(game, cell);
    const ttt_foul foul = ttt_game_foul(game, cell);
    if (status == TTT_OK && (foul == TTT_NO_FOUL || must_foul(game))) {
        if (why)
            *why = (ttt_problem){0};
        return true;
    }
    name = name ? name : "That cell";
    if (status == TTT_GAME_OVER)
        ttt_complain(why, 0, "The game is over.");
    else if (status == TTT_OUT_OF_BOUNDS)
        ttt_complain(why, 0,
                     "That is off the board: rows are 1 to %d, and columns 1 to %d (a to %c).",
                     rules.rows, rules.columns, 'a' + rules.columns - 1);
    else if (status != TTT_OK)
        ttt_complain(why, 0, "%s %s.", name, game->kind.refusal(game, cell));
    else
        ttt_complain(why, 0, "%s is forbidden to X: it makes %s.", name, ttt_foul_name(foul));
    return false;
}

ttt_status ttt_moves_parse(const char *text, ttt_cell cells[TTT_MAX_CELLS], int *count,
                           ttt_problem *problem) {
    scanner in = scanner_on(text, strlen(text));
    *count = 0;
    for (ttt_cell cell; ttt_scan_listed_move(&in, &cell); cells[(*count)++] = cell)
        if (*count == TTT_MAX_CELLS)
            return ttt_complain(problem, 0, "no game has over %d moves", TTT_MAX_CELLS);
    return ttt_end_of_list(&in, problem);
}

static bool scan_opening_move(scanner *in, ttt_rules rules, ttt_cell *out) {
    if (letter_index(peek(in)) >= 0)
        return scan_name(in, out);
    int x = 0;
    int y = 0;
    if (!scan_pair(in, &x, &y))
        return false;
    *out = (ttt_cell){rules.rows / 2 + y, rules.columns / 2 + x};
    return true;
}

ttt_status ttt_opening_play(ttt_game *game, const char *line, ttt_problem *problem) {
    scanner in = scanner_on(line, strlen(line));
    ttt_skip_space(&in);
    for (int number = 1; peek(&in) != END_OF_TEXT; number++) {
        ttt_cell cell;
        if (!scan_opening_move(&in, ttt_game_rules(game), &cell))
            return ttt_complain(problem, 0,
                                "move %d is neither an offset such as -7,4 nor a cell such as d3",
                                number);
        const ttt_status status = ttt_game_play(game, cell);
        if (status != TTT_OK)
            return ttt_complain(problem, 0, "move %d: %s", number, ttt_status_message(status));
        accept(&in, ',');
        ttt_skip_space(&in);
    }
    return TTT_OK;
}
