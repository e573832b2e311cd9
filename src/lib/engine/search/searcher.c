#include "engine/search/searcher.h"

#include <stdlib.h>
#include <string.h>

enum { HISTORY_LIMIT = 1 << 13, SQUARE_REACH = 2, LINE_REACH = 4 };
enum { MOST_SURPRISE = 200, SURPRISE_ONE = 128, WHOLE_CORRECTION = 16 };
enum { DEEPEST_SURPRISE = 8 * PLY, DEPTH_REMEMBERED = 128 * PLY };

/* The cells that a mark in `cell` makes worth a look. */
static cellset cells_around(ttt_rules rules, int cell) {
    const ttt_cell centre = cell_at(rules, cell);
    cellset cells = {{0}};
    for (int down = -LINE_REACH; down <= LINE_REACH; down++)
        for (int across = -LINE_REACH; across <= LINE_REACH; across++) {
            const ttt_cell near = {centre.row + down, centre.column + across};
            const bool in_line = down == 0 || across == 0 || abs(down) == abs(across);
            const bool close = abs(down) <= SQUARE_REACH && abs(across) <= SQUARE_REACH;
            if ((in_line || close) && on_board(rules, near))
                set_add(&cells, cell_index(rules, near));
        }
    return cells;
}

bool ttt_searcher_init(searcher *search, ttt_rules rules, ttt_rule rule,
                       const uint8_t *network_bytes, const score_table *table) {
    if (!ttt_evaluator_init(&search->judge, rules, rule, network_bytes))
        return false;
    search->board = search->judge.board;
    search->margins = network_bytes ? ttt_network_margins : ttt_sum_margins;
    search->table = table;
    for (int cell = 0; cell < search->board->cell_count; cell++)
        search->around[cell] = cells_around(rules, cell);
    memset(search->replies, NO_CELL, sizeof search->replies);
    return true;
}

void ttt_searcher_set_root(searcher *search, budget *work) {
    search->work = work;
    search->ply = 0;
    search->found = (estimate){NO_CELL, 0, 0};
    search->skipped = (cellset){{0}};
    memset(search->surprises, 0, sizeof search->surprises);
    search->steps[0] = (search_step){.excluded = NO_CELL};
    for (int cell = 0; cell < search->board->cell_count; cell++)
        if (!set_has(&search->board->empty, cell))
            search->steps[0].near_marks = set_or(search->steps[0].near_marks, search->around[cell]);
}

void ttt_order_moves(const searcher *search, const cellset *cells, move_list *list) {
    const side_id mover = search->board->now->turn;
    const int last = search->board->now->last_move[other(mover)];
    const int reply = last == NO_CELL ? NO_CELL : search->replies[mover][last];
    const int weight = search->margins[HISTORY_WEIGHT];
    ttt_list_moves(&search->judge, cells, list);
    for (int i = 0; i < list->count; i++) {
        const int cell = list->packed[i] & MOVE_CELL_MASK;
        const int bonus = search->history[mover][cell] * weight / HISTORY_LIMIT +
                          (cell == reply ? search->margins[REPLY_BONUS] : 0);
        list->packed[i] += bonus * (1 << MOVE_CELL_BITS);
    }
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

static int16_t *mean_surprise(searcher *search) {
    const summary *now = search->board->now;
    return &search->surprises[now->turn][now->last_move[other(now->turn)] - NO_CELL];
}

int ttt_corrected_evaluation(searcher *search) {
    const int correction = *mean_surprise(search) * search->margins[CORRECTION_WEIGHT];
    const int value = ttt_evaluate(&search->judge) + correction / (WHOLE_CORRECTION * SURPRISE_ONE);
    return max_of(-MAX_EVALUATION, min_of(value, MAX_EVALUATION));
}

/* A running mean, in which a deeper search counts for more. */
void ttt_note_surprise(searcher *search, int surprise, int depth) {
    int16_t *mean = mean_surprise(search);
    const int latest = max_of(-MOST_SURPRISE, min_of(surprise, MOST_SURPRISE)) * SURPRISE_ONE;
    *mean =
        (int16_t)(*mean + (latest - *mean) * min_of(depth, DEEPEST_SURPRISE) / DEPTH_REMEMBERED);
}
