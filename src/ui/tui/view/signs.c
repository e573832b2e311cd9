/* A record's labels and marks, on the board. */
#include "ui/tui/view/scene.h"

#include "ui/signs.h"

static const char *text_of_sign(const sign *shown) {
    static const char *const SHAPES[][2] = {[SIGN_TRIANGLE] = {"△", "^"},
                                            [SIGN_SQUARE] = {"□", "="},
                                            [SIGN_CIRCLE] = {"◎", "@"},
                                            [SIGN_CROSS] = {"×", "%"}};
    return shown->kind == SIGN_LABEL ? shown->label
                                     : glyph(SHAPES[shown->kind][0], SHAPES[shown->kind][1]);
}

/* Beside a mark or the coach's letter it takes a corner, or the next column, so both stay plain. */
static void draw_sign(const scene *it, area room, const sign *shown, bool is_blank) {
    const attr_t style = ink_of(INK_GOOD) | A_BOLD | A_UNDERLINE * (shown->kind == SIGN_LABEL);
    const char *text = text_of_sign(shown);
    const bool is_flat = room.height == 1;
    const int width = is_blank ? clamp(room.width, 2, room.width) : is_flat ? 1 : room.width;
    const message piece = take_line(&text, width);
    if (is_blank)
        draw_label(it, room, piece.text, style);
    else
        paint_text(room.y, is_flat ? room.x + room.width / 2 + 1 : room.x, it->plan->width,
                   piece.text, on_board(it, style));
}

void draw_record_signs(const scene *it, cell_facts *facts) {
    board_signs signs;
    if (!signs_on_show(it->app, &signs))
        return;
    for (int i = 0; i < TTT_MAX_CELLS; i++) {
        const ttt_cell cell = {i / TTT_MAX_SIDE, i % TTT_MAX_SIDE};
        bool *is_blank = &facts->is_blank[cell.row][cell.column];
        if (signs.at[cell.row][cell.column].kind == NO_SIGN || !layout_shows(it->plan, cell))
            continue;
        draw_sign(it, layout_cell(it->plan, cell), &signs.at[cell.row][cell.column], *is_blank);
        *is_blank = false;
    }
}
