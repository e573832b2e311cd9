/* Positions such as X.O/.X./..O, and whether a game can reach them. */
#include <ttt/notation.h>

#include "formats/text.h"
#include "rules/board.h"
#include "rules/writer.h"

#include <string.h>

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

static ttt_mark mark_of(char character) {
    if (character == 'X' || character == 'x')
        return TTT_X;
    return character == 'O' || character == 'o' ? TTT_O : TTT_EMPTY;
}

typedef struct {
    int marks;
    bool has_line;
    bool won_in_one_move; /* some single mark completed every line that it has */
} side_facts;

static side_facts examine(ttt_board *board, ttt_rules rules, char side) {
    side_facts facts = {0};
    for (int index = 0; index < rules.rows * rules.columns; index++) {
        const ttt_cell cell = cell_at(rules, index);
        const char mark = board->cells[index];
        facts.marks += mark == side;
        if (mark != side || !ttt_board_makes_line(board, cell.row, cell.column, side))
            continue;
        facts.has_line = true;
        board->cells[index] = TTT_EMPTY;
        facts.won_in_one_move |= ttt_board_winner(board) == TTT_EMPTY;
        board->cells[index] = side;
    }
    return facts;
}

static ttt_status find_turn(ttt_board *board, ttt_rules rules, ttt_mark *turn,
                            ttt_problem *problem) {
    const side_facts x = examine(board, rules, TTT_X);
    const side_facts o = examine(board, rules, TTT_O);
    if (x.marks != o.marks && x.marks != o.marks + 1)
        return ttt_complain(problem, 0,
                            "impossible position: wrong counts, %d X and %d O; X moves first, so "
                            "it has as many marks as O or one more",
                            x.marks, o.marks);
    if (x.has_line && o.has_line)
        return ttt_complain(problem, 0,
                            "impossible position: both sides have won; a game ends at the first "
                            "%d in a row",
                            rules.k);
    *turn = x.marks == o.marks ? TTT_X : TTT_O;
    const ttt_mark winner = x.has_line ? TTT_X : TTT_O;
    const side_facts *facts = x.has_line ? &x : &o;
    if (facts->has_line && (winner == *turn || !facts->won_in_one_move))
        return ttt_complain(problem, 0,
                            "impossible position: play went on after %c won; a game ends at the "
                            "first %d in a row",
                            (char)winner, rules.k);
    return TTT_OK;
}

ttt_status ttt_position_parse(const char *text, int k, ttt_game **out, ttt_problem *problem) {
    return ttt_position_parse_under(text, k, TTT_FREESTYLE, out, problem);
}

ttt_status ttt_position_parse_under(const char *text, int k, ttt_rule rule, ttt_game **out,
                                    ttt_problem *problem) {
    *out = NULL;
    ttt_rules rules = {0};
    ttt_status status = measure(text, &rules, problem);
    if (status != TTT_OK)
        return status;
    if (k != 0)
        rules.k = k;
    if (ttt_check_rules(rules, rule, problem) != TTT_OK)
        return TTT_BAD_ARGUMENT;

    ttt_board *board = NULL;
    status = ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k);
    if (status != TTT_OK)
        return status;
    ttt_board_set_rule(board, rule);
    for (char *cell = board->cells; *text; text++)
        if (*text != '/')
            *cell++ = (char)mark_of(*text);
    ttt_mark turn = TTT_X;
    status = find_turn(board, rules, &turn, problem);
    if (status == TTT_OK)
        status = ttt_game_new_from(out, board, turn);
    ttt_board_free(board);
    return status;
}

size_t ttt_position_to_string(const ttt_game *game, char *buffer, size_t capacity) {
    const ttt_rules rules = ttt_game_rules(game);
    writer out = writer_on(buffer, capacity);
    for (int row = 0; row < rules.rows; row++) {
        if (row > 0)
            write_char(&out, '/');
        for (int column = 0; column < rules.columns; column++) {
            const ttt_mark mark = ttt_game_at(game, (ttt_cell){row, column});
            write_char(&out, (char)(mark == TTT_EMPTY ? '.' : mark));
        }
    }
    return out.length;
}
