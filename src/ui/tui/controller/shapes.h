/* What the cursor and the clock do on a board that is more than a grid of cells. */
#ifndef TTT_UI_TUI_CONTROLLER_SHAPES_H
#define TTT_UI_TUI_CONTROLLER_SHAPES_H

#include "ui/tui/state.h"

/** The shape of the board on show. */
board_shape shape_on_show(const ui *self);

/** The move that `cell` stands for: itself, or where a mark would land in its column. */
ttt_cell move_at(const ui *self, ttt_cell cell);

/** Brings the cursor to where a move can be made, and lets go of any mark that is new. */
void follow_position(ui *self);

/** Moves the cursor to the same cell of the next layer, or of the next board that is open. */
void next_group(ui *self);

/** Moves a falling mark on, and adds the moment of its next step. */
void let_fall(ui *self, watch_list *list);

#endif
