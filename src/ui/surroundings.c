#include "ui/surroundings.h"

#include "app/cell_names.h"
#include "app/os/words.h"
#include "ui/wording.h"

#include <ctype.h>

/* The marks at up to `back` and `on` steps from a cell, such as "f8 to j8: X at g8". */
static message stretch_in_words(const ttt_game *game, ttt_cell cell, ttt_cell step, int back,
                                int on) {
    message marks = {0};
    ttt_cell first = cell;
    ttt_cell last = cell;
    for (int i = -back; i <= on; i++) {
        const ttt_cell each = {cell.row + i * step.row, cell.column + i * step.column};
        if (!has_cell(game, each))
            continue;
        first = i < 0 && is_cell(first, cell) ? each : first;
        last = each;
        if (i != 0 && ttt_game_at(game, each) != TTT_EMPTY)
            say_more(&marks, "%s%c at %s", said(&marks) ? ", " : "", ttt_game_at(game, each),
                     name_of(game, each).text);
    }
    if (is_cell(first, last))
        return say("no other cell");
    return say("%s to %s: %s", name_of(game, first).text, name_of(game, last).text,
               said(&marks) ? marks.text : "no mark");
}

outcome_kind describe_near(session *app, const command *asked, message *reply) {
    static const struct {
        const char *name;
        ttt_cell step;
    } WAYS[] = {{"Across", {0, 1}},
                {"Down", {1, 0}},
                {"Falling diagonal", {1, 1}},
                {"Rising diagonal", {-1, 1}}};
    const ttt_game *game = session_look(app)->game;
    const ttt_rules rules = ttt_game_rules(game);
    ttt_cell cell = last_move(game);
    if (asked->text[0])
        cell = ttt_cell_parse(asked->text, &cell) == TTT_OK ? as_counted(game, cell)
                                                            : (ttt_cell){-1, -1};
    if (!has_cell(game, cell))
        return fail(reply, "Give a cell from a1 to %c%d, as in: near a1", 'a' + rules.columns - 1,
                    rules.rows);
    const ttt_mark mark = ttt_game_at(game, cell);
    *reply = mark == TTT_EMPTY ? say("%s is empty.", name_of(game, cell).text)
                               : say("%s is %c's.", name_of(game, cell).text, mark);
    const bool is_flat = same_rules(ttt_game_group(game), rules);
    for (size_t i = 0; is_flat && i < sizeof WAYS / sizeof *WAYS; i++)
        say_more(reply, " %s, %s.", WAYS[i].name,
                 stretch_in_words(game, cell, WAYS[i].step, rules.k - 1, rules.k - 1).text);
    ttt_cell line[TTT_MAX_SIDE];
    for (int i = 0; !is_flat && ttt_game_line_through(game, cell, i, line); i++) {
        int back = 0;
        while (!is_cell(line[back], cell))
            back++;
        const ttt_cell step = {line[1].row - line[0].row, line[1].column - line[0].column};
        say_more(reply, " From %s.",
                 stretch_in_words(game, cell, step, back, rules.k - 1 - back).text);
    }
    return DONE;
}

outcome_kind describe_last(session *app, const command *asked, message *reply) {
    const ttt_game *game = session_look(app)->game;
    const int ply = ttt_game_ply(game);
    (void)asked;
    *reply = ply > 0 ? say("The last move was %s.", moves_in_words(game, ply - 1, ply).text)
                     : say("No move yet.");
    return DONE;
}

outcome_kind describe_row(session *app, const command *asked, message *reply) {
    const ttt_game *game = session_look(app)->game;
    const int row = number_up_to(asked->text, ttt_game_rules(game).rows);
    if (row < 1)
        return fail(reply, "Give a row from 1 to %d.", ttt_game_rules(game).rows);
    *reply = marks_in_words(game, as_counted(game, (ttt_cell){row - 1, 0}), false);
    return DONE;
}

outcome_kind describe_column(session *app, const command *asked, message *reply) {
    const ttt_game *game = session_look(app)->game;
    const int columns = ttt_game_rules(game).columns;
    const int first = tolower((unsigned char)asked->text[0]);
    const int column =
        first >= 'a' && !asked->text[1] ? first - 'a' + 1 : number_up_to(asked->text, columns);
    if (column < 1 || column > columns)
        return fail(reply, "Give a column from a to %c.", 'a' + columns - 1);
    *reply = marks_in_words(game, (ttt_cell){0, column - 1}, true);
    return DONE;
}

outcome_kind describe_score(session *app, const command *asked, message *reply) {
    (void)asked;
    *reply = score_in_words(session_look(app));
    return DONE;
}
