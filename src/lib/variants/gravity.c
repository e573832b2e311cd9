/* Gravity: a mark falls to the lowest empty cell of its column. */
#include "rules/game.h"

enum { USUAL_ROWS = 6, USUAL_COLUMNS = 7, USUAL_K = 4 };

static const char *shape(ttt_rules *rules) {
    if (rules->rows == 0)
        *rules = (ttt_rules){USUAL_ROWS, USUAL_COLUMNS, rules->k};
    const int longer = rules->rows > rules->columns ? rules->rows : rules->columns;
    if (rules->k == 0)
        rules->k = longer < USUAL_K ? longer : USUAL_K;
    return NULL;
}

static bool is_in_the_air(const ttt_game *game, ttt_cell cell) {
    return board_holds(&game->board, (ttt_cell){cell.row + 1, cell.column}, TTT_EMPTY);
}

static const char *start(ttt_game *game) {
    for (int index = 0; index < area_of(game->rules); index++)
        if (game->cells[index] != TTT_EMPTY && is_in_the_air(game, cell_at(game->rules, index)))
            return "a mark has nothing under it";
    return ttt_in_a_row().start(game);
}

static ttt_cell landing(const ttt_game *game, int column) {
    ttt_cell cell = {0, column};
    while (is_in_the_air(game, cell))
        cell.row++;
    return cell;
}

static bool refuses(const ttt_game *game, ttt_cell cell, ttt_problem *why) {
    if (ttt_game_at(game, cell) == TTT_EMPTY && !is_in_the_air(game, cell))
        return false;
    const char column[] = {(char)('a' + cell.column), '\0'};
    if (ttt_game_at(game, (ttt_cell){0, cell.column}) != TTT_EMPTY)
        return ttt_refuse(why, "is taken, and column * is full", column);
    if (is_in_the_air(game, cell))
        return ttt_refuse(why, "has nothing under it: a mark falls down column *", column);
    return ttt_refuse(why, "is taken: play the lowest empty cell of column *", column);
}

static int legal_moves(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    int count = 0;
    for (ttt_cell cell = {0, 0}; cell.row < game->rules.rows; cell.row++)
        for (cell.column = 0; cell.column < game->rules.columns; cell.column++)
            if (board_holds(&game->board, cell, TTT_EMPTY) && !is_in_the_air(game, cell))
                cells[count++] = cell;
    return count;
}

static bool mirror(ttt_rules rules, int symmetry, ttt_cell *cell) {
    cell->column = symmetry == 1 ? rules.columns - 1 - cell->column : cell->column;
    return symmetry < 2;
}

variant ttt_gravity(void) {
    variant kind = ttt_in_a_row();
    kind.name = "gravity";
    kind.nickname = "connect4";
    kind.title = "Gravity";
    kind.rule = "Marks fall to the bottom of their column; the first to make a line wins.";
    kind.example = "d6 d5 e6 c6 e5 f6 f5 d4 f4 e4";
    kind.engine = GRAVITY_ENGINE;
    kind.shape = shape;
    kind.start = start;
    kind.legal_moves = legal_moves;
    kind.refuses = refuses;
    kind.mirror = mirror;
    kind.landing = landing;
    return kind;
}
