/* What stands in the cells, and the signs around it. No sign depends on colour. */
#include "ui/tui/view/scene.h"

/* What is worked out once for all the cells. */
typedef struct {
    short numbers[TTT_MAX_SIDE]
                 [TTT_MAX_SIDE]; /* of the moves, from 1; below 0, those of a line on show */
    bool is_lettered[TTT_VERDICT_WIN + 1];
    bool has_won_person;
} cell_facts;

/* Draws a pair of signs, `reach` columns to either side of a cell's middle. */
static void flank(const scene *it, area room, int reach, const char *pair, attr_t style) {
    const int y = room.y + room.height / 2;
    const int x = room.x + room.width / 2;
    paint(y, x - reach, (const char[]){pair[0], '\0'}, on_board(it, style));
    paint(y, x + reach, pair + 1, on_board(it, style));
}

/* A narrow cell has no room inside, and lends the columns beside it. */
static int edge_of(area room) {
    return room.width > 1 ? room.width / 2 : 1;
}

static void draw_label(const scene *it, area room, const char *text, attr_t style) {
    const int x = room.x + room.width / 2 - (text_width(text) - 1) / 2;
    paint_text(room.y + room.height / 2, x, it->plan->width, text, on_board(it, style));
}

static bool is_winning(const ttt_game *game, ttt_cell cell) {
    const ttt_mark mark = ttt_game_at(game, cell);
    return mark == ttt_game_winner(game) &&
           ttt_board_makes_line(ttt_game_board(game), cell.row, cell.column, (char)mark);
}

static void draw_number(const scene *it, area room, ttt_mark mark, int number, attr_t style) {
    const bool is_solid = mark == TTT_X || has_wood();
    if (room.height == 1)
        paint_text(
            room.y, room.x - (room.width == 1), it->plan->width,
            (room.width > 1 ? say(number < 100 ? "%2d " : "%d", number) : say("%2d", number % 100))
                .text,
            on_board(it, style | (is_solid ? A_REVERSE : A_NORMAL)));
    else
        draw_label(it, room, say("%d", number).text,
                   style ^ (mark == TTT_X || (is_solid && it->style == STYLE_STONES) ? A_REVERSE
                                                                                     : A_NORMAL));
}

static void draw_occupied(const scene *it, ttt_cell cell, area room, int number) {
    const ttt_game *game = it->now->game;
    const ttt_mark mark = ttt_game_at(game, cell);
    const int frame = it->self->celebration;
    const bool is_last = number > 0 && number == ttt_game_ply(game);
    attr_t style = side_ink(mark) | (ttt_game_state(game) != TTT_WIN ? A_BOLD
                                     : room.height > 1               ? A_DIM
                                                                     : A_NORMAL);
    const char *signs = is_last ? "()" : NULL;
    if (is_winning(game, cell)) { /* in the celebration a wave runs along the line */
        style = side_ink(mark) | A_BOLD |
                (frame == 0 || (2 * cell.row + cell.column + frame) % 4 < 2 ? A_REVERSE : A_NORMAL);
        signs = "**";
    } else if (grade_of(it->now, number - 1) != TTT_GOOD && (is_last || room.width > 1)) {
        style |= room.height == 1 ? A_UNDERLINE : A_NORMAL;
        signs = "??";
    } else if (is_last && room.height == 1 && it->now->mode != MODE_REVIEWING &&
               ttt_game_state(game) != TTT_WIN) {
        style |= it->style == STYLE_STONES && has_wood() ? A_NORMAL : A_REVERSE;
    }
    draw_mark(it, room, mark, style);
    if (number > 0 && it->self->play->prefs.choices[SETTING_NUMBERS] && (room.height > 1 || !signs))
        draw_number(it, room, mark, number, style & ~A_BOLD);
    if (signs && (room.width > 1 || it->plan->style != GRID_RULED))
        flank(it, room, edge_of(room), signs, signs[0] == '?' ? ink_of(INK_BAD) | A_BOLD : style);
}

/* Returns whether the analysis has anything to say of the cell. */
static bool draw_analysed(const scene *it, ttt_cell cell, area room, const cell_facts *facts) {
    static const char LETTERS[] = {
        [TTT_VERDICT_LOSS] = 'L', [TTT_VERDICT_DRAW] = 'D', [TTT_VERDICT_WIN] = 'W'};
    static const ink COLOURS[] = {[TTT_VERDICT_LOSS] = INK_BAD, [TTT_VERDICT_WIN] = INK_GOOD};
    const analysis *found = it->now->analysis;
    const ttt_outcome outcome = found->outcomes.at[cell.row][cell.column];
    if (outcome.verdict != TTT_VERDICT_UNKNOWN && facts->is_lettered[outcome.verdict]) {
        const char letter = LETTERS[outcome.verdict];
        const message label = say(room.width > 7 ? "%c in %d" : "%c%d", letter, outcome.moves);
        draw_label(it, room,
                   outcome.moves > 0 && text_width(label.text) < room.width
                       ? label.text
                       : say("%c", letter).text,
                   ink_of(COLOURS[outcome.verdict]) | A_BOLD);
        return true;
    }
    for (int i = 0; i < found->line_count; i++)
        if (is_cell(found->lines[i].moves[0], cell)) {
            draw_label(
                it, room,
                (room.width > 3 ? say("%d: %d%%", i + 1, found->lines[i].chance) : say("%d", i + 1))
                    .text,
                ink_of(INK_GOOD) | A_BOLD | A_REVERSE);
            return true;
        }
    return false;
}

static void draw_line_move(const scene *it, area room, int number) {
    const bool is_own =
        it->self->shows_better == (number % 2 == 1); /* of the side whose move is reviewed */
    const ttt_mark side =
        is_own ? ttt_opponent(ttt_game_turn(it->now->game)) : ttt_game_turn(it->now->game);
    if (it->self->shows_better && number == 1)
        draw_label(it, room, room.width > 7 ? "better" : "#",
                   ink_of(INK_GOOD) | A_BOLD | A_REVERSE);
    else
        draw_label(
            it, room,
            (room.width > 3 ? say("%d %c", number, side - 'A' + 'a') : say("%d", number)).text,
            side_ink(side) | (room.width > 3 ? A_BOLD : A_UNDERLINE));
}

/* Returns whether the cell is left blank. */
static bool draw_empty(const scene *it, ttt_cell cell, area room, const cell_facts *facts) {
    const unsigned frame = (unsigned)it->self->celebration;
    const unsigned luck =
        ((unsigned)(cell.row * TTT_MAX_SIDE + cell.column) + frame * TTT_MAX_CELLS) * 2654435761U >>
        16U;
    if (facts->numbers[cell.row][cell.column] < 0) {
        draw_line_move(it, room, -facts->numbers[cell.row][cell.column]);
    } else if (ttt_game_foul(it->now->game, cell) != TTT_NO_FOUL) {
        draw_label(it, room, "!", ink_of(INK_BAD) | A_BOLD);
    } else if (frame > 0 && facts->has_won_person && luck % (room.height > 1 ? 1U : 5U) == 0) {
        paint(room.y + (int)(luck / 7 % (unsigned)room.height),
              room.x + (int)(luck / 91 % (unsigned)room.width), glyph("✦", "*"),
              on_board(it, ink_of((ink)(1 + luck / 5 % (INKS - 1))) | A_BOLD));
    } else if (!shows_analysis(it->now) || !draw_analysed(it, cell, room, facts)) {
        if (it->plan->style != GRID_RULED && it->style != STYLE_STONES)
            draw_label(it, room, it->style == STYLE_SMOOTH ? glyph("·", ".") : ".", A_DIM);
        return true;
    }
    return false;
}

int count_proved(const snapshot *now, ttt_verdict verdict) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = 0;
    for (int i = ttt_game_empty_cells(now->game, cells) - 1; i >= 0; i--)
        count += now->analysis->outcomes.at[cells[i].row][cells[i].column].verdict == verdict;
    return count;
}

const ttt_line *line_on_board(const scene *it) {
    const ttt_graded_move *move = graded_move(it->now, ttt_game_ply(it->now->game) - 1);
    if (!move || (move->grade == TTT_GOOD && !it->self->shows_better))
        return NULL;
    return it->self->shows_better ? &move->best : &move->reply;
}

static void gather(const scene *it, cell_facts *out) {
    enum { MOST_DIGITS = 9 };
    const ttt_game *game = it->now->game;
    const ttt_line *line = line_on_board(it);
    for (int i = 0; i < ttt_game_ply(game); i++)
        out->numbers[ttt_game_move(game, i).row][ttt_game_move(game, i).column] = (short)(i + 1);
    if (line && it->self->shows_better) /* the move that was played makes way */
        out->numbers[last_move(game).row][last_move(game).column] = 0;
    for (int i = 0; line && i < line->length && i < MOST_DIGITS; i++)
        out->numbers[line->moves[i].row][line->moves[i].column] = (short)(-i - 1);
    for (ttt_verdict verdict = TTT_VERDICT_LOSS;
         verdict <= TTT_VERDICT_WIN && shows_analysis(it->now); verdict++)
        out->is_lettered[verdict] = count_proved(it->now, verdict) <= MOST_LETTERED;
    out->has_won_person =
        it->now->setup.players[seat_of(ttt_game_winner(game))].kind == PLAYER_HUMAN;
}

/* Brackets close together are the fewest bytes to move; on wood, where colours cost more, none. */
static void draw_cursor(const scene *it, bool on_blank) {
    const area room = layout_cell(it->plan, it->self->cursor);
    const bool is_wooden = it->style == STYLE_STONES && has_wood();
    if (is_wooden && room.height == 1) {
        spotlight(room.y, room.x + room.width / 2,
                  ttt_game_at(it->now->game, it->self->cursor) == TTT_X ? INK_X : INK_O);
        return;
    }
    const attr_t style = is_wooden          ? ink_of(INK_BAD) | A_REVERSE
                         : room.height == 1 ? A_REVERSE
                                            : A_BOLD;
    flank(it, room, on_blank ? clamp(edge_of(room), 1, 2) : edge_of(room), "[]", style);
    if (on_blank && room.height == 1)
        draw_label(it, room,
                   it->plan->style == GRID_RULED ? " "
                   : it->style == STYLE_STONES   ? "+"
                                                 : ".",
                   style);
}

void draw_cells(const scene *it) {
    const layout *plan = it->plan;
    const ttt_game *game = it->now->game;
    cell_facts facts = {0};
    gather(it, &facts);
    bool cursor_on_blank = false;
    for (int pass = 0; pass < 2; pass++) /* the last move's signs go over its neighbours' */
        for (int i = 0; i < plan->rows * plan->columns; i++) {
            const ttt_cell cell = {plan->first.row + i / plan->columns,
                                   plan->first.column + i % plan->columns};
            const bool is_last = is_cell(cell, last_move(game));
            if (is_last != pass)
                continue;
            if (ttt_game_at(game, cell) != TTT_EMPTY &&
                !(is_last && facts.numbers[cell.row][cell.column] <= 0))
                draw_occupied(it, cell, layout_cell(plan, cell),
                              facts.numbers[cell.row][cell.column]);
            else if (draw_empty(it, cell, layout_cell(plan, cell), &facts))
                cursor_on_blank |= is_cell(cell, it->self->cursor);
        }
    const bool hides_win = ttt_game_state(game) == TTT_WIN && is_winning(game, it->self->cursor);
    if (it->now->mode != MODE_REVIEWING && !hides_win)
        draw_cursor(it, cursor_on_blank);
}
