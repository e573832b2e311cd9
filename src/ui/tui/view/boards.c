/* A board of small boards: those that are open, the one that comes next, and those that are done.
 */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"

/* Some of the small boards, by their top left cells. */
typedef struct {
    bool has[TTT_MAX_SIDE][TTT_MAX_SIDE];
    int count;
} board_set;

static board_set boards_of(const ttt_game *game, int (*list)(const ttt_game *, ttt_cell *)) {
    board_set found = {0};
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = list(game, cells) - 1; i >= 0; i--) {
        const ttt_cell corner = corner_of(ttt_game_group(game), cells[i]);
        found.count += !found.has[corner.row][corner.column];
        found.has[corner.row][corner.column] = true;
    }
    return found;
}

static bool holds(const board_set *boards, ttt_cell corner) {
    return corner.row >= 0 && corner.row < TTT_MAX_SIDE && corner.column >= 0 &&
           corner.column < TTT_MAX_SIDE && boards->has[corner.row][corner.column];
}

/* The boards that a mark at the cursor would leave open to the other side. */
static board_set next_boards(const scene *it) {
    board_set next = {0};
    ttt_game *after = NULL;
    if (is_aiming(it->self) && ttt_game_copy(&after, it->now->game) == TTT_OK &&
        ttt_game_play(after, it->self->cursor) == TTT_OK)
        next = boards_of(after, ttt_game_legal_moves);
    ttt_game_free(after);
    return next;
}

/* The top left cell of board `index`, in reading order; false past the last. */
static bool board_at(const scene *it, int index, ttt_cell *corner) {
    const board_shape shape = it->plan->shape;
    const int across = shape.rules.columns / shape.group.columns;
    *corner = (ttt_cell){index / across * shape.group.rows, index % across * shape.group.columns};
    return corner->row < shape.rules.rows;
}

static ttt_cell cell_in(const scene *it, ttt_cell corner, int index) {
    const int columns = it->plan->shape.group.columns;
    return (ttt_cell){corner.row + index / columns, corner.column + index % columns};
}

static int cells_in_a_board(const scene *it) {
    return it->plan->shape.group.rows * it->plan->shape.group.columns;
}

static bool has_last_move(const scene *it, ttt_cell corner) {
    return ttt_game_ply(it->now->game) > 0 &&
           is_cell(corner, corner_of(it->plan->shape.group, last_move(it->now->game)));
}

static area inside(area frame) {
    return (area){frame.y + 1, frame.x + 1, frame.height - 2, frame.width - 2};
}

/* The joint of heavy frames at the top left of the board that would start at `at`. */
static const char *joint(const board_set *open, ttt_rules group, ttt_cell at) {
    static const char *const JOINTS[3][3] = {{"┏", "┳", "┓"}, {"┣", "╋", "┫"}, {"┗", "┻", "┛"}};
    bool around[2][2];
    for (int i = 0; i < 4; i++)
        around[i / 2][i % 2] = holds(open, (ttt_cell){at.row - (1 - i / 2) * group.rows,
                                                      at.column - (1 - i % 2) * group.columns});
    const bool above = around[0][0] || around[0][1];
    const bool below = around[1][0] || around[1][1];
    const bool left = around[0][0] || around[1][0];
    const bool right = around[0][1] || around[1][1];
    return JOINTS[above ? 2 - below : 0][left ? 2 - right : 0];
}

static void draw_heavy_frame(const scene *it, const board_set *open, ttt_cell corner) {
    const ttt_rules group = it->plan->shape.group;
    const area frame = layout_group(it->plan, corner);
    const attr_t style = on_board(it, side_ink(ttt_game_turn(it->now->game)) | A_BOLD);
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++) {
            const bool across = y % (frame.height - 1) == 0;
            const bool down = x % (frame.width - 1) == 0;
            const ttt_cell at = {corner.row + (y > 0) * group.rows,
                                 corner.column + (x > 0) * group.columns};
            const char *plain = down ? "#" : "=";
            const char *smooth = across && down ? joint(open, group, at) : across ? "━" : "┃";
            if (across || down)
                paint(frame.y + y, frame.x + x,
                      it->style == STYLE_CLASSIC ? plain : glyph(smooth, plain), style);
        }
}

/* Only an open board has lines inside, so the others fall back and the large grid can be seen. */
static void draw_lines(const scene *it) {
    const board_set open = boards_of(it->now->game, ttt_game_legal_moves);
    const area first = layout_group(it->plan, (ttt_cell){0, 0});
    ttt_cell corner;
    draw_ground(it, it->plan->grid);
    for (int i = 0; board_at(it, i, &corner); i++)
        if (holds(&open, corner))
            draw_block(it, layout_group(it->plan, corner), corner, it->plan->shape.group);
    draw_lattice(it, it->plan->grid, first.height - 1, first.width - 1);
    for (int i = 0; board_at(it, i, &corner); i++)
        if (holds(&open, corner))
            draw_heavy_frame(it, &open, corner);
}

static void draw_arrows(const scene *it, area frame) {
    const attr_t style = side_ink(ttt_opponent(ttt_game_turn(it->now->game))) | A_BOLD | A_REVERSE;
    const bool is_plain = it->style == STYLE_CLASSIC;
    const char *const arrows[] = {
        is_plain ? " v " : glyph(" ▼ ", " v "), is_plain ? " ^ " : glyph(" ▲ ", " ^ "),
        is_plain ? ">" : glyph("▶", ">"), is_plain ? "<" : glyph("◀", "<")};
    const area places[] = {{frame.y, frame.x, 1, frame.width},
                           {frame.y + frame.height - 1, frame.x, 1, frame.width},
                           {frame.y, frame.x, frame.height, 1},
                           {frame.y, frame.x + frame.width - 1, frame.height, 1}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        draw_label(it, places[i], arrows[i], style);
}

/* One large mark; or, if part of the board is out of view, the winner's mark in every cell. */
static void draw_won(const scene *it, ttt_cell corner, ttt_mark winner, bool is_in_line) {
    const layout *plan = it->plan;
    const area room = inside(layout_group(plan, corner));
    const attr_t style = side_ink(winner) | (is_in_line ? A_BOLD | A_REVERSE
                                             : ttt_game_state(it->now->game) == TTT_WIN ? A_DIM
                                                                                        : A_BOLD);
    if (layout_shows(plan, corner) &&
        layout_shows(plan, cell_in(it, corner, cells_in_a_board(it) - 1))) {
        draw_ground(it, room);
        draw_mark(it, room, winner, style);
        if (is_in_line)
            flank(it, room, room.width / 2, "**", style);
        else if (it->plan->style == GRID_RULED && has_last_move(it, corner))
            flank(it, room, room.width / 2, "()", style);
        return;
    }
    for (int i = 0; i < cells_in_a_board(it); i++)
        if (layout_shows(plan, cell_in(it, corner, i)))
            draw_mark(it, layout_cell(plan, cell_in(it, corner, i)), winner, style);
}

static void draw_drawn(const scene *it, ttt_cell corner) {
    const area room = inside(layout_group(it->plan, corner));
    for (int y = room.y; y < room.y + room.height; y++)
        for (int x = room.x; x < room.x + room.width; x++)
            if (area_holds(inside(it->plan->grid), y, x) ||
                (it->plan->style == GRID_OPEN && area_holds(it->plan->grid, y, x)))
                paint(y, x, "/", on_board(it, A_DIM));
    if (has_frames(it))
        draw_label(it, room, " tie ", A_BOLD);
}

/* Without frames, the empty cells themselves must tell the boards apart. */
static void draw_empty_cells(const scene *it, cell_facts *facts, ttt_cell corner, bool is_next) {
    for (int i = 0; i < cells_in_a_board(it); i++) {
        const ttt_cell cell = cell_in(it, corner, i);
        const bool is_legal = facts->is_legal[cell.row][cell.column];
        const char *dot = it->style == STYLE_CLASSIC ? "." : glyph("·", ".");
        if (!facts->is_blank[cell.row][cell.column] || (is_legal && has_frames(it)))
            continue;
        draw_label(it, layout_cell(it->plan, cell),
                   has_frames(it) || is_legal ? dot
                   : is_next                  ? "~"
                                              : " ",
                   is_legal ? A_BOLD : A_DIM);
    }
}

static void draw_signs(const scene *it, cell_facts *facts) {
    const ttt_game *game = it->now->game;
    const board_set next = next_boards(it);
    const board_set with_room = boards_of(game, ttt_game_empty_cells);
    const board_set in_line = boards_of(game, ttt_game_winning_line);
    const bool shows_cells = it->app->prefs.choices[SETTING_NUMBERS];
    ttt_cell corner;
    for (int i = 0; board_at(it, i, &corner); i++) {
        const ttt_mark winner = ttt_game_group_winner(game, corner);
        const bool is_next = next.count == 1 && holds(&next, corner);
        /* A review speaks of the cells of its move's board, even if that move has closed it. */
        if (shows_cells || (it->grades && has_last_move(it, corner)) ||
            (winner == TTT_EMPTY && holds(&with_room, corner)))
            draw_empty_cells(it, facts, corner, is_next);
        else if (winner != TTT_EMPTY)
            draw_won(it, corner, winner, holds(&in_line, corner));
        else
            draw_drawn(it, corner);
        if (is_next && has_frames(it))
            draw_arrows(it, layout_group(it->plan, corner));
    }
    draw_dividers(it);
}

static message words(const scene *it) {
    const ttt_game *game = it->now->game;
    const board_set next = next_boards(it);
    const move_name name = name_of(game, it->self->cursor);
    const ttt_mark other = ttt_opponent(ttt_game_turn(game));
    if (!ttt_game_is_legal(game, it->self->cursor, NULL, NULL))
        return say(has_frames(it) ? "Play an empty cell inside a heavy frame." : "Play on a dot.");
    if (next.count == 0)
        return (message){0};
    if (next.count > 1)
        return say("%s lets %c play in any open board.", name.text, other);
    return say("%s sends %c to the board with %s.", name.text, other,
               has_frames(it) ? "the arrows" : "~");
}

const guide BOARD_GUIDE = {draw_lines, draw_signs, words};
