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

/*
 * A cell's name, or two numbers with blanks or a comma between them: a row and a column from 1,
 * or if there is a `centre`, the steps across and down from that.
 */
static bool scan_cell(scanner *in, const ttt_cell *centre, ttt_cell *out) {
    const int column = letter_index(peek(in));
    int first = 0;
    int second = 0;
    if (column >= 0)
        advance(in);
    if (!ttt_scan_number(in, &first))
        return false;
    const bool spaced = in->at[-1] == ' ' || in->at[-1] == '\t';
    if (column >= 0)
        *out = (ttt_cell){first - 1, column};
    else if (!(accept(in, ',') || spaced) || !ttt_scan_number(in, &second))
        return false;
    else if (centre)
        *out = (ttt_cell){centre->row + second, centre->column + first};
    else
        *out = (ttt_cell){first - 1, second - 1};
    return true;
}

ttt_status ttt_cell_parse(const char *text, ttt_cell *out) {
    scanner in = scanner_on(text, strlen(text));
    ttt_cell cell;
    if (at_end(&in) || !scan_cell(&in, NULL, &cell) || !at_end(&in))
        return TTT_BAD_FORMAT;
    *out = cell;
    return TTT_OK;
}

/* A column's letter, or its number from 1, which is one digit if it `runs_on` into the next. */
static bool scan_column(scanner *in, bool runs_on, int *column) {
    int number = letter_index(skip_space(in)) + 1;
    if (number > 0)
        advance(in);
    else if (runs_on && is_digit(peek(in)))
        number = advance(in) - '0';
    else if (!is_digit(peek(in)) || !ttt_scan_number(in, &number))
        return false;
    *column = number - 1;
    return true;
}

ttt_status ttt_move_parse(const ttt_game *game, const char *text, ttt_cell *out) {
    scanner in = scanner_on(text, strlen(text));
    int column = 0;
    const bool passes = !at_end(&in) && ttt_scan_word(&in, "pass");
    if (!(passes || (ttt_game_marks_fall(game) && scan_column(&in, false, &column))) ||
        !at_end(&in))
        return ttt_cell_parse(text, out);
    *out = passes ? ttt_pass() : ttt_game_landing(game, column);
    return TTT_OK;
}

bool ttt_scan_move(scanner *in, const ttt_game *game, bool from_bottom, ttt_cell *out) {
    const bool takes_columns = ttt_game_marks_fall(game);
    ttt_skip_numbering(in, !takes_columns);
    *out = ttt_pass();
    if (ttt_scan_word(in, "pass"))
        return true;
    if (letter_index(peek(in)) >= 0 && ttt_scan_listed_move(in, out)) {
        out->row = from_bottom ? game->rules.rows - 1 - out->row : out->row;
        return true;
    }
    int column = 0;
    if (!takes_columns || !scan_column(in, game->rules.columns <= 9, &column))
        return false;
    *out = ttt_game_landing(game, column);
    return true;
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
    ttt_problem reason;
    name = name ? name : "That cell";
    if (status == TTT_GAME_OVER)
        ttt_complain(why, 0, "The game is over.");
    else if (ttt_is_pass(cell))
        ttt_complain(why, 0, "Only renju lets a player pass.");
    else if (status == TTT_OUT_OF_BOUNDS)
        ttt_complain(why, 0,
                     "That is off the board: rows are 1 to %d, and columns 1 to %d (a to %c).",
                     rules.rows, rules.columns, 'a' + rules.columns - 1);
    else if (game->kind.refuses(game, cell, &reason))
        ttt_complain(why, 0, "%s %s.", name, reason.text);
    else
        ttt_complain(why, 0, "%s is forbidden to X: it makes %s.", name, ttt_foul_name(foul));
    return false;
}

ttt_status ttt_moves_parse_in(const ttt_game *game, bool from_bottom, const char *text,
                              ttt_cell cells[TTT_MAX_CELLS], int *count, ttt_problem *problem) {
    scanner in = scanner_on(text, strlen(text));
    ttt_game played;
    ttt_game_assign(&played, game);
    *count = 0;
    for (ttt_cell cell; ttt_scan_move(&in, &played, from_bottom, &cell); cells[(*count)++] = cell) {
        if (*count == TTT_MAX_CELLS)
            return ttt_complain(problem, 0, "no game has over %d moves", TTT_MAX_CELLS);
        ttt_game_play(&played, cell);
    }
    return ttt_end_of_list(&in, problem);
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

ttt_status ttt_opening_play(ttt_game *game, const char *line, ttt_problem *problem) {
    scanner in = scanner_on(line, strlen(line));
    const ttt_cell centre = {game->rules.rows / 2, game->rules.columns / 2};
    const bool has_columns = ttt_game_marks_fall(game) && !strchr(line, ',');
    for (int number = 1; !at_end(&in); number++) {
        ttt_cell cell;
        if (has_columns ? !ttt_scan_move(&in, game, false, &cell) : !scan_cell(&in, &centre, &cell))
            return ttt_complain(problem, 0,
                                "move %d is neither an offset such as -7,4 nor a cell such as d3",
                                number);
        const ttt_status status = ttt_game_play(game, cell);
        if (status != TTT_OK)
            return ttt_complain(problem, 0, "move %d: %s", number, ttt_status_message(status));
        accept(&in, ',');
    }
    return TTT_OK;
}
