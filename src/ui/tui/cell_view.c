/* Marks, large and small, and the signs around them. No sign depends on colour. */
#include "ui/tui/view.h"

#include "app/game_facts.h"

#include <stdlib.h>
#include <string.h>

/* Whether a large mark has ink this far from its middle. Two columns are as wide as a row. */
static bool has_ink(ttt_mark mark, int radius, int down, int across) {
    if (abs(across) > 2 * radius)
        return false;
    if (mark == TTT_X)
        return abs(abs(across) - 2 * abs(down)) <= 1;
    const int distance_squared = 100 * (across * across + 4 * down * down); /* in tenths */
    const int inner = 20 * radius - 11;
    const int outer = 20 * radius + 8;
    return radius == 0 || (distance_squared >= inner * inner && distance_squared <= outer * outer);
}

static void draw_mark(area cell, ttt_mark mark, attr_t style) {
    for (int y = 0; y < cell.height; y++)
        for (int x = 0; x < cell.width; x++) {
            const bool inked =
                has_ink(mark, cell.height / 2, y - cell.height / 2, x - cell.width / 2);
            if (inked || style & A_REVERSE)
                paint_char(cell.y + y, cell.x + x, (char)(inked ? mark : ' '), style);
        }
}

/* Draws a pair of signs, `reach` columns to either side of a cell's middle. */
static void flank(area cell, int reach, const char *pair, attr_t style) {
    const int y = cell.y + cell.height / 2;
    const int x = cell.x + cell.width / 2;
    paint_char(y, x - reach, pair[0], style);
    paint_char(y, x + reach, pair[1], style);
}

/* A narrow cell has no room inside, and lends the columns beside it. */
static int edge_of(area cell) {
    return cell.width > 1 ? cell.width / 2 : 1;
}

static bool is_winning(const ttt_game *game, ttt_cell cell) {
    const ttt_mark mark = ttt_game_at(game, cell);
    return mark == ttt_game_winner(game) &&
           ttt_board_makes_line(ttt_game_board(game), cell.row, cell.column, (char)mark);
}

static int move_index(const ttt_game *game, ttt_cell cell) {
    int index = ttt_game_ply(game) - 1;
    while (index >= 0 && !is_cell(ttt_game_move(game, index), cell))
        index--;
    return index;
}

static void draw_occupied(const ui *self, ttt_cell cell, area room) {
    const ttt_game *game = self->judge->now.game;
    const ttt_mark mark = ttt_game_at(game, cell);
    attr_t style = side_ink(mark);
    const char *signs = NULL;
    if (is_cell(cell, last_move(game))) {
        style |= A_BOLD | (room.height == 1 ? A_UNDERLINE : A_NORMAL);
        signs = "()";
    }
    const bool mistaken =
        self->judge->coach.reviewing && is_marked_mistake(self, move_index(game, cell));
    if (mistaken || is_winning(game, cell)) {
        style = side_ink(mark) | A_REVERSE;
        signs = mistaken ? "??" : "**";
    }
    draw_mark(room, mark, style);
    if (signs && (room.width > 1 || self->plan.style != GRID_RULED))
        flank(room, edge_of(room), signs, style & ~A_UNDERLINE);
}

static void draw_label(area room, const char *text, attr_t style) {
    const int x = room.x + room.width / 2 - ((int)strlen(text) - 1) / 2;
    paint_text(room.y + room.height / 2, x, room.x + room.width, text, style);
}

static void draw_outcome(area room, ttt_outcome outcome) {
    static const char LETTERS[] = {[TTT_VERDICT_UNKNOWN] = '?',
                                   [TTT_VERDICT_LOSS] = 'L',
                                   [TTT_VERDICT_DRAW] = 'D',
                                   [TTT_VERDICT_WIN] = 'W'};
    static const ink COLOURS[] = {[TTT_VERDICT_LOSS] = INK_BAD, [TTT_VERDICT_WIN] = INK_GOOD};
    const char letter = LETTERS[outcome.verdict];
    message label = room.width > 7 ? say("%c in %d", letter, outcome.moves)
                                   : say("%c%d", letter, outcome.moves);
    if (outcome.moves == 0 || (int)strlen(label.text) > room.width - 1)
        label = say("%c", letter);
    draw_label(room, label.text,
               ink_of(COLOURS[outcome.verdict]) |
                   (outcome.verdict == TTT_VERDICT_UNKNOWN ? A_DIM : A_BOLD));
}

/* Returns whether the cell is left blank. */
static bool draw_empty(const ui *self, ttt_cell cell, area room) {
    const referee *judge = self->judge;
    const int index = ttt_game_ply(judge->now.game) - 1;
    if (self->shows_better && is_marked_mistake(self, index) &&
        is_cell(cell, judge->coach.review.moves[index].better))
        draw_label(room, room.width > 7 ? "better" : "#", ink_of(INK_GOOD) | A_BOLD);
    else if (judge->coach.analysing && ttt_game_state(judge->now.game) == TTT_CONTINUE &&
             referee_due_job(judge) != JOB_MOVE)
        draw_outcome(room, judge->coach.analysis.at[cell.row][cell.column]);
    else if (self->plan.style != GRID_RULED)
        paint_char(room.y, room.x, '.', A_DIM);
    else
        return true;
    return false;
}

void draw_cells(const ui *self) {
    const layout *plan = &self->plan;
    bool cursor_on_blank = false;
    for (int i = 0; i < plan->rows * plan->columns; i++) {
        const ttt_cell cell = {plan->first.row + i / plan->columns,
                               plan->first.column + i % plan->columns};
        if (ttt_game_at(self->judge->now.game, cell) != TTT_EMPTY)
            draw_occupied(self, cell, layout_cell(plan, cell));
        else if (draw_empty(self, cell, layout_cell(plan, cell)))
            cursor_on_blank |= is_cell(cell, self->cursor);
    }
    /* Plain brackets close together are the fewest bytes to move. */
    const area room = layout_cell(plan, self->cursor);
    if (cursor_on_blank)
        flank(room, clamp(edge_of(room), 1, 2), "[]", A_NORMAL);
    else if (!self->judge->coach.reviewing)
        flank(room, edge_of(room), "[]", A_NORMAL);
}
