/*
 * The plain game: any empty cell may be marked, and K in a row wins, as the board's rule has it.
 * One operation calls another through the game's table, so a game that builds on this one need
 * replace only what differs.
 */
#include "rules/game.h"

static bool makes_line(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    return ttt_board_makes_line(&game->board, cell.row, cell.column, (char)side);
}

static const char *shape(ttt_rules *rules) {
    if (rules->rows == 0)
        rules->rows = rules->columns = TTT_DEFAULT_SIZE;
    if (rules->k == 0)
        rules->k = ttt_default_k(rules->rows, rules->columns);
    return NULL;
}

/* `maker` has made a line, or is TTT_EMPTY. */
static void set_outcome(ttt_game *game, ttt_mark maker) {
    game->winner = maker != TTT_EMPTY && game->kind.line_loses ? ttt_opponent(maker) : maker;
    game->state = maker != TTT_EMPTY ? TTT_WIN : game->empty_cells > 0 ? TTT_CONTINUE : TTT_DRAW;
}

static const char *start(ttt_game *game) {
    ttt_mark maker = TTT_EMPTY;
    for (int index = 0; index < area_of(game->rules); index++) {
        const ttt_mark mark = (ttt_mark)game->cells[index];
        if (mark == TTT_EMPTY)
            game->empty_cells++;
        else if (mark != TTT_X && mark != TTT_O)
            return "a mark is neither X nor O";
        else if (maker == TTT_EMPTY &&
                 game->kind.makes_line(game, mark, cell_at(game->rules, index)))
            maker = mark;
    }
    set_outcome(game, maker);
    return NULL;
}

static bool refuses(const ttt_game *game, ttt_cell cell, ttt_problem *why) {
    const ttt_mark mark = ttt_game_at(game, cell);
    return mark != TTT_EMPTY && ttt_refuse(why, "is already taken by *: choose an empty cell",
                                           mark == TTT_X ? "X" : "O");
}

static int legal_moves(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    const int empty = ttt_game_empty_cells(game, cells);
    int count = 0;
    for (int i = 0; i < empty; i++)
        if (ttt_game_foul(game, cells[i]) == TTT_NO_FOUL)
            cells[count++] = cells[i];
    return count > 0 ? count : empty; /* a side that will not pass may have to foul */
}

static void play(ttt_game *game, ttt_cell cell) {
    const ttt_mark side = ttt_game_turn(game);
    const bool fouls = ttt_game_foul(game, cell) != TTT_NO_FOUL;
    ttt_board_set(&game->board, cell.row, cell.column, (char)side);
    game->empty_cells--;
    if (fouls)
        set_outcome(game, ttt_opponent(side));
    else
        set_outcome(game, game->kind.makes_line(game, side, cell) ? side : TTT_EMPTY);
}

static void undo(ttt_game *game, ttt_cell cell) {
    ttt_board_set(&game->board, cell.row, cell.column, TTT_EMPTY);
    game->empty_cells++;
    set_outcome(game, TTT_EMPTY); /* nobody had won, or the move would have been refused */
}

/* Slides a window of K cells from `edge` to the far side of the board. */
static bool slide(const ttt_game *game, ttt_mark side, ttt_cell edge, int direction,
                  line_visitor *visit, void *context) {
    const ttt_rules rules = game->rules;
    const char *cells = game->cells;
    int unblocked = 0;
    int marks = 0;
    for (ttt_cell head = edge; on_board(rules, head); head = step_from(head, direction, 1)) {
        const char mark = cells[cell_index(rules, head)];
        if (mark != TTT_EMPTY && mark != (char)side) {
            unblocked = marks = 0;
            continue;
        }
        marks += mark != TTT_EMPTY;
        if (++unblocked < rules.k)
            continue;
        const ttt_cell tail = step_from(head, direction, 1 - rules.k);
        if (!visit(context, (open_line){tail, STEPS[direction], marks}))
            return false;
        marks -= cells[cell_index(rules, tail)] != TTT_EMPTY;
    }
    return true;
}

static bool open_lines(const ttt_game *game, ttt_mark side, line_visitor *visit, void *context) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int row = 0; row < game->rules.rows; row++)
            for (int column = 0; column < game->rules.columns; column++) {
                const ttt_cell cell = {row, column};
                const bool at_edge = !on_board(game->rules, step_from(cell, direction, -1));
                if (at_edge && !slide(game, side, cell, direction, visit, context))
                    return false;
            }
    return true;
}

/* A symmetry's bits flip the rows, flip the columns, and transpose a square board. */
static bool mirror(ttt_rules rules, int symmetry, ttt_cell *cell) {
    const int row = symmetry & 1 ? rules.rows - 1 - cell->row : cell->row;
    const int column = symmetry & 2 ? rules.columns - 1 - cell->column : cell->column;
    *cell = symmetry & 4 ? (ttt_cell){column, row} : (ttt_cell){row, column};
    return symmetry < (rules.rows == rules.columns ? 8 : 4);
}

variant ttt_in_a_row(void) {
    return (variant){.name = "",
                     .title = "Tic-tac-toe",
                     .rule = "The first to make a line across, down or on a diagonal wins.",
                     .example = "b2 a1 c1 a3 a2",
                     .engine = ROWS_ENGINE,
                     .shape = shape,
                     .start = start,
                     .legal_moves = legal_moves,
                     .refuses = refuses,
                     .play = play,
                     .undo = undo,
                     .makes_line = makes_line,
                     .open_lines = open_lines,
                     .mirror = mirror,
                     .group = ttt_game_rules};
}
