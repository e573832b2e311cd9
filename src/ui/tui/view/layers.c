/* A board in layers: their names, and the lines through the cursor. */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"
#include "app/modes/task.h"

static void draw_lines(const scene *it) {
    const ttt_rules group = it->plan->shape.group;
    for (ttt_cell corner = {0, 0}; corner.column < it->plan->columns;
         corner.column += group.columns)
        draw_block(it, layout_group(it->plan, corner), corner, group);
}

static void draw_titles(const scene *it) {
    const layout *plan = it->plan;
    const int width = plan->shape.group.columns;
    for (ttt_cell corner = {0, 0}; corner.column < plan->shape.rules.columns;
         corner.column += width) {
        const area frame = layout_group(plan, corner);
        const int y = plan->titles_y >= 0 ? plan->titles_y : frame.y + frame.height - 1;
        const int layer = corner.column / width;
        const message title = say(frame.width > 9 ? " layer %d " : "L%d", layer + 1);
        const int x = frame.x + (frame.width - text_width(title.text) + 1) / 2;
        if (x > plan->grid.x && x + text_width(title.text) < plan->grid.x + plan->grid.width &&
            (plan->titles_y >= 0 || has_frames(it)))
            paint_text(y, x, plan->width, title.text,
                       layer == it->self->cursor.column / width ? A_BOLD : A_NORMAL);
    }
}

/* Which way a line runs when the layers are stacked and seen from above; + is straight down. */
static char sign_of(const scene *it, const ttt_cell line[]) {
    const int width = it->plan->shape.group.columns;
    const int down = line[1].row - line[0].row;
    const int across = line[1].column % width - line[0].column % width;
    return "+-:\\/"[down == 0 ? across != 0 : across == 0 ? 2 : down == across ? 3 : 4];
}

static bool crosses_layers(const scene *it, const ttt_cell line[]) {
    const ttt_rules group = it->plan->shape.group;
    return !is_cell(corner_of(group, line[0]), corner_of(group, line[1]));
}

/* A line through the layers is the one that is hard to see, so its signs fill their cells. */
static void draw_line(const scene *it, const cell_facts *facts, const ttt_cell line[]) {
    const char signs[] = {sign_of(it, line), sign_of(it, line), '\0'};
    const bool is_deep = crosses_layers(it, line);
    const attr_t style = ink_of(INK_GOOD) | (is_deep ? A_BOLD : A_NORMAL);
    for (int i = 0; i < it->plan->shape.rules.k; i++) {
        const ttt_cell cell = line[i];
        const area room = layout_cell(it->plan, cell);
        const bool is_blank = facts->is_blank[cell.row][cell.column];
        const bool has_room = room.height > 1 || !it->app->prefs.choices[SETTING_NUMBERS];
        if (is_cell(cell, it->self->cursor) || !layout_shows(it->plan, cell))
            continue;
        if (is_blank)
            draw_label(it, room, signs + 1, style);
        if (is_deep && (is_blank ? room.width > 1 : has_room))
            flank(it, room, is_blank || room.width == 1 ? 1 : room.width / 2, signs, style);
    }
}

static void draw_signs(const scene *it, cell_facts *facts) {
    ttt_cell line[TTT_MAX_SIDE];
    const task_mode *task = task_in_charge(it->app);
    draw_titles(it);
    draw_dividers(it);
    if (it->grades || it->found || it->now->is_over ||
        (task && task->plan.script)) /* it has other things to show */
        return;
    for (int i = 0; ttt_game_line_through(it->now->game, it->self->cursor, i, line); i++)
        draw_line(it, facts, line);
}

static message words(const scene *it) {
    const ttt_game *game = it->now->game;
    ttt_cell line[TTT_MAX_SIDE];
    message named = {0};
    int count = 0;
    for (; ttt_game_line_through(game, it->self->cursor, count, line); count++) {
        if (!crosses_layers(it, line))
            continue;
        say_more(&named, "  %s", name_of(game, line[0]).text);
        for (int i = 1; i < it->plan->shape.rules.k; i++)
            say_more(&named, "%c%s", sign_of(it, line), name_of(game, line[i]).text);
    }
    const message brief = say("%s is on %d lines, which the signs trace.",
                              name_of(game, it->self->cursor).text, count);
    const message full = say("%s Through the layers (Tab):%s", brief.text, named.text);
    return count_lines(full.text, it->plan->notice.width) <= 2 && it->plan->notice.height >= 2
               ? full
               : brief;
}

const guide LAYER_GUIDE = {draw_lines, draw_signs, words};
