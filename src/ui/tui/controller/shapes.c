#include "ui/tui/controller/shapes.h"

#include "ui/tui/terminal.h"
#include "ui/tui/view/view.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_MS = 35, LONGEST_FALL_MS = 210, NOTICE_MARGINS = 5 };

/* The board makes room for a task's words: two rows, or as many as a teacher needs. */
static int extra_words(const ui *self) {
    const area screen = view_size();
    const int width = clamp(screen.width - NOTICE_MARGINS, 1, INT_MAX);
    const int rows = (int)strlen(session_caption(self->app).text) / width;
    return is_in(self, IN_TASK) ? clamp(rows > 0 ? rows : 1, 0, screen.height / 4) : 0;
}

board_shape shape_on_show(const ui *self) {
    const ttt_game *game = look_at(self)->game;
    board_shape shape = {.rules = ttt_game_rules(game),
                         .group = ttt_game_group(game),
                         .has_rule = ttt_game_variant(game) > 0,
                         .extra_words = extra_words(self)};
    shape.kind = ttt_game_layers(game) > 1   ? MADE_OF_LAYERS
                 : has_small_boards(game)    ? MADE_OF_BOARDS
                 : ttt_game_marks_fall(game) ? MADE_OF_COLUMNS
                                             : MADE_OF_CELLS;
    shape.has_flat_marks = shape.kind == MADE_OF_COLUMNS && terminal_is_unicode();
    return shape;
}

ttt_cell move_at(const ui *self, ttt_cell cell) {
    if (ttt_game_marks_fall(look_at(self)->game))
        cell = ttt_game_landing(look_at(self)->game, cell.column);
    return cell;
}

static int distance(ttt_cell a, ttt_cell b) {
    return abs(a.row - b.row) + abs(a.column - b.column);
}

/* The cursor stays on a legal move. Else it goes to the middle of the nearest open board. */
static ttt_cell in_open_board(const ttt_game *game, ttt_cell cursor) {
    const ttt_rules group = ttt_game_group(game);
    ttt_cell cells[TTT_MAX_CELLS];
    ttt_cell nearest = cursor;
    int least = INT_MAX;
    for (int i = ttt_game_legal_moves(game, cells) - 1; i >= 0; i--) {
        const ttt_cell corner = corner_of(group, cells[i]);
        const ttt_cell middle = {corner.row + group.rows / 2, corner.column + group.columns / 2};
        const int cost = distance(middle, cursor) * TTT_MAX_SIDE + distance(middle, cells[i]);
        if (is_cell(cells[i], cursor))
            return cursor;
        nearest = cost <= least ? cells[i] : nearest;
        least = cost <= least ? cost : least;
    }
    return nearest;
}

/* A move and its answer fall one after the other. Any more at once are simply there. */
static void drop_marks(ui *self, int added) {
    const bool falls =
        look_at(self)->play == PLAY_GOES_ON && added > 0 && self->fall.marks + added <= SIDES;
    if (self->fall.marks == 0)
        self->fall.began = milliseconds();
    self->fall.marks = falls ? self->fall.marks + added : 0;
}

static void keep_to_landing(ui *self, bool is_new) {
    const snapshot *now = look_at(self);
    /* Where only some rows are in view, up and down are needed to see the others. */
    const bool roams = !is_new && self->plan.rows < self->rules.rows &&
                       self->cursor.column == self->cursor_before.column;
    if (is_new && now->is_over && ttt_game_ply(now->game) > 0)
        self->cursor = last_move(now->game);
    else if (!roams && !now->is_over && !is_in(self, IN_REVIEW))
        self->cursor = move_at(self, self->cursor);
}

void follow_position(ui *self) {
    const snapshot *now = look_at(self);
    const board_kind kind = shape_on_show(self).kind;
    ttt_cell legal[TTT_MAX_CELLS] = {0};
    if (kind == MADE_OF_BOARDS)
        ttt_game_legal_moves(now->game, legal);
    const position_seen seen = {now->open.number, ttt_game_ply(now->game), last_move(now->game),
                                legal[0]};
    const bool is_new = memcmp(&seen, &self->seen, sizeof seen) != 0;
    if (is_new)
        drop_marks(self, kind == MADE_OF_COLUMNS && seen.number == self->seen.number
                             ? seen.ply - self->seen.ply
                             : 0);
    self->seen = seen;
    if (kind == MADE_OF_COLUMNS)
        keep_to_landing(self, is_new);
    if (kind == MADE_OF_BOARDS && is_new && is_aiming(self) && !is_in(self, IN_SET_UP))
        self->cursor = in_open_board(now->game, self->cursor);
}

void next_group(ui *self) {
    const board_shape shape = shape_on_show(self);
    const ttt_game *game = look_at(self)->game;
    ttt_cell at = self->cursor;
    do {
        at.column = (at.column + shape.group.columns) % shape.rules.columns;
        if (at.column < shape.group.columns)
            at.row = (at.row + shape.group.rows) % shape.rules.rows;
    } while (shape.kind == MADE_OF_BOARDS && !is_in(self, IN_SET_UP) &&
             !is_cell(at, self->cursor) &&
             !is_cell(corner_of(shape.group, in_open_board(game, at)), corner_of(shape.group, at)));
    self->cursor = at;
}

void let_fall(ui *self, watch_list *list) {
    const ttt_game *game = look_at(self)->game;
    const int64_t step = clamp(LONGEST_FALL_MS / self->rules.rows, 1, ROW_MS);
    for (; self->fall.marks > 0; self->fall.marks--) {
        const int depth = ttt_game_move(game, ttt_game_ply(game) - self->fall.marks).row;
        const int64_t row = (milliseconds() - self->fall.began) / step;
        if (row < depth) {
            self->fall.row = (int)row;
            watch_until(list, self->fall.began + (row + 1) * step);
            return;
        }
        self->fall.began += depth * step;
    }
}
