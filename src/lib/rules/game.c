/* Turns and history on top of the board. */
#include <ttt/game.h>

#include "rules/allocate.h"
#include "rules/board.h"
#include "rules/rule.h"

struct ttt_game {
    ttt_board *board;
    ttt_rules rules;
    ttt_mark first_mover;
    ttt_mark winner;
    int empty_cells;
    int ply;    /* moves on the board */
    int length; /* and those after them that can be redone */
    ttt_cell moves[TTT_MAX_CELLS];
};

bool ttt_rules_valid(ttt_rules rules) {
    const int longer = rules.rows > rules.columns ? rules.rows : rules.columns;
    return rules.rows >= 1 && rules.columns >= 1 && longer <= TTT_MAX_SIDE && rules.k >= 1 &&
           rules.k <= longer;
}

int ttt_default_k(int rows, int columns) {
    const int shorter = rows < columns ? rows : columns;
    const int longer = rows < columns ? columns : rows;
    return shorter > 1 ? shorter : longer;
}

int ttt_gomoku_k(int rows, int columns) {
    const int shorter = rows < columns ? rows : columns;
    return shorter < 5 ? shorter : 5;
}

ttt_mark ttt_opponent(ttt_mark side) {
    return side == TTT_X ? TTT_O : TTT_X;
}

ttt_status ttt_game_new(ttt_game **out, ttt_rules rules) {
    return ttt_game_new_under(out, rules, TTT_FREESTYLE);
}

ttt_status ttt_game_new_under(ttt_game **out, ttt_rules rules, ttt_rule rule) {
    *out = NULL;
    if (!ttt_rules_valid(rules))
        return TTT_BAD_ARGUMENT;
    ttt_game *game = ttt_allocate(sizeof *game);
    if (!game || ttt_board_new_mnk(&game->board, rules.rows, rules.columns, rules.k) != TTT_OK) {
        ttt_release(game);
        return TTT_NO_MEMORY;
    }
    if (ttt_board_set_rule(game->board, rule) != TTT_OK) {
        ttt_game_free(game);
        return TTT_BAD_ARGUMENT;
    }
    game->rules = rules;
    game->first_mover = TTT_X;
    game->winner = TTT_EMPTY;
    game->empty_cells = rules.rows * rules.columns;
    *out = game;
    return TTT_OK;
}

/* Copies the marks of `start` to an empty game; false if it holds anything but X and O. */
static bool set_up(ttt_game *game, const ttt_board *start) {
    for (int row = 0; row < game->rules.rows; row++)
        for (int column = 0; column < game->rules.columns; column++) {
            char mark = TTT_EMPTY;
            ttt_board_get(start, row, column, &mark);
            if (mark != TTT_EMPTY && mark != TTT_X && mark != TTT_O)
                return false;
            ttt_board_set(game->board, row, column, mark);
            game->empty_cells -= mark != TTT_EMPTY;
        }
    return true;
}

ttt_status ttt_game_new_from(ttt_game **out, const ttt_board *start, ttt_mark turn) {
    const ttt_rules rules = {ttt_board_size(start), ttt_board_columns(start), ttt_board_k(start)};
    const ttt_status status = ttt_game_new_under(out, rules, ttt_board_rule(start));
    if (status != TTT_OK)
        return status;
    if ((turn != TTT_X && turn != TTT_O) || !set_up(*out, start)) {
        ttt_game_free(*out);
        *out = NULL;
        return TTT_BAD_ARGUMENT;
    }
    (*out)->first_mover = turn;
    (*out)->winner = (ttt_mark)ttt_board_winner(start);
    return TTT_OK;
}

ttt_status ttt_game_copy(ttt_game **out, const ttt_game *game) {
    ttt_board *board = ttt_board_copy(game->board);
    *out = board ? ttt_allocate(sizeof **out) : NULL;
    if (!*out) {
        ttt_board_free(board);
        return TTT_NO_MEMORY;
    }
    **out = *game;
    (*out)->board = board;
    return TTT_OK;
}

void ttt_game_free(ttt_game *game) {
    if (game)
        ttt_board_free(game->board);
    ttt_release(game);
}

ttt_rules ttt_game_rules(const ttt_game *game) {
    return game->rules;
}

ttt_rule ttt_game_rule(const ttt_game *game) {
    return ttt_board_rule(game->board);
}

const ttt_board *ttt_game_board(const ttt_game *game) {
    return game->board;
}

ttt_mark ttt_game_at(const ttt_game *game, ttt_cell cell) {
    char mark = TTT_EMPTY;
    ttt_board_get(game->board, cell.row, cell.column, &mark);
    return (ttt_mark)mark;
}

ttt_mark ttt_game_mover(const ttt_game *game, int index) {
    return index % 2 == 0 ? game->first_mover : ttt_opponent(game->first_mover);
}

ttt_mark ttt_game_turn(const ttt_game *game) {
    return ttt_game_mover(game, game->ply);
}

ttt_state ttt_game_state(const ttt_game *game) {
    if (game->winner != TTT_EMPTY)
        return TTT_WIN;
    return game->empty_cells > 0 ? TTT_CONTINUE : TTT_DRAW;
}

ttt_mark ttt_game_winner(const ttt_game *game) {
    return game->winner;
}

static bool stop_at_first(void *context, open_line line) {
    (void)context;
    (void)line;
    return false;
}

bool ttt_game_has_open_line(const ttt_game *game, ttt_mark side) {
    return !ttt_visit_open_lines(game, side, stop_at_first, NULL);
}

int ttt_game_empty_cells(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    for (int index = 0, count = 0; cells && count < game->empty_cells; index++) {
        const ttt_cell cell = cell_at(game->rules, index);
        if (ttt_game_at(game, cell) == TTT_EMPTY)
            cells[count++] = cell;
    }
    return game->empty_cells;
}

int ttt_game_winning_cells(const ttt_game *game, ttt_mark side, ttt_cell cells[TTT_MAX_CELLS]) {
    ttt_cell empty[TTT_MAX_CELLS];
    const int empty_count = ttt_game_empty_cells(game, empty);
    int count = 0;
    for (int i = 0; i < empty_count; i++) {
        if (!ttt_board_makes_line(game->board, empty[i].row, empty[i].column, (char)side))
            continue;
        if (cells)
            cells[count] = empty[i];
        count++;
    }
    return count;
}

ttt_foul ttt_game_foul(const ttt_game *game, ttt_cell cell) {
    const rule_definition *rule = ttt_rule_definition(ttt_game_rule(game));
    if (!rule->foul || ttt_game_turn(game) != TTT_X || ttt_game_check(game, cell) != TTT_OK)
        return TTT_NO_FOUL;
    const grid marks = grid_of(game->board);
    return rule->foul(&marks, cell);
}

ttt_status ttt_game_check(const ttt_game *game, ttt_cell cell) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    if (!on_board(game->rules, cell))
        return TTT_OUT_OF_BOUNDS;
    return ttt_game_at(game, cell) == TTT_EMPTY ? TTT_OK : TTT_OCCUPIED;
}

int ttt_game_legal_moves(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return 0;
    ttt_cell own[TTT_MAX_CELLS];
    cells = cells ? cells : own;
    const int empty = ttt_game_empty_cells(game, cells);
    int count = 0;
    for (int i = 0; i < empty; i++)
        if (ttt_game_foul(game, cells[i]) == TTT_NO_FOUL)
            cells[count++] = cells[i];
    return count > 0 ? count : empty; /* there is no pass, so a side may have to foul */
}

ttt_status ttt_game_play(ttt_game *game, ttt_cell cell) {
    const ttt_status status = ttt_game_check(game, cell);
    if (status != TTT_OK)
        return status;
    game->moves[game->ply] = cell;
    game->length = game->ply + 1;
    return ttt_game_redo(game);
}

ttt_status ttt_game_redo(ttt_game *game) {
    if (game->ply == game->length)
        return TTT_NO_HISTORY;
    const ttt_mark side = ttt_game_turn(game);
    const ttt_cell cell = game->moves[game->ply];
    if (ttt_game_foul(game, cell) != TTT_NO_FOUL)
        game->winner = ttt_opponent(side);
    game->ply++;
    ttt_board_set(game->board, cell.row, cell.column, (char)side);
    game->empty_cells--;
    if (ttt_board_makes_line(game->board, cell.row, cell.column, (char)side))
        game->winner = side;
    return TTT_OK;
}

ttt_status ttt_game_undo(ttt_game *game) {
    if (game->ply == 0)
        return TTT_NO_HISTORY;
    const ttt_cell cell = game->moves[--game->ply];
    ttt_board_set(game->board, cell.row, cell.column, TTT_EMPTY);
    game->empty_cells++;
    game->winner = TTT_EMPTY; /* nobody had won, or the move would have been refused */
    return TTT_OK;
}

void ttt_game_seek(ttt_game *game, int ply) {
    while (game->ply > ply && game->ply > 0)
        ttt_game_undo(game);
    while (game->ply < ply && game->ply < game->length)
        ttt_game_redo(game);
}

int ttt_game_ply(const ttt_game *game) {
    return game->ply;
}

int ttt_game_length(const ttt_game *game) {
    return game->length;
}

ttt_cell ttt_game_move(const ttt_game *game, int index) {
    return index >= 0 && index < game->length ? game->moves[index] : (ttt_cell){-1, -1};
}
