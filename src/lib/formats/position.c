/* Positions such as X.O/.X./..O, and whether a game can have their rules and reach them. */
#include <ttt/notation.h>

#include "formats/text.h"
#include "rules/game.h"
#include "rules/writer.h"

#include <string.h>

/* The cells are the first `length` characters. */
static ttt_status measure(const char *text, size_t length, ttt_rules *rules, ttt_problem *problem) {
    const char *stray = text + strspn(text, "XxOo./");
    if (stray < text + length)
        return ttt_complain(problem, 0,
                            "character %zu of the position is '%c'; cells are X, O or '.', and "
                            "'/' joins the rows",
                            (size_t)(stray - text) + 1, *stray);
    const size_t columns = strcspn(text, "/@");
    int rows = 0;
    for (const char *row = text;; row += columns + 1) {
        const size_t width = strcspn(row, "/@");
        if (++rows > TTT_MAX_SIDE || columns < 1 || columns > TTT_MAX_SIDE)
            return ttt_complain(problem, 0, "each side of a position is 1 to %d cells",
                                TTT_MAX_SIDE);
        if (width != columns)
            return ttt_complain(problem, 0,
                                "row %d of the position has %zu cells but row 1 has %zu; all rows "
                                "must be equally long",
                                rows, width, columns);
        if (row[width] != '/')
            break;
    }
    *rules = (ttt_rules){rows, (int)columns, rules->k};
    return TTT_OK;
}

/* Whether the last move, or any mark of `maker` if that is not known, could have ended the game. */
static bool ended_in_one_move(const ttt_game *game, ttt_mark maker) {
    char cells[TTT_MAX_CELLS];
    ttt_board board = game->board;
    board.cells = memcpy(cells, game->cells, sizeof cells);
    board.last_move = NO_MOVE;
    bool found = false;
    for (int index = 0; !found && index < area_of(board.rules); index++) {
        const ttt_cell cell = cell_at(board.rules, index);
        if (cells[index] != (char)maker || !game->kind.makes_line(game, maker, cell) ||
            (game->before_first.row >= 0 && !same_cell(cell, game->before_first)))
            continue;
        cells[index] = TTT_EMPTY;
        ttt_game before;
        found = !ttt_game_start(&before, &board, maker) && before.state == TTT_CONTINUE;
        cells[index] = (char)maker;
    }
    return found;
}

/* Puts the marks of `text` on the board, and starts a game there if play can reach it. */
static ttt_status set_up(ttt_board *board, const char *text, ttt_mark turn, ttt_game **out,
                         ttt_problem *problem) {
    const bool is_diagram = turn != TTT_EMPTY;
    int x_marks = 0;
    int o_marks = 0;
    for (char *cell = board->cells; *text && *text != '@'; text++) {
        const ttt_mark mark = strchr("Xx", *text) ? TTT_X : strchr("Oo", *text) ? TTT_O : TTT_EMPTY;
        x_marks += mark == TTT_X;
        o_marks += mark == TTT_O;
        if (*text != '/')
            *cell++ = (char)mark;
    }
    if (!is_diagram && x_marks != o_marks && x_marks != o_marks + 1)
        return ttt_complain(problem, 0,
                            "impossible position: wrong counts, %d X and %d O; X moves first, so "
                            "it has as many marks as O or one more",
                            x_marks, o_marks);
    turn = is_diagram ? turn : x_marks == o_marks ? TTT_X : TTT_O;
    ttt_game game;
    const char *fault = ttt_game_start(&game, board, turn);
    if (fault)
        return ttt_complain(problem, 0, "impossible position: %s", fault);
    const char *ending = game.kind.line_loses ? "lost" : "won";
    const ttt_mark maker = ttt_game_has_line(&game, turn) ? turn : ttt_opponent(turn);
    if (maker == turn && ttt_game_has_line(&game, ttt_opponent(turn)))
        return ttt_complain(problem, 0,
                            "impossible position: both sides have %s; a game ends at the first "
                            "%d in a row",
                            ending, board->rules.k);
    if (!is_diagram && game.state == TTT_WIN && (maker == turn || !ended_in_one_move(&game, maker)))
        return ttt_complain(problem, 0,
                            "impossible position: play went on after %c %s; a game ends at the "
                            "first %d in a row",
                            maker, ending, board->rules.k);
    return ttt_game_copy(out, &game);
}

ttt_status ttt_position_parse(const char *text, int k, ttt_game **out, ttt_problem *problem) {
    return ttt_position_parse_under(text, k, TTT_FREESTYLE, out, problem);
}

ttt_status ttt_position_parse_under(const char *text, int k, ttt_rule rule, ttt_game **out,
                                    ttt_problem *problem) {
    return ttt_position_parse_variant(text, 0, k, rule, TTT_EMPTY, out, problem);
}

ttt_status ttt_position_parse_variant(const char *text, int index, int k, ttt_rule rule,
                                      ttt_mark turn, ttt_game **out, ttt_problem *problem) {
    *out = NULL;
    if (turn != TTT_EMPTY && turn != TTT_X && turn != TTT_O)
        return TTT_BAD_ARGUMENT;
    const size_t length = strcspn(text, ttt_variant_at(index).recalls_last_move ? "@" : "");
    ttt_rules rules = {.k = k};
    if (measure(text, length, &rules, problem) != TTT_OK)
        return TTT_BAD_FORMAT;
    const int columns = rules.columns;
    if (ttt_variant_shape(index, &rules, rule, problem) != TTT_OK)
        return TTT_BAD_ARGUMENT;
    if (rules.columns != columns)
        return ttt_complain(problem, 0, "with its layers side by side, each row has %d cells",
                            rules.columns);
    char cells[TTT_MAX_CELLS];
    ttt_board board = ttt_board_in(cells, rules, rule);
    board.variant = index;
    if (text[length] && (ttt_cell_parse(text + length + 1, &board.last_move) != TTT_OK ||
                         !on_board(rules, board.last_move)))
        return ttt_complain(problem, 0,
                            "after @ comes the last move, a cell of the board such as e5");
    return set_up(&board, text, turn, out, problem);
}

size_t ttt_position_to_string(const ttt_game *game, char *buffer, size_t capacity) {
    writer out = writer_on(buffer, capacity);
    for (int index = 0; index < area_of(game->rules); index++) {
        if (index > 0 && index % game->rules.columns == 0)
            write_char(&out, '/');
        write_char(&out, (char)(game->cells[index] == TTT_EMPTY ? '.' : game->cells[index]));
    }
    if (game->kind.recalls_last_move && game->board.last_move.row >= 0) {
        write_char(&out, '@');
        write_text(&out, ttt_cell_name(game->board.last_move).text);
    }
    return out.length;
}
