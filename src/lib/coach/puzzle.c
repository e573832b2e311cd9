#include <ttt/puzzle.h>

#include "engine/prove/by_rule.h"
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

static bool is_small(ttt_rules rules) {
    return rules.rows * rules.columns <= SMALL_BOARD;
}

static reply ask_within(ttt_solver *solver, const ttt_game *game, ttt_mark winner, int moves,
                        budget *work) {
    const question asked = {game, winner, moves, &solver->table, work, false};
    if (is_small(solver->rules) && solver->rule == TTT_FREESTYLE) {
        ttt_prover_prepare(&solver->exhaustive, game);
        return ttt_prove(&solver->exhaustive, &asked);
    }
    return ttt_solver_team(solver) ? ttt_prove_by_rule(solver->team->members[0]->board, &asked)
                                   : (reply){UNKNOWN, NO_CELL, 0};
}

/* YES comes with the least number of moves, and either answer with the mover's best cell, if any.
 */
static reply soonest(ttt_solver *solver, const ttt_game *game, ttt_mark winner, int most,
                     budget *work) {
    reply best = {NO, NO_CELL, 0};
    for (int moves = 1; moves <= most && best.found == NO; moves++) {
        const reply found = ask_within(solver, game, winner, moves, work);
        best = (reply){found.found, found.cell != NO_CELL ? found.cell : best.cell, found.moves};
    }
    return best;
}

ttt_status ttt_solve_within(ttt_solver *solver, const ttt_game *game, ttt_mark winner, int most,
                            const ttt_request *request, ttt_report *report) {
    budget work;
    const ttt_status begun = ttt_solver_begin(solver, game, request, report, &work);
    if (begun != TTT_OK)
        return begun;
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    const reply found = soonest(solver, game, winner, most, &work);
    report->move = found.cell != NO_CELL ? cell_at(solver->rules, found.cell)
                                         : ttt_heuristic_move(game, CAREFUL, request->seed);
    report->moves = found.moves;
    if (found.found == YES)
        report->verdict = winner == ttt_game_turn(game) ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS;
    const ttt_status status = ttt_solver_end(solver, &work);
    return status == TTT_OK && found.found == UNKNOWN ? TTT_FAILED : status;
}

/* The mover's soonest win, if it takes `least` to `most` moves and is cheap to prove; else 0. */
static int puzzle_length(ttt_solver *solver, const ttt_game *game, int least, int most,
                         budget *work) {
    const ttt_mark mover = ttt_game_turn(game);
    const bool small = is_small(solver->rules);
    if (ttt_game_state(game) != TTT_CONTINUE || (!small && !ttt_solver_team(solver)))
        return 0;
    if (!small) { /* there only a win by fours is quick to find */
        four_search fours = {.board = solver->team->members[0]->board, .work = work};
        ttt_position_load(fours.board, game);
        const int by_fours = ttt_shortest_fours(&fours);
        if (by_fours < least || by_fours > most)
            return 0;
    }
    const limit whole =
        ttt_budget_slice(work, small ? NODES_FOR_A_SMALL_ONE : NODES_FOR_A_LARGE_ONE);
    const int moves = soonest(solver, game, mover, most, work).moves;
    ttt_budget_restore(work, whole);
    return moves >= least ? moves : 0;
}

/* Plays on until it meets a puzzle. A first move that only blocks would give it away. */
static bool play_to_puzzle(ttt_solver *solver, ttt_game *game, int moves, uint64_t *seed,
                           budget *work) {
    habits style = CAREFUL;
    style.choosy = is_small(solver->rules) ? 0 : 30;
    style.notices = moves == 2 ? 70 : 100;
    for (; ttt_game_state(game) == TTT_CONTINUE && !ttt_budget_check(work);
         ttt_game_play(game, ttt_heuristic_move(game, style, ttt_random_below(seed, UINT32_MAX))))
        if (ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), NULL) == 0 &&
            puzzle_length(solver, game, moves, moves, work) > 0)
            return true;
    return false;
}

ttt_status ttt_puzzle_make(ttt_solver *solver, const ttt_game *start, int moves,
                           const ttt_request *request, ttt_game **out, ttt_problem *problem) {
    *out = NULL;
    if (moves < 2)
        return TTT_BAD_ARGUMENT;
    budget work;
    ttt_report unused;
    const ttt_status begun = ttt_solver_begin(solver, start, request, &unused, &work);
    if (begun != TTT_OK)
        return begun;
    const bool has_room = moves <= (ttt_game_empty_cells(start, NULL) + 1) / 2;
    uint64_t seed = request->seed;
    int games = 0;
    for (; has_room && games < MOST_GAMES && !work.stopped && !solver->out_of_memory; games++) {
        const ttt_status copied = ttt_game_copy(out, start);
        if (copied != TTT_OK || play_to_puzzle(solver, *out, moves, &seed, &work))
            return copied;
        ttt_game_free(*out);
        *out = NULL;
    }
    if (has_room)
        ttt_complain(problem, 0, "no win in %d was proved in %d games on this board", moves, games);
    else
        ttt_complain(problem, 0, "this board has no room for a win in %d", moves);
    const ttt_status status = ttt_solver_end(solver, &work);
    return status == TTT_OK ? TTT_FAILED : status;
}

ttt_status ttt_puzzle_missed(ttt_solver *solver, const ttt_game *game, int most,
                             const ttt_request *request, int *moves) {
    budget work;
    ttt_report unused;
    ttt_game *before = NULL;
    const ttt_status begun = ttt_solver_begin(solver, game, request, &unused, &work);
    if (begun != TTT_OK || ttt_game_copy(&before, game) != TTT_OK)
        return begun != TTT_OK ? begun : TTT_NO_MEMORY;
    *moves = ttt_game_undo(before) == TTT_OK && ttt_game_state(game) == TTT_CONTINUE
                 ? puzzle_length(solver, before, 2, most, &work)
                 : 0;
    /* A slower win is still a win, so the move has as long as any puzzle allows. */
    const bool missed =
        *moves > 0 &&
        soonest(solver, game, ttt_game_turn(before), max_of(*moves, most - 1), &work).found == NO;
    ttt_game_free(before);
    const ttt_status status = ttt_solver_end(solver, &work);
    return status == TTT_OK && !missed ? TTT_FAILED : status;
}
