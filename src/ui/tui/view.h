/* Drawing. It reads the ui and the referee, and changes neither. */
#ifndef TTT_UI_TUI_VIEW_H
#define TTT_UI_TUI_VIEW_H

#include "ui/tui/paint.h"
#include "ui/tui/ui.h"

/** Draws the whole screen by `self->plan`. Curses sends only what has changed. */
void view_draw(const ui *self);

/** Draws the grid with its labels. */
void draw_grid(const layout *plan, ttt_rules rules);

/** Draws what stands in each cell in view. */
void draw_cells(const ui *self);

/** Draws the status, the rule, the players, the score and the latest moves. */
void draw_facts(const ui *self);

/** Draws the open dialog, and leaves the cursor in it. */
void draw_dialog(const ui *self);

/** The line under the board: the answer to the latest key, or else what is going on. */
message current_notice(const ui *self);

/** Whether the review is open and has proved move `index` a mistake. */
static inline bool is_marked_mistake(const ui *self, int index) {
    const coaching *coach = &self->judge->coach;
    return coach->reviewing && index >= 0 &&
           coach->review.moves[index].judgement == TTT_MOVE_MISTAKE;
}

#endif
