#include "ui/tui/view.h"

#include <string.h>

/* Items are "key=meaning", between bars. When the line is too narrow the middle ones go first. */
static const char PLAY_KEYS[] =
    "arrows=move|Enter=place|u=undo|n=new|o=options|t=tip|?=help|q=quit";
static const char WATCHING_KEYS[] = ",=pause|n=new|o=options|?=help|q=quit";
static const char OVER_KEYS[] = "n=new|v=review|u=undo|o=options|s=save|?=help|q=quit";
static const char BROWSING_KEYS[] =
    ", .=step|Enter=play on|Home=start|End=end|v=review|?=help|q=quit";
static const char REVIEW_KEYS[] =
    "Enter=try again|, .=step|m=next mistake|?=help|b=better|Esc=close";

enum { MOST_ITEMS = 10, ITEM_GAP = 2, LAST_ITEMS_KEPT = 2 };

typedef struct {
    const char *text;
    int length;
} key_item;

static int line_width(const key_item *items, int count) {
    int width = -ITEM_GAP;
    for (int i = 0; i < count; i++)
        width += items[i].length + ITEM_GAP;
    return width;
}

static void draw_keys(const layout *plan, const char *keys) {
    key_item items[MOST_ITEMS];
    int count = 0;
    while (*keys) {
        items[count] = (key_item){keys, (int)strcspn(keys, "|")};
        keys += items[count++].length;
        keys += *keys == '|';
    }
    while (count > 1 && line_width(items, count) > plan->width) {
        const int dropped = clamp(count - LAST_ITEMS_KEPT - 1, 0, count);
        count--;
        memmove(&items[dropped], &items[dropped + 1], (size_t)(count - dropped) * sizeof *items);
    }
    int x = clamp((plan->width - line_width(items, count)) / 2, 0, plan->width);
    for (int i = 0; i < count; i++, x += ITEM_GAP) {
        const int split = (int)strcspn(items[i].text, "=");
        for (int at = 0; at < items[i].length; at++)
            paint_char(plan->height - 1, x++, (char)(at == split ? ' ' : items[i].text[at]),
                       at < split ? A_BOLD : A_NORMAL);
    }
}

static const char *current_keys(const ui *self) {
    const referee *judge = self->judge;
    if (self->open)
        return self->open->keys;
    if (judge->coach.reviewing)
        return REVIEW_KEYS;
    if (ttt_game_state(judge->now.game) != TTT_CONTINUE)
        return OVER_KEYS;
    if (judge->paused)
        return BROWSING_KEYS;
    return referee_humans(judge) > 0 ? PLAY_KEYS : WATCHING_KEYS;
}

/* Centred lines, with a blank one above them where there is room. */
static void draw_paragraph(area room, message words) {
    const message shown = as_ascii(words.text);
    const char *rest = shown.text;
    const int end = room.y + room.height;
    const int spacing = room.height > 1 + ((int)strlen(rest) > room.width);
    for (int y = room.y + spacing; y < end && *rest; y++) {
        const message line = y + 1 < end ? take_line(&rest, room.width) : say("%s", rest);
        paint_text(y, clamp((room.width - (int)strlen(line.text)) / 2, 0, room.width), room.width,
                   line.text, A_NORMAL);
    }
}

void view_draw(const ui *self) {
    const layout *plan = &self->plan;
    erase();
    if (plan->too_small) {
        draw_paragraph((area){0, 0, plan->height, plan->width},
                       say("Terminal too small: it needs %dx%d. Your game is kept.", LEAST_WIDTH,
                           LEAST_HEIGHT));
        refresh();
        return;
    }
    draw_grid(plan, ttt_game_rules(self->judge->now.game));
    draw_cells(self);
    draw_facts(self);
    /* On a small screen, the answer to a key may borrow the line of keys until the next one. */
    area notice = plan->notice;
    if (!self->open && notice.height == 1 && (int)strlen(self->notice.text) > notice.width)
        notice.height++;
    else
        draw_keys(plan, current_keys(self));
    if (self->open) {
        draw_dialog(self);
    } else {
        draw_paragraph(notice, current_notice(self));
        const area cell = layout_cell(plan, self->cursor);
        move(cell.y + cell.height / 2, cell.x + cell.width / 2);
    }
    refresh();
}
