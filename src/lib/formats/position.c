/* Positions such as X.O/.X./..O, and whether a game can have their rules and reach them. */
#include <ttt/notation.h>

#include "formats/text.h"
#include "rules/game.h"
#include "rules/writer.h"

#include <string.h>

ttt_status ttt_check_rules(ttt_rules rules, ttt_rule rule, ttt_problem *problem) {
    if (!ttt_rule_name(rule))
        ttt_complain(problem, 0, "there is no such rule");
    else if (!ttt_rules_valid((ttt_rules){rules.rows, rules.columns, 1}))
        ttt_complain(problem, 0, "each side of a board is 1 to %d", TTT_MAX_SIDE);
    else if (!ttt_rules_valid(rules))
        ttt_complain(problem, 0, "%d in a row does not fit a %dx%d board; K is 1 to %d", rules.k,
                     rules.rows, rules.columns,
                     rules.rows > rules.columns ? rules.rows : rules.columns);
    else if (ttt_rule_k(rule) != 0 && ttt_rule_k(rule) != rules.k)
        ttt_complain(problem, 0, "%s is played with %d in a row, not %d", ttt_rule_name(rule),
                     ttt_rule_k(rule), rules.k);
    else
        return TTT_OK;
    return TTT_BAD_ARGUMENT;
}

static ttt_status measure(const char *text, ttt_rules *rules, ttt_problem *problem) {
    const char *stray = text + strspn(text, "XxOo./");
    if (*stray)
        return ttt_complain(problem, 0,
                            "character %zu of the position is '%c'; cells are X, O or '.', and "
                            "'/' joins the rows",
                            (size_t)(stray - text) + 1, *stray);
    const size_t columns = strcspn(text, "/");
    int rows = 0;
    for (const char *row = text;; row += columns + 1) {
        const size_t width = strcspn(row, "/");
        if (++rows > TTT_MAX_SIDE || columns < 1 || columns > TTT_MAX_SIDE)
            return ttt_complain(problem, 0, "each side of a position is 1 to %d cells",
                                TTT_MAX_SIDE);
        if (width != columns)
            return ttt_complain(problem, 0,
                                "row %d of the position has %zu cells but row 1 has %zu; all rows "
                                "must be equally long",
                                rows, width, columns);
        if (row[width] == '\0')
            break;
    }
    *rules = (ttt_rules){rows, (int)columns, ttt_default_k(rows, (int)columns)};
    return TTT_OK;
}

/* Whether some single mark of `winner` completed every line that it has. */
static bool won_in_one_move(ttt_board *board, char winner) {
    bool found = false;
    for (int index = 0; !found && index < area_of(board->rules); index++) {
        const ttt_cell cell = cell_at(board->rules, index);
        if (board->cells[index] != winner ||
            !ttt_board_makes_line(board, cell.row, cell.column, winner))
            continue;
        board->cells[index] = TTT_EMPTY;
        found = ttt_board_winner(board) == TTT_EMPTY;
        board->cells[index] = winner;
    }
    return found;
}

/* Puts the marks of `text` on the board, and starts a game there if play can reach it. */
static ttt_status set_up(ttt_board *board, const char *text, ttt_game **out, ttt_problem *problem) {
    int x_marks = 0;
    int o_marks = 0;
    for (char *cell = board->cells; *text; text++) {
        const ttt_mark mark = strchr("Xx", *text) ? TTT_X : strchr("Oo", *text) ? TTT_O : TTT_EMPTY;
        x_marks += mark == TTT_X;
        o_marks += mark == TTT_O;
        if (*text != '/')
            *cell++ = (char)mark;
    }
    if (x_marks != o_marks && x_marks != o_marks + 1)
        return ttt_complain(problem, 0,
                            "impossible position: wrong counts, %d X and %d O; X moves first, so "
                            "it has as many marks as O or one more",
                            x_marks, o_marks);
    if (ttt_board_both_won(board))
        return ttt_complain(problem, 0,
                            "impossible position: both sides have won; a game ends at the first "
                            "%d in a row",
                            board->rules.k);
    const ttt_mark turn = x_marks == o_marks ? TTT_X : TTT_O;
    const char winner = ttt_board_winner(board);
    if (winner != TTT_EMPTY && (winner == (char)turn || !won_in_one_move(board, winner)))
        return ttt_complain(problem, 0,
                            "impossible position: play went on after %c won; a game ends at the "
                            "first %d in a row",
                            winner, board->rules.k);
    return ttt_game_new_from(out, board, turn);
}

ttt_status ttt_position_parse(const char *text, int k, ttt_game **out, ttt_problem *problem) {
    return ttt_position_parse_under(text, k, TTT_FREESTYLE, out, problem);
}

ttt_status ttt_position_parse_under(const char *text, int k, ttt_rule rule, ttt_game **out,
                                    ttt_problem *problem) {
    *out = NULL;
    ttt_rules rules = {0};
    if (measure(text, &rules, problem) != TTT_OK)
        return TTT_BAD_FORMAT;
    if (k != 0)
        rules.k = k;
    if (ttt_check_rules(rules, rule, problem) != TTT_OK)
        return TTT_BAD_ARGUMENT;
    char cells[TTT_MAX_CELLS];
    ttt_board board = ttt_board_in(cells, rules, rule);
    return set_up(&board, text, out, problem);
}

size_t ttt_position_to_string(const ttt_game *game, char *buffer, size_t capacity) {
    writer out = writer_on(buffer, capacity);
    for (int index = 0; index < area_of(game->rules); index++) {
        if (index > 0 && index % game->rules.columns == 0)
            write_char(&out, '/');
        write_char(&out, (char)(game->cells[index] == TTT_EMPTY ? '.' : game->cells[index]));
    }
    return out.length;
}
