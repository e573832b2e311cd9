/* What stands in the cells, and the signs around it. No sign depends on colour. */
#include "ui/tui/view/scene.h"

void flank(const scene *it, area room, int reach, const char *pair, attr_t style) {
    const int x = room.x + room.width / 2;
    for (int y = room.y + (room.height - 1) / 2; y <= room.y + room.height / 2; y++) {
        paint(y, x - reach, (const char[]){pair[0], '\0'}, on_board(it, style));
        paint(y, x + reach, pair + 1, on_board(it, style));
    }
}

/* A narrow cell has no room inside, and lends the columns beside it. */
static int edge_of(area room) {
    return room.width > 1 ? room.width / 2 : 1;
}

static void draw_number(const scene *it, area room, ttt_mark mark, int number, attr_t style) {
    const bool is_solid = mark == TTT_X || has_wood();
    if (room.height == 1)
        paint_text(
            room.y, room.x - (room.width == 1), it->plan->width,
            (room.width > 1 ? say(number < 100 ? "%2d " : "%d", number) : say("%2d", number % 100))
                .text,
            on_board(it, style | (is_solid ? A_REVERSE : A_NORMAL)));
    else
        draw_label(it, room, say("%d", number).text,
                   style ^ (mark == TTT_X || (is_solid && it->style == STYLE_STONES) ? A_REVERSE
                                                                                     : A_NORMAL));
}

static void draw_occupied(const scene *it, ttt_cell cell, area room, const cell_facts *facts) {
    const ttt_game *game = it->now->game;
    const int number = facts->numbers[cell.row][cell.column];
    const ttt_mark mark = ttt_game_at(game, cell);
    const int frame = it->self->celebration;
    const bool is_last = number > 0 && number == ttt_game_ply(game);
    const bool fades = ttt_game_state(game) == TTT_WIN &&
                       !(ttt_game_line_loses(game) && mark == ttt_game_winner(game));
    attr_t style = side_ink(mark) | (!fades ? A_BOLD : room.height > 1 ? A_DIM : A_NORMAL);
    const char *signs = is_last ? "()" : NULL;
    if (facts->wins[cell.row][cell.column]) { /* in the celebration a wave runs along the line */
        style = side_ink(mark) | A_BOLD |
                (frame == 0 || (2 * cell.row + cell.column + frame) % 4 < 2 ? A_REVERSE : A_NORMAL);
        signs = "**";
    } else if (grade_of(it, number - 1) != TTT_GOOD && (is_last || room.width > 1)) {
        style |= room.height == 1 ? A_UNDERLINE : A_NORMAL;
        signs = "??";
    } else if (is_last && room.height == 1 && !it->grades && ttt_game_state(game) != TTT_WIN) {
        style |= it->style == STYLE_STONES && has_wood() ? A_NORMAL : A_REVERSE;
    }
    draw_mark(it, room, mark, room.height == 2 ? style & ~A_REVERSE : style); /* or it is a blot */
    if (number > 0 && it->app->prefs.choices[SETTING_NUMBERS] && (room.height > 1 || !signs))
        draw_number(it, room, mark, number, style & ~A_BOLD);
    if (signs && (room.width > 1 || it->plan->style != GRID_RULED))
        flank(it, room, edge_of(room), signs, signs[0] == '?' ? ink_of(INK_BAD) | A_BOLD : style);
}

/* Returns whether the cell is left blank. */
static bool draw_empty(const scene *it, ttt_cell cell, area room, const cell_facts *facts) {
    const unsigned frame = (unsigned)it->self->celebration;
    const unsigned luck =
        ((unsigned)(cell.row * TTT_MAX_SIDE + cell.column) + frame * TTT_MAX_CELLS) * 2654435761U >>
        16U;
    const player_id *winner = &it->now->open.setup.players[side_of(ttt_game_winner(it->now->game))];
    const bool is_legal = facts->is_legal[cell.row][cell.column];
    if ((it->grades || is_legal) && draw_coached_cell(it, cell, room))
        return false;
    if (!is_legal && ttt_game_foul(it->now->game, cell) != TTT_NO_FOUL) {
        draw_label(it, room, "!", ink_of(INK_BAD) | A_BOLD);
    } else if (frame > 0 && winner->kind == PLAYER_HUMAN &&
               it->plan->shape.kind != MADE_OF_LAYERS && luck % (room.height > 1 ? 1U : 5U) == 0) {
        paint(room.y + (int)(luck / 7 % (unsigned)room.height),
              room.x + (int)(luck / 91 % (unsigned)room.width), glyph("✦", "*"),
              on_board(it, ink_of((ink)(1 + luck / 5 % (INKS - 1))) | A_BOLD));
    } else {
        if (it->plan->style != GRID_RULED && it->style != STYLE_STONES)
            draw_label(it, room, it->style == STYLE_SMOOTH ? glyph("·", ".") : ".", A_DIM);
        return true;
    }
    return false;
}

static void gather(const ttt_game *game, cell_facts *out) {
    ttt_cell cells[TTT_MAX_CELLS];
    number_moves(game, out->numbers);
    for (int i = ttt_game_winning_line(game, cells) - 1; i >= 0; i--)
        out->wins[cells[i].row][cells[i].column] = true;
    for (int i = ttt_game_legal_moves(game, cells) - 1; i >= 0; i--)
        out->is_legal[cells[i].row][cells[i].column] = true;
}

/* Brackets close together are the fewest bytes to move; on wood, where colours cost more, none. */
static void draw_cursor(const scene *it, bool on_blank) {
    const area room = layout_cell(it->plan, it->self->cursor);
    const bool is_wooden = it->style == STYLE_STONES && has_wood();
    if (is_wooden && room.height == 1 && !it->help) { /* among a guide's signs it would be lost */
        spotlight(room.y, room.x + room.width / 2,
                  ttt_game_at(it->now->game, it->self->cursor) == TTT_X ? INK_X : INK_O);
        return;
    }
    const attr_t style = is_wooden          ? ink_of(INK_BAD) | A_REVERSE
                         : room.height == 1 ? A_REVERSE
                                            : A_BOLD;
    flank(it, room, on_blank ? clamp(edge_of(room), 1, 2) : edge_of(room), "[]", style);
    if (on_blank && room.height == 1)
        draw_label(it, room,
                   it->plan->style == GRID_RULED ? " "
                   : it->style == STYLE_STONES   ? "+"
                                                 : ".",
                   style);
}

void draw_cells(const scene *it, const char *words) {
    const layout *plan = it->plan;
    const ttt_game *game = it->now->game;
    cell_facts facts = {0};
    gather(game, &facts);
    const bool hides_last = it->self->shows_better && line_on_board(it);
    const int landed = ttt_game_ply(game) - it->self->fall.marks;
    for (int pass = 0; pass < 2; pass++) /* the last move's signs go over its neighbours' */
        for (int i = 0; i < plan->rows * plan->columns; i++) {
            const ttt_cell cell = {plan->first.row + i / plan->columns,
                                   plan->first.column + i % plan->columns};
            const bool is_last = is_cell(cell, last_move(game));
            if (is_last != pass)
                continue;
            if (ttt_game_at(game, cell) != TTT_EMPTY && !(is_last && hides_last) &&
                facts.numbers[cell.row][cell.column] <= landed)
                draw_occupied(it, cell, layout_cell(plan, cell), &facts);
            else
                facts.is_blank[cell.row][cell.column] =
                    draw_empty(it, cell, layout_cell(plan, cell), &facts);
        }
    draw_record_signs(it, &facts);
    if (it->help)
        it->help->draw_signs(it, &facts);
    point_at_named(it, words, &facts);
    if (!it->grades && !facts.wins[it->self->cursor.row][it->self->cursor.column])
        draw_cursor(it, facts.is_blank[it->self->cursor.row][it->self->cursor.column]);
}
