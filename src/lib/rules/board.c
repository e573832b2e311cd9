/* The plain grid. It is meant to be obviously right; the engine has the fast one. */
#include "rules/board.h"

#include "rules/allocate.h"
#include "rules/writer.h"

#include <string.h>

static bool rules_fit(ttt_rules rules, int longest_side) {
    const int longer = rules.rows > rules.columns ? rules.rows : rules.columns;
    return rules.rows >= 1 && rules.columns >= 1 && longer <= longest_side && rules.k >= 1 &&
           rules.k <= longer;
}

bool ttt_rules_valid(ttt_rules rules) {
    return rules_fit(rules, TTT_MAX_SIDE);
}

ttt_board ttt_board_in(char *cells, ttt_rules rules, ttt_rule rule) {
    return (ttt_board){rules, rule, 0, NO_MOVE, memset(cells, TTT_EMPTY, (size_t)area_of(rules))};
}

ttt_status ttt_board_new_mnk(ttt_board **out, int rows, int columns, int k) {
    if (!out)
        return TTT_BAD_ARGUMENT;
    *out = NULL;
    const ttt_rules rules = {rows, columns, k};
    if (!rules_fit(rules, TTT_MAX_BOARD_SIDE))
        return TTT_BAD_ARGUMENT;
    *out = ttt_allocate(sizeof **out + (size_t)area_of(rules));
    if (*out)
        **out = ttt_board_in((char *)(*out + 1), rules, TTT_FREESTYLE);
    return *out ? TTT_OK : TTT_NO_MEMORY;
}

ttt_status ttt_board_new(ttt_board **out, int size) {
    return ttt_board_new_mnk(out, size, size, size);
}

ttt_status ttt_board_new_default(ttt_board **out) {
    return ttt_board_new(out, TTT_DEFAULT_SIZE);
}

void ttt_board_free(ttt_board *board) {
    ttt_release(board);
}

int ttt_board_size(const ttt_board *board) {
    return board->rules.rows;
}

int ttt_board_columns(const ttt_board *board) {
    return board->rules.columns;
}

int ttt_board_k(const ttt_board *board) {
    return board->rules.k;
}

ttt_status ttt_board_set_rule(ttt_board *board, ttt_rule rule) {
    if (!ttt_rule_name(rule) || (ttt_rule_k(rule) != 0 && ttt_rule_k(rule) != board->rules.k))
        return TTT_BAD_ARGUMENT;
    board->rule = rule;
    return TTT_OK;
}

ttt_rule ttt_board_rule(const ttt_board *board) {
    return board->rule;
}

ttt_status ttt_board_get(const ttt_board *board, int row, int column, char *out) {
    const ttt_cell cell = {row, column};
    if (!board || !out)
        return TTT_BAD_ARGUMENT;
    if (!on_board(board->rules, cell))
        return TTT_OUT_OF_BOUNDS;
    *out = board->cells[cell_index(board->rules, cell)];
    return TTT_OK;
}

ttt_status ttt_board_set(ttt_board *board, int row, int column, char mark) {
    const ttt_cell cell = {row, column};
    if (!board || mark == '\0' || mark == '\n')
        return TTT_BAD_ARGUMENT;
    if (!on_board(board->rules, cell))
        return TTT_OUT_OF_BOUNDS;
    board->cells[cell_index(board->rules, cell)] = mark;
    return TTT_OK;
}

bool ttt_board_valid_move(const ttt_board *board, int row, int column) {
    return board && board_holds(board, (ttt_cell){row, column}, TTT_EMPTY);
}

/* Whether the run that `mark` in `cell` makes along `direction` is one that the rule lets win. */
static bool run_wins(const ttt_board *board, ttt_cell cell, int direction, char mark) {
    int length = 1;
    int capped_ends = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        ttt_cell end = step_from(cell, direction, sign);
        for (; board_holds(board, end, mark); end = step_from(end, direction, sign))
            length++;
        capped_ends += on_board(board->rules, end) && !board_holds(board, end, TTT_EMPTY);
    }
    if (length < board->rules.k)
        return false;
    const line_rule rule = ttt_line_rule(board->rule, board->rules.k, (ttt_mark)mark);
    return length > rule.k ? rule.overline_wins : !rule.can_be_capped || capped_ends < 2;
}

bool ttt_board_makes_line(const ttt_board *board, int row, int column, char mark) {
    const ttt_cell cell = {row, column};
    if (mark == TTT_EMPTY || !on_board(board->rules, cell))
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (run_wins(board, cell, direction, mark))
            return true;
    return false;
}

/* A run is measured from its first cell only, which keeps the search for a winner linear. */
char ttt_board_winner(const ttt_board *board) {
    for (int index = 0; index < area_of(board->rules); index++) {
        const char mark = board->cells[index];
        if (mark == TTT_EMPTY)
            continue;
        const ttt_cell cell = cell_at(board->rules, index);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (!board_holds(board, step_from(cell, direction, -1), mark) &&
                run_wins(board, cell, direction, mark))
                return mark;
    }
    return TTT_EMPTY;
}

ttt_state ttt_board_state(const ttt_board *board) {
    if (ttt_board_winner(board) != TTT_EMPTY)
        return TTT_WIN;
    return memchr(board->cells, TTT_EMPTY, (size_t)area_of(board->rules)) ? TTT_CONTINUE : TTT_DRAW;
}

size_t ttt_board_to_string(const ttt_board *board, char *buffer, size_t capacity) {
    writer out = writer_on(buffer, capacity);
    for (int row = 0; row < board->rules.rows; row++) {
        if (row > 0) {
            write_text(&out, "\n-");
            for (int column = 1; column < board->rules.columns; column++)
                write_text(&out, "+-");
            write_char(&out, '\n');
        }
        for (int column = 0; column < board->rules.columns; column++) {
            if (column > 0)
                write_char(&out, '|');
            write_char(&out, board->cells[cell_index(board->rules, (ttt_cell){row, column})]);
        }
    }
    return out.length;
}
