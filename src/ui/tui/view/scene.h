/* The parts of the picture, and what each of them is given. */
#ifndef TTT_UI_TUI_VIEW_SCENE_H
#define TTT_UI_TUI_VIEW_SCENE_H

#include "app/modes/review.h"
#include "ui/tui/state.h"
#include "ui/tui/view/paint.h"

typedef struct guide guide;

typedef struct {
    const ui *self;
    const session *app;
    const snapshot *now;
    const review *grades;            /* NULL outside a review */
    const analysis *found;           /* of the position on show; or NULL */
    int proved[TTT_VERDICT_WIN + 1]; /* how many of the legal moves it gives each verdict */
    const layout *plan;
    board_style style;
    const guide *help; /* NULL on a board of plain cells */
    picture *out;
} scene;

/** What is worked out once for all the cells. */
typedef struct {
    short numbers[TTT_MAX_SIDE][TTT_MAX_SIDE]; /* of the moves, from 1 */
    bool wins[TTT_MAX_SIDE][TTT_MAX_SIDE], is_legal[TTT_MAX_SIDE][TTT_MAX_SIDE];
    bool is_blank[TTT_MAX_SIDE][TTT_MAX_SIDE]; /* as drawn so far */
} cell_facts;

/** What one kind of board adds to the picture, so that it explains itself. */
struct guide {
    void (*draw_lines)(const scene *it); /* in place of the grid's, if its groups have frames */
    void (*draw_signs)(const scene *it, cell_facts *facts); /* over the cells, under the cursor */
    message (*words)(const scene *it);                      /* about the cursor; or NULL */
};

/** The guides, each in a file of its own. */
extern const guide COLUMN_GUIDE, BOARD_GUIDE, LAYER_GUIDE;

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

/** Draws lines over an area, so many rows and columns apart; with a `down` of 0, none across. */
void draw_lattice(const scene *it, area lines, int down, int across);

/** Draws the lines of `size` cells from `corner` on, which have this frame. */
void draw_block(const scene *it, area frame, ttt_cell corner, ttt_rules size);

/** Draws bare wood, or blanks. */
void draw_ground(const scene *it, area room);

/** Whether each group has a frame. If not, there is only room for draw_dividers. */
static inline bool has_frames(const scene *it) {
    return it->plan->style == GRID_RULED || it->plan->style == GRID_FRAMED;
}

/** Parts groups that have no frames, without taking any room. */
void draw_dividers(const scene *it);

/** Draws a pair of signs, `reach` columns to either side of a cell's middle. */
void flank(const scene *it, area room, int reach, const char *pair, attr_t style);

/** Draws a mark, as large as `room` allows. */
void draw_mark(const scene *it, area room, ttt_mark mark, attr_t style);

/** Draws what stands in each cell in view, points at those that `words` name, and the cursor. */
void draw_cells(const scene *it, const char *words);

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

/** Draws the open dialog as cards in `room`; false if it has none, or they do not fit. */
bool draw_cards(const scene *it, area room);

/** The words under the board: the answer to the latest key, or else what is going on. */
message current_notice(const scene *it);

/** Draws what the coach has to say of an empty cell; false if nothing. */
bool draw_coached_cell(const scene *it, ttt_cell cell, area room);

/** Picks out the cells that `words` name. */
void point_at_named(const scene *it, const char *words, const cell_facts *facts);

/** Draws the labels and marks that the record has for this position. */
void draw_record_signs(const scene *it, cell_facts *facts);

/** Draws text in the middle of a cell. */
void draw_label(const scene *it, area room, const char *text, attr_t style);

/** The line of play that the review shows on the board, or NULL. */
const ttt_line *line_on_board(const scene *it);

/** More cells than this with one verdict are summed up, not lettered. */
enum { MOST_LETTERED = 40 };

/** The grade of move `index`, if a review has found fault with it; else TTT_GOOD. */
static inline ttt_grade grade_of(const scene *it, int index) {
    return graded_move(it->grades, index) ? graded_move(it->grades, index)->grade : TTT_GOOD;
}

#endif
