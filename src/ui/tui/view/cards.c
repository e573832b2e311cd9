/* The list of games: a card for each, with a small picture, and under them any other lines. */
#include "ui/tui/view/scene.h"

enum { PICTURE_ROWS = 5, PICTURE_WIDTH = 13, TEXT_WIDTH = 22, CARD_GAP = 2, CARD_COLUMNS = 2 };

static void draw_piece(area room, int y, int x, ttt_mark mark, const char *empty) {
    paint(room.y + y, room.x + x,
          mark == TTT_EMPTY ? empty
          : mark == TTT_X   ? "X"
                            : "O",
          mark == TTT_EMPTY ? A_DIM : side_ink(mark) | A_BOLD);
}

/* Three cells by three between lines. In a board of boards, each stands for a whole one. */
static void draw_ruled(area room, const ttt_game *game, bool is_nested) {
    const ttt_rules group = ttt_game_group(game);
    for (int y = 0; y < PICTURE_ROWS; y++)
        paint_text(room.y + y, room.x + 1, room.x + room.width,
                   y % 2 ? "---+---+---" : "   |   |   ", A_DIM);
    for (int i = 0; i < 9; i++) {
        const ttt_cell cell = {i / 3, i % 3};
        const ttt_mark mark =
            is_nested ? ttt_game_group_winner(
                            game, (ttt_cell){cell.row * group.rows, cell.column * group.columns})
                      : ttt_game_at(game, cell);
        const bool shows_cells = is_nested && mark == TTT_EMPTY;
        for (int x = -shows_cells; x <= shows_cells; x++)
            draw_piece(room, 2 * cell.row, 2 + 4 * cell.column + x, mark, is_nested ? ":" : " ");
    }
}

/* The layers in a stack, seen from the front, so that a mark hides those behind it. */
static void draw_stack(area room, const ttt_game *game) {
    const ttt_rules group = ttt_game_group(game);
    for (int layer = 0; layer < ttt_game_layers(game) && layer < PICTURE_ROWS; layer++) {
        const int y = layer + (ttt_game_layers(game) < PICTURE_ROWS);
        paint(room.y + y, room.x + 1, "/", A_DIM);
        paint(room.y + y, room.x + 2 * group.columns + 3, "/", A_DIM);
        for (int column = 0; column < group.columns; column++) {
            ttt_cell cell = {group.rows - 1, layer * group.columns + column};
            while (cell.row > 0 && ttt_game_at(game, cell) == TTT_EMPTY)
                cell.row--;
            draw_piece(room, y, 3 + 2 * column, ttt_game_at(game, cell), "_");
        }
    }
}

/* As many cells as fit: those at the bottom between walls if marks fall, and else the middle. */
static void draw_dotted(area room, const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    const bool falls = ttt_game_marks_fall(game);
    const ttt_cell first = {(rules.rows - PICTURE_ROWS) / (falls ? 1 : 2),
                            (rules.columns - PICTURE_WIDTH / 2) / 2 + falls};
    for (int y = 0; y < PICTURE_ROWS; y++)
        for (int x = 0; x < PICTURE_WIDTH; x++)
            if (x % 2 == falls)
                draw_piece(room, y, x,
                           ttt_game_at(game, (ttt_cell){first.row + y, first.column + x / 2}),
                           falls ? " " : ".");
            else if (falls)
                paint(room.y + y, room.x + x, "|", A_DIM);
}

static void draw_picture(area room, const ttt_game *game) {
    const ttt_rules group = ttt_game_group(game);
    if (ttt_game_layers(game) > 1)
        draw_stack(room, game);
    else if (group.rows == 3 && group.columns == 3)
        draw_ruled(room, game, !same_rules(group, ttt_game_rules(game)));
    else
        draw_dotted(room, game);
}

/* A line that can be chosen and clicked, of which only the `title` is drawn here. */
static void draw_choice(const scene *it, int index, area place, area title, const char *text) {
    const bool is_chosen = index == it->self->focus;
    const bool is_card = place.height > 1;
    paint(title.y, title.x - 1, is_chosen ? ">" : " ", A_BOLD);
    paint_text(title.y, title.x, title.x + title.width, say(" %s ", text).text,
               (is_chosen ? A_REVERSE : A_NORMAL) | (is_card ? A_BOLD : A_NORMAL));
    if (is_chosen)
        it->out->caret = title;
    add_target(it, place, TARGET_LINE, index);
}

static void draw_card(const scene *it, int index, area room) {
    const game_card *card = it->self->open->card(index);
    const int x = room.x + PICTURE_WIDTH + 2;
    const char *rest = card->sentence.text;
    draw_picture(room, card->example);
    draw_choice(it, index, room, (area){room.y, x - 1, 1, TEXT_WIDTH}, card->title.text);
    for (int y = room.y + 1; y < room.y + room.height; y++)
        paint_text(y, x, x + TEXT_WIDTH, take_line(&rest, TEXT_WIDTH).text, A_NORMAL);
}

bool draw_cards(const scene *it, area room) {
    enum { CARD_WIDTH = PICTURE_WIDTH + 2 + TEXT_WIDTH, MOST_LINES = 10 };
    const ui *self = it->self;
    const int width = CARD_COLUMNS * (CARD_WIDTH + CARD_GAP) - CARD_GAP;
    const int top_rows = 1 + CARD_ROWS * (PICTURE_ROWS + 1);
    int cards = 0;
    while (self->open->card && self->open->card(cards))
        cards++;
    if (cards == 0 || cards > CARD_COLUMNS * CARD_ROWS || room.width < width + 2 ||
        room.height < top_rows + 3)
        return false;
    const int others = self->line_count - cards;
    const int rows = clamp(clamp(others, 0, MOST_LINES), 0, room.height - top_rows - 1);
    const int height = top_rows + (others > 0) + rows;
    room = (area){(room.height - height) / 2, (room.width - width) / 2, height, width};
    paint_text(room.y - (room.y > 0), room.x + (width - text_width(self->open->title)) / 2,
               room.x + width, self->open->title, A_BOLD);
    for (int i = 0; i < cards; i++)
        draw_card(it, i,
                  (area){room.y + 1 + i % CARD_ROWS * (PICTURE_ROWS + 1),
                         room.x + i / CARD_ROWS * (CARD_WIDTH + CARD_GAP), PICTURE_ROWS,
                         CARD_WIDTH});
    const int first = clamp(self->focus - rows + 1, cards, self->line_count);
    if (others > 0)
        paint_text(
            room.y + top_rows, room.x, room.x + width,
            (others > rows ? say("Left unfinished (%d)", others) : say("Left unfinished")).text,
            A_BOLD);
    for (int i = 0; i < rows; i++) {
        const area line = {room.y + top_rows + 1 + i, room.x + 1, 1, width - 1};
        draw_choice(it, first + i, line, line, self->open->line(self, first + i).text);
    }
    return true;
}
