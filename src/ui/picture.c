#include "ui/picture.h"

#include "app/cell_names.h"
#include "ui/signs.h"
#include "ui/wording.h"

#include <string.h>

enum { MARGIN = 36, LINE = 24, LAYER_GAP = 28, LEAST_WIDTH = 300, LEAST_STONE_SIDE = 10 };

typedef struct {
    FILE *out;
    const ttt_game *game;
    ttt_rules rules, group;
    bool has_stones; /* on the crossings, as in gomoku's books; else X and O in cells */
    int side, gap;   /* of a cell, and between layers */
    int left, top;
} canvas;

typedef struct {
    int x, y;
} point;

static point middle_of(const canvas *it, ttt_cell cell) {
    return (point){it->left + cell.column * it->side + cell.column / it->group.columns * it->gap +
                       it->side / 2,
                   it->top + cell.row * it->side + it->side / 2};
}

/* XML has no U+FFFE or U+FFFF, even as a reference. */
static void write_text(const canvas *it, point at, int size, const char *ink, const char *text) {
    fprintf(it->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">", at.x,
            at.y + size * 7 / 20, size, ink);
    for (; *text; text++)
        if (strncmp(text, "\xef\xbf\xbe", 3) == 0 || strncmp(text, "\xef\xbf\xbf", 3) == 0)
            text += 2;
        else if (strchr("<>&", *text))
            fputs(*text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;", it->out);
        else
            fputc(*text, it->out);
    fputs("</text>\n", it->out);
}

static void end_shape(const canvas *it, const char *fill, const char *ink, int width) {
    fprintf(it->out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"/>\n", fill, ink, width);
}

static void draw_box(const canvas *it, point corner, point size, const char *fill, const char *ink,
                     int width) {
    fprintf(it->out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", corner.x, corner.y,
            size.x, size.y);
    end_shape(it, fill, ink, width);
}

static void draw_shape(const canvas *it, sign_kind shape, point at, int reach, const char *fill,
                       const char *ink, int width) {
    if (shape == SIGN_CIRCLE)
        fprintf(it->out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", at.x, at.y, reach);
    else if (shape == SIGN_TRIANGLE)
        fprintf(it->out, "<path d=\"M%d %dl%d %dh%dz\"", at.x, at.y - reach, reach, reach * 7 / 4,
                -2 * reach);
    else if (shape == SIGN_CROSS)
        fprintf(it->out, "<path d=\"M%d %dl%d %dm0 %dl%d %d\"", at.x - reach, at.y - reach,
                2 * reach, 2 * reach, -2 * reach, -2 * reach, 2 * reach);
    else
        fprintf(it->out, "<path d=\"M%d %dh%dv%dh%dz\"", at.x - reach, at.y - reach, 2 * reach,
                2 * reach, -2 * reach);
    end_shape(it, fill, ink, width);
}

static sign_kind shape_of(ttt_mark mark) {
    return mark == TTT_X ? SIGN_CROSS : SIGN_CIRCLE;
}

/* A group's lines and frame; and faintly, the mark of whoever has won it. */
static void draw_group(const canvas *it, ttt_cell corner) {
    const int inset = it->has_stones;
    const point middle = middle_of(it, corner);
    const point from = {middle.x - !inset * it->side / 2, middle.y - !inset * it->side / 2};
    const point size = {(it->group.columns - inset) * it->side,
                        (it->group.rows - inset) * it->side};
    const ttt_mark winner = ttt_game_group_winner(it->game, corner);
    if (winner != TTT_EMPTY)
        draw_shape(it, shape_of(winner), (point){from.x + size.x / 2, from.y + size.y / 2},
                   size.x * 3 / 8, "none", "#bbb", it->side / 3);
    fputs("<path d=\"", it->out);
    for (int x = it->side; x < size.x; x += it->side)
        fprintf(it->out, "M%d %dv%d", from.x + x, from.y, size.y);
    for (int y = it->side; y < size.y; y += it->side)
        fprintf(it->out, "M%d %dh%d", from.x, from.y + y, size.x);
    fputc('"', it->out);
    end_shape(it, "none", "#555", 1);
    draw_box(it, from, size, "none", "black", has_small_boards(it->game) ? 3 : 2);
    if (it->has_stones && it->rules.rows % 2 == 1 && it->rules.columns % 2 == 1)
        draw_shape(it, SIGN_CIRCLE, (point){from.x + size.x / 2, from.y + size.y / 2}, 3, "black",
                   "none", 0);
    if (it->gap > 0)
        write_text(it, (point){from.x + size.x / 2, from.y + size.y + LINE * 2 / 3}, 14, "#555",
                   say("layer %d", corner.column / it->group.columns + 1).text);
}

static void draw_sign(const canvas *it, const sign *shown, point at, int reach, const char *ink) {
    const int length = (int)strlen(shown->label);
    if (shown->kind == SIGN_LABEL)
        write_text(it, at, clamp(reach * 6 / clamp(length, 3, length), 5, 2 * reach), ink,
                   shown->label);
    else if (shown->kind != NO_SIGN)
        draw_shape(it, shown->kind, at, reach * 3 / 4, "none", ink, 2);
}

/* A stone has room for one thing, so with a sign on it its number goes beside it. */
static void draw_stone(const canvas *it, point at, ttt_mark mark, int number, const sign *shown) {
    const char *ink = mark == TTT_X ? "white" : "black";
    const bool has_sign = shown->kind != NO_SIGN;
    if (mark != TTT_EMPTY || has_sign)
        draw_shape(it, SIGN_CIRCLE, at, it->side * (mark == TTT_EMPTY ? 12 : 15) / 32,
                   mark == TTT_X ? "black" : "white", mark == TTT_EMPTY ? "none" : "black", 1);
    draw_sign(it, shown, at, it->side * 5 / 16, ink);
    if (number > 0)
        write_text(it, has_sign ? (point){at.x + it->side / 2, at.y - it->side / 2} : at,
                   has_sign       ? 9
                   : number < 100 ? 16
                                  : 12,
                   has_sign ? "black" : ink, say("%d", number).text);
}

static void draw_cell(const canvas *it, point at, ttt_mark mark, int number, const sign *shown) {
    const int corner = it->side * 7 / 20;
    if (mark == TTT_EMPTY) {
        draw_sign(it, shown, at, it->side / 4, shown->kind == SIGN_LABEL ? "black" : "#777");
        return;
    }
    draw_shape(it, shape_of(mark), at, it->side * (mark == TTT_X ? 4 : 5) / 20, "none", "black",
               it->side / 14);
    draw_sign(it, shown, (point){at.x - corner, at.y - corner}, it->side / 7, "black");
    if (number > 0)
        write_text(it, (point){at.x + corner - 1, at.y + corner}, it->side * 9 / 40, "black",
                   say("%d", number).text);
}

/* Grey marks the line that has ended the game, or else the small boards that may be played. */
static void shade(const canvas *it) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = ttt_game_winning_line(it->game, cells);
    if (count == 0 && has_small_boards(it->game) && has_marks(it->game))
        count = ttt_game_legal_moves(it->game, cells);
    for (int i = 0; i < count; i++)
        draw_shape(it, SIGN_SQUARE, middle_of(it, cells[i]), it->side / 2,
                   it->has_stones ? "#aaa" : "#e4e4e4", "none", 0);
}

static void draw_board(const canvas *it, const board_signs *signs) {
    short numbers[TTT_MAX_SIDE][TTT_MAX_SIDE] = {{0}};
    number_moves(it->game, numbers);
    shade(it);
    for (ttt_cell corner = {0, 0}; corner.row < it->rules.rows; corner.row += it->group.rows)
        for (corner.column = 0; corner.column < it->rules.columns;
             corner.column += it->group.columns)
            draw_group(it, corner);
    for (ttt_cell cell = {0, 0}; cell.row < it->rules.rows; cell.row++)
        for (cell.column = 0; cell.column < it->rules.columns; cell.column++) {
            const point at = middle_of(it, cell);
            const move_name name = name_of(it->game, cell);
            if (cell.row == 0)
                write_text(it, (point){at.x, it->top - LINE / 2}, 14, "#555",
                           say("%c", name.text[0]).text);
            if (cell.column == 0)
                write_text(it, (point){it->left - LINE * 2 / 3, at.y}, 14, "#555", name.text + 1);
            (it->has_stones ? draw_stone : draw_cell)(it, at, ttt_game_at(it->game, cell),
                                                      numbers[cell.row][cell.column],
                                                      &signs->at[cell.row][cell.column]);
        }
}

static message passes_in_words(const ttt_game *game) {
    enum { MOST_NAMED = 8 };
    message words = {0};
    for (int i = 0, count = 0; i < ttt_game_ply(game) && count <= MOST_NAMED; i++)
        if (ttt_is_pass(ttt_game_move(game, i)))
            say_more(&words, "%s %s", said(&words) ? "," : "A pass at move",
                     count++ < MOST_NAMED ? say("%d", i + 1).text : "...");
    return words;
}

void write_picture(FILE *out, const ttt_tree *tree) {
    const ttt_game *game = ttt_tree_standing(tree);
    const game_setup setup = setup_of_game(game);
    const ttt_rules rules = setup.rules;
    const int layers = ttt_game_layers(game);
    canvas it = {out, game, rules, ttt_game_group(game), .gap = layers > 1 ? LAYER_GAP : 0};
    it.has_stones =
        setup.variant == 0 && rules.rows >= LEAST_STONE_SIDE && rules.columns >= LEAST_STONE_SIDE;
    it.side = it.has_stones ? 32 : rules.rows <= 5 && rules.columns <= 5 ? 72 : 48;
    const int board_width = rules.columns * it.side + (layers - 1) * it.gap;
    const int width = clamp(board_width + 2 * MARGIN, LEAST_WIDTH, INT16_MAX);
    it.left = (width - board_width) / 2;
    it.top = MARGIN + LINE;
    const message passes = passes_in_words(game);
    const int foot = it.top + rules.rows * it.side + LINE * (1 + (layers > 1));
    const int height = foot + LINE * (1 + said(&passes));
    board_signs signs = {0};
    signs_at(tree, ttt_tree_current(tree), &signs);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\">\n",
            width, height, width, height);
    draw_box(&it, (point){0, 0}, (point){width, height}, "white", "none", 0);
    write_text(&it, (point){width / 2, LINE * 3 / 4}, 16, "black",
               say("%s, %s", title_of(&setup).text, goal_in_words(game).text).text);
    draw_board(&it, &signs);
    write_text(
        &it, (point){width / 2, foot}, 16, "black",
        say("%s%s", tree_status_in_words(tree).text, it.has_stones ? " (X is black)" : "").text);
    if (said(&passes))
        write_text(&it, (point){width / 2, foot + LINE}, 14, "#555", passes.text);
    fputs("</svg>\n", out);
}
