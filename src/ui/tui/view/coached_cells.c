/* What the coach draws in the empty cells: a review's line of play, or an analysis's verdicts. */
#include "ui/tui/view/scene.h"

#include "ui/coach_words.h"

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
