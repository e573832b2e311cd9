/* The search from the root: iterative deepening, and when to stop. */
#include "engine/search/search.h"

#include "engine/search/tuning.h"
#include "rules/allocate.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 60,
    /* Enough to see the simplest tactics, which even a search with no time must. */
    FIRST_ITERATION_NODES = 300,
    /* Once a win or loss is in sight, a few more iterations check it and shorten it. */
    ITERATIONS_AFTER_DECISION = 4,
    VARIED_MARKS = 6,
    VARIETY = 4000
};

searcher *ttt_searcher_new(ttt_rules rules, const weights *fitted, size_t bytes) {
    searcher *search = ttt_allocate(sizeof *search);
    if (!search)
        return NULL;
    search->fitted = fitted;
    search->board = ttt_position_new(rules, fitted);
    if (!search->board || !ttt_score_table_init(&search->table, bytes)) {
        ttt_searcher_free(search);
        return NULL;
    }
    for (int cell = 0; cell < search->board->cell_count; cell++)
        search->around[cell] = ttt_cells_around(rules, cell);
    memset(search->replies, NO_CELL, sizeof search->replies);
    return search;
}

void ttt_searcher_free(searcher *search) {
    if (search) {
        ttt_position_free(search->board);
        ttt_score_table_free(&search->table);
    }
    ttt_release(search);
}

static void set_root(searcher *search, const ttt_game *game) {
    const position *board = search->board;
    ttt_position_load(search->board, game);
    search->table.generation++;
    search->ply = 0;
    search->score = 0;
    search->steps[0] = (search_step){.excluded = NO_CELL};
    for (int cell = 0; cell < board->cell_count; cell++)
        if (!set_has(&board->empty, cell))
            search->steps[0].near_marks = set_or(search->steps[0].near_marks, search->around[cell]);
}

/* Shakes the move order early in a game, when moves are near equal, so that games differ. */
static void vary_order(searcher *search, uint64_t seed) {
    const position *board = search->board;
    if (board->cell_count - board->now->empty_count >= VARIED_MARKS)
        return;
    for (int cell = 0; cell < board->cell_count; cell++)
        search->history[board->now->turn][cell] = (int16_t)ttt_random_below(&seed, VARIETY);
}

/* The move that needs no thought, or NO_CELL. */
static int forced_move(const position *board) {
    const side_id mover = board->now->turn;
    const ttt_rules rules = board->rules;
    int cell = ttt_position_find(board, mover, THREAT_FIVE);
    if (cell == NO_CELL)
        cell = ttt_position_find(board, other(mover), THREAT_FIVE);
    if (cell == NO_CELL)
        cell = ttt_position_find(board, mover, THREAT_OPEN_FOUR);
    if (cell == NO_CELL && board->now->empty_count == board->cell_count)
        cell = cell_index(rules, (ttt_cell){rules.rows / 2, rules.columns / 2});
    return cell;
}

/* The most promising move, to fall back on; returns how many moves there are to choose from. */
static int guess_move(searcher *search) {
    cellset cells;
    const bool threatened = ttt_find_defences(search->board, &cells);
    const int choices = set_count(threatened ? cells : search->board->empty);
    move_list moves;
    ttt_order_moves(search, threatened && choices > 0 ? &cells : &search->board->empty, &moves);
    int order = 0;
    moves_next(&moves, &search->best_move, &order);
    return choices;
}

/* Aspiration: a narrow window around the last score is quicker, and is widened when it is wrong. */
static void iterate(searcher *search, int depth) {
    const bool settled = depth > 4 && abs(search->score) < DECIDED_SCORE;
    int window = settled ? ASPIRATION_WINDOW : 2 * WIN_SCORE;
    int alpha = max_of(search->score - window, -WIN_SCORE);
    int beta = min_of(search->score + window, WIN_SCORE);
    search->root_depth = depth * PLY;
    for (;;) {
        const int score = ttt_alpha_beta(search, alpha, beta, search->root_depth, false);
        if (search->work->stopped)
            return;
        search->score = score;
        window *= 2;
        if (score <= alpha)
            alpha = max_of(score - window, -WIN_SCORE);
        else if (score >= beta)
            beta = min_of(score + window, WIN_SCORE);
        else
            return;
    }
}

static void deepen(searcher *search, ttt_report *report) {
    budget *work = search->work;
    const limit whole = ttt_budget_grant(work, FIRST_ITERATION_NODES);
    iterate(search, 1);
    ttt_budget_restore(work, whole);
    report->depth = 1;
    int decided_for = 0;
    const int deepest = min_of(MAX_DEPTH, 2 * search->board->now->empty_count);
    while (report->depth < deepest && decided_for < ITERATIONS_AFTER_DECISION) {
        iterate(search, report->depth + 1);
        if (work->stopped)
            return;
        decided_for = abs(search->score) > DECIDED_SCORE ? decided_for + 1 : 0;
        report->depth++;
        report->move = cell_at(search->board->rules, search->best_move);
        ttt_budget_report(work);
    }
}

void ttt_search(searcher *search, const ttt_game *game, budget *work, ttt_report *report) {
    search->work = work;
    set_root(search, game);
    vary_order(search, work->request->seed);
    report->depth = 0;
    search->best_move = forced_move(search->board);
    if (search->best_move == NO_CELL && guess_move(search) > 1)
        deepen(search, report);
    report->move = cell_at(search->board->rules, search->best_move);
    report->nodes = work->nodes;
}
