/* The order of moves: fitted weights, and what has worked so far in this search. */
#include "engine/search/search.h"
#include "engine/search/tuning.h"

#include <string.h>

enum { HISTORY_LIMIT = 1 << 13, STEP_REACH = 4 };

/* Adds to `bonus` the weight of each short step from a side's last move. */
static void favour_steps(const searcher *search, int from, role who, int *bonus) {
    const ttt_rules rules = search->board->rules;
    if (from == NO_CELL)
        return;
    const ttt_cell centre = cell_at(rules, from);
    const int last_row = min_of(centre.row + STEP_REACH, rules.rows - 1);
    const int last_column = min_of(centre.column + STEP_REACH, rules.columns - 1);
    for (int row = max_of(centre.row - STEP_REACH, 0); row <= last_row; row++)
        for (int column = max_of(centre.column - STEP_REACH, 0); column <= last_column; column++)
            bonus[row * rules.columns + column] +=
                search->fitted->step[who][step_kind(row - centre.row, column - centre.column)];
}

void ttt_order_moves(const searcher *search, const cellset *cells, move_list *list) {
    const position *board = search->board;
    const side_id mover = board->now->turn;
    const int last = board->now->last_move[other(mover)];
    int bonus[TTT_MAX_CELLS];
    memset(bonus, 0, (size_t)board->cell_count * sizeof *bonus);
    favour_steps(search, board->now->last_move[mover], MOVER, bonus);
    favour_steps(search, last, WAITER, bonus);
    if (last != NO_CELL && search->replies[mover][last] != NO_CELL)
        bonus[search->replies[mover][last]] += REPLY_BONUS;

    list->count = list->taken = 0;
    int cell = NO_CELL;
    for (cell_walk each = walk(cells); next_cell(&each, &cell);)
        moves_add(list, cell,
                  pattern_order(board, cell) + bonus[cell] +
                      search->history[mover][cell] * HISTORY_WEIGHT / HISTORY_LIMIT);
}

/* The nearer a count is to the limit, the less it grows, so old news fades. */
static void nudge(int16_t *count, int amount) {
    *count = (int16_t)(*count + amount - *count * (amount < 0 ? -amount : amount) / HISTORY_LIMIT);
}

void ttt_reward_move(searcher *search, int best, const int *tried, int tried_count, int depth) {
    const side_id mover = search->board->now->turn;
    const int last = search->board->now->last_move[other(mover)];
    const int amount = min_of(depth * 8, HISTORY_LIMIT / 4);
    nudge(&search->history[mover][best], amount);
    for (int i = 0; i < tried_count; i++)
        nudge(&search->history[mover][tried[i]], -amount);
    if (last != NO_CELL)
        search->replies[mover][last] = (int16_t)best;
}
