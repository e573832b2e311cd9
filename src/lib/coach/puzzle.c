#include <ttt/puzzle.h>

#include "engine/prove/fours.h"
#include "engine/solver.h"
#include "formats/text.h"
#include "strategy/heuristic.h"

enum {
    SMALL_BOARD = 64,
    NODES_FOR_A_SMALL_ONE = 20000,
    NODES_FOR_A_LARGE_ONE = 2000000,
    MOST_GAMES = 20000
};

/* Whether puzzles are found by trying everything, and not by fours. */
static bool is_small(const ttt_solver *solver) {
    return !is_plain(&solver->game) || area_of(solver->rules) <= SMALL_BOARD;
}

static reply soonest(ttt_solver *solver, ttt_mark winner, int most) {
    const bool by_rule = !is_small(solver) || solver->rule != TTT_FREESTYLE;
    if (!by_rule)
        solver->engine.prepare(solver);
    return ttt_solver_soonest(solver, question_of(solver, winner, most),
                              by_rule ? ttt_solver_by_rule : solver->engine.prove);
}

ttt_status ttt_solve_within(ttt_solver *solver, const ttt_game *game, ttt_mark winner, int most,
                            const ttt_request *request, ttt_report *report) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    const reply found = soonest(solver, winner, most);
    report->move = found.cell != NO_CELL ? cell_at(solver->rules, found.cell)
                                         : ttt_heuristic_move(game, CAREFUL, request->seed);
    report->moves = found.moves;
    if (found.found == YES)
        report->verdict = winner == ttt_game_turn(game) ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS;
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK && found.found == UNKNOWN ? TTT_FAILED : status;
}

/* The mover's soonest win, if it takes `least` to `most` moves and is cheap to prove; else 0. */
static int puzzle_length(ttt_solver *solver, int least, int most) {
    const bool small = is_small(solver);
    if (!small) { /* there only a win by fours is quick to find */
        const searcher *search = ttt_solver_searcher(solver);
        if (!search)
            return 0;
        ttt_position_load(search->board, &solver->game);
        const int by_fours =
            ttt_shortest_fours(&(four_search){.board = search->board, .work = &solver->work});
        if (by_fours < least || by_fours > most)
            return 0;
    }
    const limit whole =
        ttt_budget_slice(&solver->work, small ? NODES_FOR_A_SMALL_ONE : NODES_FOR_A_LARGE_ONE);
    const int moves = soonest(solver, ttt_game_turn(&solver->game), most).moves;
    ttt_budget_restore(&solver->work, whole);
    return moves >= least ? moves : 0;
}

/* Plays on until it meets a puzzle. A first move that only blocks would give it away. */
static bool play_to_puzzle(ttt_solver *solver, int moves, uint64_t *seed) {
    ttt_game *game = &solver->game;
    habits style = CAREFUL;
    style.choosy = is_small(solver) ? 0 : 30;
    style.notices = moves == 2 ? 70 : 100;
    for (; ttt_game_state(game) == TTT_CONTINUE && !ttt_budget_check(&solver->work);
         ttt_game_play(game, ttt_heuristic_move(game, style, ttt_random_below(seed, UINT32_MAX))))
        if (ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), NULL) == 0 &&
            puzzle_length(solver, moves, moves) > 0)
            return true;
    return false;
}

ttt_status ttt_puzzle_make(ttt_solver *solver, const ttt_game *start, int moves,
                           const ttt_request *request, ttt_game **out, ttt_problem *problem) {
    *out = NULL;
    if (moves < 2)
        return TTT_BAD_ARGUMENT;
    const ttt_status begun = ttt_solver_begin(solver, start, request, NULL);
    if (begun != TTT_OK)
        return begun;
    const bool has_room = moves <= (ttt_game_empty_cells(start, NULL) + 1) / 2;
    uint64_t seed = request->seed;
    int games = 0;
    for (; has_room && games < MOST_GAMES && !solver->work.stopped && !solver->out_of_memory;
         games++) {
        ttt_game_assign(&solver->game, start);
        if (play_to_puzzle(solver, moves, &seed))
            return ttt_game_copy(out, &solver->game);
    }
    if (has_room)
        ttt_complain(problem, 0, "no win in %d was proved in %d games on this board", moves, games);
    else
        ttt_complain(problem, 0, "this board has no room for a win in %d", moves);
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK ? TTT_FAILED : status;
}

ttt_status ttt_puzzle_missed(ttt_solver *solver, const ttt_game *game, int most,
                             const ttt_request *request, int *moves) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    const ttt_mark mover = ttt_opponent(ttt_game_turn(game));
    *moves = ttt_game_state(game) == TTT_CONTINUE && ttt_game_undo(&solver->game) == TTT_OK
                 ? puzzle_length(solver, 2, most)
                 : 0;
    ttt_game_seek(&solver->game, ttt_game_ply(game));
    /* A slower win is still a win, so the move has as long as any puzzle allows. */
    const bool missed = *moves > 0 && soonest(solver, mover, max_of(*moves, most - 1)).found == NO;
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK && !missed ? TTT_FAILED : status;
}
