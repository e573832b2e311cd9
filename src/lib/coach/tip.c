/* The best move, with a reason that is checked on the plain board. */
#include <ttt/coach.h>

#include "engine/solver.h"

static bool wins_at(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    return ttt_board_makes_line(ttt_game_board(game), cell.row, cell.column, (char)side);
}

/** For each cell, the cells that would win once it is taken: a first one, and if there are more. */
typedef struct {
    const ttt_game *game;
    int first_win[TTT_MAX_CELLS]; /* its index plus one; 0 if there is none */
    bool forks[TTT_MAX_CELLS];
    bool any;
} fork_map;

static bool note_threat(void *context, open_line line) {
    fork_map *map = context;
    const ttt_rules rules = ttt_game_rules(map->game);
    if (line.marks != rules.k - 2)
        return true;
    int gaps[2] = {0, 0};
    for (int i = 0, count = 0; count < 2; i++) {
        const ttt_cell cell = step_from(line.first, line.direction, i);
        if (ttt_game_at(map->game, cell) == TTT_EMPTY)
            gaps[count++] = cell_index(rules, cell);
    }
    for (int i = 0; i < 2; i++) {
        int *first = &map->first_win[gaps[i]];
        if (*first == 0)
            *first = gaps[1 - i] + 1;
        else if (*first != gaps[1 - i] + 1)
            map->any = map->forks[gaps[i]] = true;
    }
    return true;
}

static fork_map find_forks(const ttt_game *game, ttt_mark side) {
    fork_map map = {.game = game};
    ttt_visit_open_lines(game, side, note_threat, &map);
    return map;
}

static bool stops_fork(ttt_game *game, ttt_cell move) {
    const ttt_mark opponent = ttt_opponent(ttt_game_turn(game));
    const bool before = find_forks(game, opponent).any;
    ttt_game_play(game, move);
    const bool after = find_forks(game, opponent).any;
    ttt_game_undo(game);
    return before && !after;
}

static bool all_others_lose(ttt_solver *solver, ttt_game *game, ttt_cell move, budget *work) {
    enum { NODES_FOR_EACH = 20000 };
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_empty_cells(game, cells);
    bool lose = count > 1;
    for (int i = 0; i < count && lose; i++) {
        const limit whole = ttt_budget_slice(work, NODES_FOR_EACH);
        lose = same_cell(cells[i], move) ||
               ttt_solver_outcome(solver, game, cells[i], work).verdict == TTT_VERDICT_LOSS;
        ttt_budget_restore(work, whole);
    }
    return lose;
}

static ttt_reason explain(ttt_solver *solver, ttt_game *game, const ttt_report *report,
                          budget *work) {
    const ttt_mark mover = ttt_game_turn(game);
    if (wins_at(game, mover, report->move))
        return TTT_REASON_COMPLETES_LINE;
    if (wins_at(game, ttt_opponent(mover), report->move))
        return TTT_REASON_BLOCKS_LINE;
    if (find_forks(game, mover).forks[cell_index(solver->rules, report->move)])
        return TTT_REASON_MAKES_FORK;
    if (report->verdict == TTT_VERDICT_WIN)
        return TTT_REASON_FORCES_WIN;
    if (report->verdict == TTT_VERDICT_LOSS)
        return TTT_REASON_LOST_ANYWAY;
    if (stops_fork(game, report->move))
        return TTT_REASON_STOPS_FORK;
    if (report->verdict == TTT_VERDICT_UNKNOWN)
        return TTT_REASON_GUESS;
    return all_others_lose(solver, game, report->move, work) ? TTT_REASON_ONLY_MOVE
                                                             : TTT_REASON_HOLDS_DRAW;
}

ttt_status ttt_coach_tip(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                         ttt_tip *tip) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    budget work;
    ttt_game *scratch = NULL;
    if (!ttt_solver_begin(solver, game, request, &tip->report, &work) ||
        ttt_game_copy(&scratch, game) != TTT_OK)
        return TTT_NO_MEMORY;
    ttt_solver_best_move(solver, game, &work, &tip->report);
    if (ttt_solver_end(solver, &work) == TTT_OK)
        tip->reason = explain(solver, scratch, &tip->report, &work);
    ttt_game_free(scratch);
    return ttt_solver_end(solver, &work);
}
