/* A board on which marks fall: the column that is picked, where its mark will land, and the fall.
 */
#include "ui/tui/view/scene.h"

static void draw_falling_mark(const scene *it, cell_facts *facts) {
    const int index = ttt_game_ply(it->now->game) - it->self->fall.marks;
    const ttt_cell cell = {it->self->fall.row, ttt_game_move(it->now->game, index).column};
    const ttt_mark side = ttt_game_mover(it->now->game, index);
    if (!layout_shows(it->plan, cell))
        return;
    draw_mark(it, layout_cell(it->plan, cell), side, side_ink(side) | A_BOLD);
    facts->is_blank[cell.row][cell.column] = false;
}

/* Arrows lead down to a small letter, which no mark on the board looks like. */
static void draw_aim(const scene *it, cell_facts *facts) {
    const ttt_mark side = ttt_game_turn(it->now->game);
    const int column = it->self->cursor.column;
    for (ttt_cell cell = {0, column}; cell.row < it->plan->shape.rules.rows; cell.row++) {
        const bool lands = facts->is_legal[cell.row][column];
        if (!facts->is_blank[cell.row][column])
            continue;
        draw_label(it, layout_cell(it->plan, cell),
                   !lands          ? glyph("↓", "v")
                   : side == TTT_X ? "x"
                                   : "o",
                   side_ink(side) | (lands ? A_BOLD : A_NORMAL));
        facts->is_blank[cell.row][column] = false;
    }
}

static void draw_signs(const scene *it, cell_facts *facts) {
    const area cursor = layout_cell(it->plan, it->self->cursor);
    if (it->self->fall.marks > 0)
        draw_falling_mark(it, facts);
    else if (is_aiming(it->self))
        draw_aim(it, facts);
    if (is_aiming(it->self))
        mvchgat(it->plan->grid.y - 1, cursor.x, cursor.width, A_REVERSE, 0, NULL);
}

static message words(const scene *it) {
    const int digits = clamp(it->plan->shape.rules.columns, 1, 9);
    return ttt_game_ply(it->now->game) < SIDES
               ? say("Pick a column with the arrows, a click, or 1 to %d for a to %c.", digits,
                     'a' + digits - 1)
               : (message){0};
}

const guide COLUMN_GUIDE = {NULL, draw_signs, words};
