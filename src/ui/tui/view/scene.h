/* The parts of the picture, and what each of them is given. */
#ifndef TTT_UI_TUI_VIEW_SCENE_H
#define TTT_UI_TUI_VIEW_SCENE_H

#include "ui/tui/state.h"
#include "ui/tui/view/paint.h"

typedef struct {
    const ui *self;
    const snapshot *now;
    const layout *plan;
    board_style style;
    picture *out;
} scene;

/** Makes an area answer to clicks. */
static inline void add_target(const scene *it, area place, target_kind kind, int value) {
    if (it->out->target_count < MOST_TARGETS)
        it->out->targets[it->out->target_count++] = (click_target){place, kind, value};
}

/** An attribute as it is on the board, which under stones is of wood. */
static inline attr_t on_board(const scene *it, attr_t style) {
    return it->style == STYLE_STONES ? on_wood(style) : style;
}

/** Draws the grid with its labels. */
void draw_grid(const scene *it);

/** Draws a mark, as large as `room` allows. */
void draw_mark(const scene *it, area room, ttt_mark mark, attr_t style);

/** Draws what stands in each cell in view, and the cursor. */
void draw_cells(const scene *it);

/** Draws the status, the rule and the latest moves on one line. */
void draw_headline(const scene *it, area room);

/** Draws the players and the score on one line. */
void draw_players_line(const scene *it, area line);

/** Draws the panels on either side of the board. */
void draw_panels(const scene *it);

/** Draws the review or the analysis; in a single row, only the graph or the bar. */
void draw_coach(const scene *it, area room);

/** Draws the open dialog in `room`, and leaves the cursor in it. */
void draw_dialog(const scene *it, area room);

/** The words under the board: the answer to the latest key, or else what is going on. */
message current_notice(const scene *it);

/** The line of play that the review shows on the board, or NULL. */
const ttt_line *line_on_board(const scene *it);

/** How many moves the analysis has proved to give `verdict`. */
int count_proved(const snapshot *now, ttt_verdict verdict);

/** More cells than this with one verdict are summed up, not lettered. */
enum { MOST_LETTERED = 40 };

/** Whether there is an analysis of the position on show. */
static inline bool shows_analysis(const snapshot *now) {
    return now->is_analysing && now->mode != MODE_REVIEWING && !now->is_over &&
           now->analysis->is_ready;
}

/** The grade of move `index`, if a review has found fault with it; else TTT_GOOD. */
static inline ttt_grade grade_of(const snapshot *now, int index) {
    return graded_move(now, index) ? graded_move(now, index)->grade : TTT_GOOD;
}

#endif
