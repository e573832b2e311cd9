/* The coach's panel: a review's graph and the moves that mattered, or an analysis's bar and lines.
 */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"
#include "ui/coach_words.h"
#include "ui/review_words.h"

enum { HEAD_ROWS = 3, TALLEST_GRAPH = 10, WIDEST_MOVE = 4, LINE_ROWS = 2 };

/* Takes rows from the top of `room`; none if it has too few. */
static area take_rows(area *room, int rows) {
    const area taken = {room->y, room->x, rows <= room->height ? rows : 0, room->width};
    room->y += taken.height;
    room->height -= taken.height;
    return taken;
}

static void write_text(area *room, message words, attr_t style) {
    for (const char *rest = words.text; *rest && room->height > 0;)
        paint_text(take_rows(room, 1).y, room->x, room->x + room->width,
                   take_line(&rest, room->width).text, style);
}

/* One column of the graph: up from its middle for X, and down for O, in half rows. */
static void draw_column(area graph, int x, int chance) {
    static const char *const LEVELS[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (graph.height == 1) {
        paint(graph.y, x,
              glyph(LEVELS[chance * 7 / 100], chance > 65   ? "X"
                                              : chance < 35 ? "O"
                                                            : "-"),
              side_ink(chance >= 50 ? TTT_X : TTT_O));
        return;
    }
    const int middle = graph.y + graph.height / 2;
    const bool is_up = chance >= 50;
    const int halves = ((is_up ? chance - 50 : 50 - chance) * graph.height + 25) / 50;
    paint(middle - 1, x, "_", A_DIM);
    for (int row = 0; 2 * row < halves; row++) {
        const char *piece = 2 * row + 1 < halves ? glyph("█", "#")
                            : is_up              ? glyph("▄", ".")
                                                 : glyph("▀", "'");
        paint(is_up ? middle - 1 - row : middle + row, x, piece, side_ink(is_up ? TTT_X : TTT_O));
    }
}

/* Under the graph is a row for the move on show and the mistakes; a graph of one row has them in
 * it. */
static void draw_graph(const scene *it, area graph) {
    const snapshot *now = it->now;
    const int moves = clamp(now->played, 1, TTT_MAX_CELLS);
    const int width =
        moves > graph.width ? graph.width : moves * clamp(graph.width / moves, 1, WIDEST_MOVE);
    const int axis = graph.y + (graph.height > 1 ? graph.height : 0);
    const int ply = ttt_game_ply(now->game);
    for (int x = 0; x < width; x++) {
        int index = x * moves / width;
        for (int other = index; other < (x + 1) * moves / width; other++)
            index = grade_of(it, other) > grade_of(it, index) ? other : index;
        if (graded_move(it->grades, index))
            draw_column(graph, graph.x + x,
                        chance_of_x(ttt_game_mover(now->game, index),
                                    graded_move(it->grades, index)->after));
        if (grade_of(it, index) != TTT_GOOD && (moves > width || x == index * width / moves))
            paint(axis, graph.x + x, "?",
                  ink_of(INK_BAD) | (grade_of(it, index) == TTT_BLUNDER ? A_BOLD : A_NORMAL));
        add_target(it, (area){graph.y, graph.x + x, axis - graph.y + 1, 1}, TARGET_PLY, index + 1);
    }
    if (ply > 0)
        paint(axis, graph.x + (ply - 1) * width / moves, glyph("▲", "^"), A_BOLD);
}

static void draw_key_move(const scene *it, area line, int index) {
    const ttt_game *game = it->now->game;
    const ttt_graded_move *move = graded_move(it->grades, index);
    const ttt_mark side = ttt_game_mover(game, index);
    const int end = line.x + line.width;
    const message name =
        say("%2d. %c %s", index + 1, side, name_of(game, ttt_game_move(game, index)).text);
    paint_text(line.y, line.x, end, name.text,
               side_ink(side) | (index + 1 == ttt_game_ply(game) ? A_REVERSE : A_NORMAL));
    const int x = paint_text(line.y, line.x + text_width(name.text) + 1, end,
                             grade_in_words(move->grade), ink_of(INK_BAD) | A_BOLD);
    paint_text(line.y, x + 1, end, cost_in_brief(move).text, A_NORMAL);
    add_target(it, line, TARGET_PLY, index + 1);
}

static void draw_review(const scene *it, area room) {
    int indexes[SIDES * KEY_MOVES_A_SIDE];
    const int count = key_moves(it->grades, indexes);
    const int rows =
        clamp(room.height - SIDES * KEY_MOVES_A_SIDE - LINE_ROWS, 4, TALLEST_GRAPH) / 2 * 2;
    const area graph = take_rows(&room, rows + 1);
    paint(graph.y, graph.x, "X", side_ink(TTT_X) | A_BOLD);
    paint(graph.y + rows - 1, graph.x, "O", side_ink(TTT_O) | A_BOLD);
    draw_graph(it, (area){graph.y, graph.x + 2, rows, graph.width - 2});
    for (int i = 0; i < count && room.height > 0; i++)
        draw_key_move(it, take_rows(&room, 1), indexes[i]);
    const ttt_line *line = line_on_board(it);
    take_rows(&room, room.height > LINE_ROWS);
    if (line && line->length > 0)
        write_text(&room,
                   say("%s: %s", it->self->shows_better ? "Better" : "What follows",
                       line_in_words(it->now->game, line, SHORT_LINE).text),
                   A_NORMAL);
}

static void draw_bar(area line, int chance) {
    const int end = line.x + line.width;
    const message right = say("%3d%% O", 100 - chance);
    const int from = paint_text(line.y, line.x, end, say("X %-4s ", say("%d%%", chance).text).text,
                                side_ink(TTT_X) | A_BOLD);
    const int width = end - from - text_width(right.text) - 1;
    for (int x = 0; x < width; x++) {
        const bool is_x = 200 * x + 100 <= 2 * chance * width;
        paint(line.y, from + x,
              is_x         ? glyph("█", "#")
              : has_wood() ? glyph("█", "-")
                           : glyph("░", "-"),
              side_ink(is_x ? TTT_X : TTT_O));
    }
    paint_text(line.y, from + width + 1, end, right.text, side_ink(TTT_O) | A_BOLD);
}

static void draw_analysis(const scene *it, area room) {
    const ttt_game *game = it->now->game;
    const analysis *found = it->found;
    const ttt_mark mover = ttt_game_turn(game);
    draw_bar(take_rows(&room, 1), chance_of_x(mover, found->assessment.chance));
    const bool is_proved = found->assessment.outcome.verdict != TTT_VERDICT_UNKNOWN;
    write_text(&room,
               is_proved ? assessment_in_words(mover, &found->assessment) : say("an estimate"),
               is_proved ? A_BOLD : A_DIM);
    for (int i = 0; i < found->line_count && room.height >= LINE_ROWS; i++) {
        const ttt_line *line = &found->lines[i];
        take_rows(&room, room.height > LINE_ROWS * (found->line_count - i));
        const int y = take_rows(&room, LINE_ROWS).y;
        const int end = room.x + room.width;
        paint_text(y, room.x, end, say("%d", i + 1).text, ink_of(INK_GOOD) | A_BOLD | A_REVERSE);
        paint_text(y, room.x + 2, end, name_of(game, line->moves[0]).text, A_BOLD);
        paint_text(y, room.x + 6, end, assessment_in_words(mover, line).text, A_NORMAL);
        const message moves = line_in_words(game, line, TTT_LINE_MOVES);
        paint_text(y + 1, room.x + 2, end,
                   take_line(&(const char *){moves.text}, room.width - 2).text, A_DIM);
        add_target(it, (area){y, room.x, LINE_ROWS, room.width}, TARGET_CELL,
                   line->moves[0].row * TTT_MAX_SIDE + line->moves[0].column);
    }
}

void draw_coach(const scene *it, area room) {
    if (it->plan->has_panels) {
        const area head = take_rows(&room, HEAD_ROWS);
        draw_headline(it, head);
        draw_players_line(it, (area){head.y + 1, head.x, 1, head.width});
        take_rows(&room, 1);
    }
    if (it->grades)
        (room.height > 1 ? draw_review : draw_graph)(it, room);
    else if (it->found)
        draw_analysis(it, room);
}
