/* What the coach draws in the cells: a review's line, an analysis's verdicts, a reason's cells. */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"
#include "ui/coach_words.h"

#include <ctype.h>

static bool draw_analysed(const scene *it, ttt_cell cell, area room) {
    static const char LETTERS[] = {
        [TTT_VERDICT_LOSS] = 'L', [TTT_VERDICT_DRAW] = 'D', [TTT_VERDICT_WIN] = 'W'};
    static const ink COLOURS[] = {[TTT_VERDICT_LOSS] = INK_BAD, [TTT_VERDICT_WIN] = INK_GOOD};
    const analysis *found = it->found;
    const ttt_outcome outcome = found->outcomes.at[cell.row][cell.column];
    if (outcome.verdict != TTT_VERDICT_UNKNOWN && it->proved[outcome.verdict] <= MOST_LETTERED) {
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
                (room.width > 5 ? say("%d: %d%%", i + 1, found->lines[i].chance) : say("%d", i + 1))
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

const ttt_line *line_on_board(const scene *it) {
    const ttt_graded_move *move = graded_move(it->grades, ttt_game_ply(it->now->game) - 1);
    if (!move || (move->grade == TTT_GOOD && !it->self->shows_better))
        return NULL;
    return it->self->shows_better ? &move->best : &move->reply;
}

bool draw_coached_cell(const scene *it, ttt_cell cell, area room) {
    const ttt_line *line = line_on_board(it);
    for (int i = 0; line && i < line->length && i < SHORT_LINE; i++)
        if (is_cell(line->moves[i], cell)) {
            draw_line_move(it, room, i + 1);
            return true;
        }
    return it->found && draw_analysed(it, cell, room);
}

static void point_at(const scene *it, ttt_cell cell, const cell_facts *facts) {
    const area room = layout_cell(it->plan, cell);
    const attr_t style = ink_of(INK_GOOD) | A_BOLD;
    const int number = facts->numbers[cell.row][cell.column];
    if (facts->wins[cell.row][cell.column] || grade_of(it, number - 1) != TTT_GOOD ||
        ttt_game_group_winner(it->now->game, cell) != TTT_EMPTY)
        return; /* it has signs of its own, or a board's large mark covers it */
    if (facts->is_blank[cell.row][cell.column])
        draw_label(it, room, "*", style);
    if (room.width > 1)
        flank(it, room, room.width / 2, "<>", style);
    else /* signs would cover the neighbours' */
        underline(room.y, room.x);
}

/* Going by the words themselves, the board always shows just what is said, a teacher's words too.
 */
void point_at_named(const scene *it, const char *words, const cell_facts *facts) {
    while (*words) {
        int length = 0;
        while (isalnum((unsigned char)words[length]))
            length++;
        ttt_cell cell;
        if (islower((unsigned char)*words) &&
            ttt_cell_parse(say("%.*s", length, words).text, &cell) == TTT_OK &&
            layout_shows(it->plan, cell = as_counted(it->now->game, cell)))
            point_at(it, cell, facts);
        words += length > 0 ? length : 1;
    }
}
