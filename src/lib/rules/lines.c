#include "rules/lines.h"

/* Slides a window of K cells from `edge` to the far side of the board. */
static bool slide(const ttt_game *game, ttt_mark side, ttt_cell edge, int direction,
                  line_visitor *visit, void *context) {
    const ttt_rules rules = ttt_game_rules(game);
    int unblocked = 0;
    int marks = 0;
    for (ttt_cell head = edge; on_board(rules, head); head = step_from(head, direction, 1)) {
        const ttt_mark mark = ttt_game_at(game, head);
        if (mark == ttt_opponent(side)) {
            unblocked = marks = 0;
            continue;
        }
        marks += mark == side;
        if (++unblocked < rules.k)
            continue;
        const ttt_cell tail = step_from(head, direction, 1 - rules.k);
        if (!visit(context, (open_line){tail, direction, marks}))
            return false;
        marks -= ttt_game_at(game, tail) == side;
    }
    return true;
}

bool ttt_visit_open_lines(const ttt_game *game, ttt_mark side, line_visitor *visit, void *context) {
    const ttt_rules rules = ttt_game_rules(game);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int row = 0; row < rules.rows; row++)
            for (int column = 0; column < rules.columns; column++) {
                const ttt_cell cell = {row, column};
                const bool at_edge = !on_board(rules, step_from(cell, direction, -1));
                if (at_edge && !slide(game, side, cell, direction, visit, context))
                    return false;
            }
    return true;
}
