/* The whole picture: the board, the facts around it, the notice and the footer. */
#include "ui/tui/view/view.h"

#include "ui/tui/view/scene.h"
#include "ui/wording.h"

#include <string.h>

enum { ITEM_GAP = 2, LAST_ITEMS_KEPT = 2, MOST_HINTS = 32 };

void view_prepare(void) {
    paint_prepare();
}

area view_size(void) {
    return (area){0, 0, LINES, COLS};
}

void view_start_afresh(void) {
    clearok(curscr, TRUE);
}

static int list_keys(const scene *it, key_hint hints[MOST_HINTS]) {
    const dialog *open = it->self->open;
    const unsigned where = context_of(it->app);
    int count = 0;
    for (; open && count < MOST_DIALOG_KEYS && open->keys[count].key; count++)
        hints[count] = open->keys[count];
    for (const action *row = ACTION_TABLE; row->run && !open && count < MOST_HINTS; row++)
        if ((row->shown_in & (where & ASKED ? where & ASKED : where) ||
             (where & IN_TASK && row == action_named(session_mode(it->app)->kind->name))) &&
            action_for_key(row->key, where) == row &&
            session_permits(it->app, row->needs, &(message){0}))
            hints[count++] = (key_hint){row->key, row->label};
    return count;
}

static int footer_width(const key_hint *hints, int count) {
    int width = -ITEM_GAP;
    for (int i = 0; i < count; i++)
        width +=
            text_width(key_in_words(hints[i].key).text) + 1 + text_width(hints[i].label) + ITEM_GAP;
    return width;
}

/* When the line is too narrow, the keys just before the last two go first. */
static void draw_footer(const scene *it) {
    const layout *plan = it->plan;
    key_hint hints[MOST_HINTS] = {0};
    int count = list_keys(it, hints);
    while (count > 1 && footer_width(hints, count) > plan->width) {
        const int dropped = clamp(count - LAST_ITEMS_KEPT - 1, 0, count);
        count--;
        memmove(&hints[dropped], &hints[dropped + 1], (size_t)(count - dropped) * sizeof *hints);
    }
    const int y = plan->height - 1;
    int x = clamp((plan->width - footer_width(hints, count)) / 2, 0, plan->width);
    for (int i = 0; i < count; i++, x += ITEM_GAP) {
        const int from = x;
        x = paint_text(y, x, plan->width, key_in_words(hints[i].key).text, A_BOLD);
        x = paint_text(y, x + 1, plan->width, hints[i].label, A_NORMAL);
        if (hints[i].key != PRESS_UP)
            add_target(it, (area){y, from, 1, x - from}, TARGET_KEY, hints[i].key);
    }
}

static void draw_paragraph(area room, const char *words, attr_t style) {
    const int end = room.y + room.height;
    for (int y = room.y; y < end && *words; y++) {
        const message line = y + 1 < end ? take_line(&words, room.width) : say("%s", words);
        move(y, 0);
        clrtoeol();
        paint_text(y, room.x + clamp((room.width - text_width(line.text)) / 2, 0, room.width),
                   room.x + room.width, line.text, style);
    }
}

/* Words that need more rows than they have borrow the footer's, and then the board's. */
static area room_for_notice(const scene *it, const message *words) {
    const layout *plan = it->plan;
    const int needed = clamp(count_lines(words->text, plan->notice.width), 1, plan->height / 2);
    if (it->self->open) {
        const int above = it->self->open->shape == DIALOG_PROMPT
                              ? clamp(plan->notice.y + plan->notice.height - 1, 0, plan->height)
                              : plan->height - 1;
        return (area){above - needed, plan->notice.x, needed, plan->notice.width};
    }
    const int y = plan->notice.y + (plan->notice.height > needed);
    return (area){clamp(y, 0, plan->height - needed), plan->notice.x, needed, plan->notice.width};
}

static void draw_prompt(const scene *it) {
    const layout *plan = it->plan;
    const int y = plan->notice.y + plan->notice.height - 1;
    const int x = clamp(plan->width - text_width(it->self->typed.text) - 3, 0,
                        clamp(plan->grid.x, 0, (plan->width - DIALOG_WIDTH) / 2));
    paint(y, x, ":", A_BOLD);
    move(y, paint_text(y, x + 2, plan->width, text_tail(it->self->typed.text, plan->width - x - 3),
                       A_NORMAL));
}

static void draw_game(const scene *it, const message *notice) {
    const layout *plan = it->plan;
    const bool is_coached = it->grades || it->found;
    const area second_line = {plan->players_y, plan->notice.x / 2, 1,
                              plan->width - plan->notice.x / 2 * 2};
    if (!it->self->open || !it->self->open->selects) {
        if (plan->rule_y >= 0)
            draw_paragraph((area){plan->rule_y, 0, 1, plan->width},
                           rule_in_words(&it->now->open.setup).text, is_coached ? A_DIM : A_NORMAL);
        draw_grid(it);
        const bool points = said(&it->self->notice) ? it->self->points_at_board
                                                    : is_in(it->self, IN_REVIEW | IN_TASK);
        draw_cells(it, points ? notice->text : "");
    }
    if (plan->left.width > 0)
        draw_panels(it);
    else if (plan->has_panels)
        draw_coach(it, plan->right);
    else
        draw_headline(it, (area){0, second_line.x, 1, second_line.width});
    if (plan->below.height > 0)
        draw_coach(it, plan->below);
    if (plan->players_y >= 0)
        (is_coached && plan->below.height == 0 ? draw_coach : draw_players_line)(it, second_line);
}

static scene scene_of(const ui *self, picture *out) {
    static const guide *const GUIDES[] = {[MADE_OF_COLUMNS] = &COLUMN_GUIDE,
                                          [MADE_OF_BOARDS] = &BOARD_GUIDE,
                                          [MADE_OF_LAYERS] = &LAYER_GUIDE};
    const session *app = self->app;
    scene it = {.self = self,
                .app = app,
                .now = look_at(self),
                .grades = review_grades(app),
                .found = coach_follows(app) ? coach_analysis(app) : NULL,
                .plan = &self->plan,
                .style = (board_style)app->prefs.choices[SETTING_STYLE],
                .help = GUIDES[self->plan.shape.kind],
                .out = out};
    ttt_cell cells[TTT_MAX_CELLS];
    for (int i = it.found ? ttt_game_legal_moves(it.now->game, cells) - 1 : -1; i >= 0; i--)
        it.proved[it.found->outcomes.at[cells[i].row][cells[i].column].verdict]++;
    return it;
}

void view_lay_out(const ui *self, picture *out) {
    const layout *plan = &self->plan;
    const scene it = scene_of(self, out);
    out->target_count = 0;
    erase();
    if (plan->too_small) {
        draw_paragraph(
            view_size(),
            say("Terminal too small: it needs %dx%d. Your game is kept.", LEAST_WIDTH, LEAST_HEIGHT)
                .text,
            A_NORMAL);
        return;
    }
    if (self->open && draw_cards(&it, (area){0, 0, plan->height - 1, plan->width})) {
        draw_footer(&it);
        move(out->caret.y, out->caret.x);
        return;
    }
    const message words = self->open ? self->notice : current_notice(&it);
    if (self->open && self->open->shape == DIALOG_PAGE)
        draw_headline(&it, (area){0, 0, 1, plan->width});
    else
        draw_game(&it, &words);
    if (self->open)
        out->target_count = 0;
    const area notice = room_for_notice(&it, &words);
    if (notice.y + notice.height < plan->height)
        draw_footer(&it);
    draw_paragraph(notice, words.text, A_NORMAL);
    const area cell = layout_cell(plan, self->cursor);
    if (!self->open)
        move(cell.y + cell.height / 2, cell.x + cell.width / 2);
    else if (self->open->shape == DIALOG_PROMPT)
        draw_prompt(&it);
    else
        draw_dialog(
            &it, (area){1, 0, clamp(notice.y - 1 + !said(&words), 3, plan->height), plan->width});
}

void view_draw(const ui *self, picture *out) {
    view_lay_out(self, out);
    refresh();
}
