/* The cube: lines run in three dimensions. Its layers lie side by side on the flat board. */
#include "rules/game.h"

enum { AXES = 3, LEAST_SIDE = 3, USUAL_SIDE = 4, MOST_SIDE = 5, LINE_DIRECTIONS = 13 };

/* One step by layer, row and column, in each direction that a line can have. */
static const int SOLID_STEPS[LINE_DIRECTIONS][AXES] = {
    {0, 0, 1}, {0, 1, 0},  {0, 1, 1}, {0, 1, -1}, {1, 0, 0},  {1, 0, 1},  {1, 0, -1},
    {1, 1, 0}, {1, -1, 0}, {1, 1, 1}, {1, 1, -1}, {1, -1, 1}, {1, -1, -1}};

static ttt_cell flat(int side, const int point[AXES]) {
    return (ttt_cell){point[1], point[0] * side + point[2]};
}

static const char *shape(ttt_rules *rules) {
    const ttt_rules asked = *rules;
    const int side = asked.rows != 0 ? asked.rows : USUAL_SIDE;
    if (side < LEAST_SIDE || side > MOST_SIDE ||
        (asked.columns != asked.rows && asked.columns != side * side))
        return "has a side of 3, 4 or 5; with its layers side by side that is 3x9, 4x16 or 5x25";
    *rules = (ttt_rules){side, side * side, side};
    return asked.k == 0 || asked.k == side ? NULL : "needs as many in a row as its side is long";
}

/*
 * Sets `line` to the one through `cell` in `direction`, if there is one. A line spans the cube, so
 * the cell is as far along it on each axis.
 */
static bool line_through(int side, ttt_cell cell, int direction, open_line *line) {
    const int *step = SOLID_STEPS[direction];
    int point[AXES] = {cell.column / side, cell.row, cell.column % side};
    int along = -1;
    for (int axis = 0; axis < AXES; axis++) {
        if (step[axis] == 0)
            continue;
        const int first = step[axis] > 0 ? 0 : side - 1;
        if (along >= 0 && first + along * step[axis] != point[axis])
            return false;
        along = (point[axis] - first) * step[axis];
        point[axis] = first;
    }
    *line = (open_line){flat(side, point), flat(side, step), 0};
    return true;
}

static int marks_on(const ttt_game *game, open_line line, ttt_mark mark) {
    int count = 0;
    for (int i = 0; i < game->rules.k; i++)
        count += game->cells[cell_index(game->rules, cell_of_line(line, i))] == (char)mark;
    return count;
}

static bool makes_line(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    const int needed = game->rules.k - (ttt_game_at(game, cell) != side);
    open_line line;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        if (line_through(game->rules.k, cell, direction, &line) &&
            marks_on(game, line, side) == needed)
            return true;
    return false;
}

/* A line starts on a face of each axis that it moves along, and anywhere on the others. */
static bool open_lines(const ttt_game *game, ttt_mark side, line_visitor *visit, void *context) {
    const int size = game->rules.k;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        const int *step = SOLID_STEPS[direction];
        int first[AXES];
        int last[AXES];
        for (int axis = 0; axis < AXES; axis++) {
            first[axis] = step[axis] < 0 ? size - 1 : 0;
            last[axis] = step[axis] > 0 ? 0 : size - 1;
        }
        for (int row = first[1]; row <= last[1]; row++)
            for (int layer = first[0]; layer <= last[0]; layer++)
                for (int column = first[2]; column <= last[2]; column++) {
                    open_line line = {flat(size, (int[]){layer, row, column}), flat(size, step), 0};
                    line.marks = marks_on(game, line, side);
                    if (marks_on(game, line, ttt_opponent(side)) == 0 && !visit(context, line))
                        return false;
                }
    }
    return true;
}

/*
 * A cube can be turned and reflected in 48 ways. On side 4, lines also stay lines if the two inner
 * slices change places along every axis, or if each changes with the outer one beside it.
 */
static bool mirror(ttt_rules rules, int symmetry, ttt_cell *cell) {
    enum { FLIPS = 8, RIGID = 48 };
    static const int ORDERS[][AXES] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                       {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    static const int SLICES[][MOST_SIDE] = {
        {0, 1, 2, 3, 4}, {0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2}};
    const int side = rules.k;
    if (symmetry >= (side == 4 ? 4 * RIGID : RIGID))
        return false;
    const int point[AXES] = {cell->column / side, cell->row, cell->column % side};
    int image[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        const int slice = SLICES[symmetry / RIGID][point[ORDERS[symmetry % RIGID / FLIPS][axis]]];
        image[axis] = symmetry >> axis & 1 ? side - 1 - slice : slice;
    }
    *cell = flat(side, image);
    return true;
}

static ttt_rules group(const ttt_game *game) {
    return (ttt_rules){game->rules.k, game->rules.k, game->rules.k};
}

variant ttt_cube(void) {
    variant kind = ttt_in_a_row();
    kind.name = "cube";
    kind.title = "Cube";
    kind.rule = "The layers stack up: a line wins within one, or running through them all.";
    kind.example = "a1 d1 f2 g2 k3 j3 p4";
    kind.engine = CUBE_ENGINE;
    kind.is_solid = true;
    kind.shape = shape;
    kind.makes_line = makes_line;
    kind.open_lines = open_lines;
    kind.mirror = mirror;
    kind.group = group;
    return kind;
}
