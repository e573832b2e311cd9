#include <ttt/swap2.h>

#include "engine/solver.h"

#include <stdlib.h>
#include <string.h>

enum { REACH = 3, NODES_FOR_EACH_TRY = 3000, MOST_TRIES = 400, LEVEL_ENOUGH = 12 };

static const search_goal SCORE = {.needs_score = true};

/* Plays `count` random moves near a random point. False if one of them is refused or ends the game.
 */
static bool scatter(ttt_game *game, int count, ttt_cell cells[3], uint64_t *seed) {
    const ttt_rules rules = ttt_game_rules(game);
    const ttt_cell centre =
        cell_at(rules, (int)ttt_random_below(seed, (uint32_t)(rules.rows * rules.columns)));
    for (int i = 0; i < count; i++) {
        cells[i].row = centre.row - REACH + (int)ttt_random_below(seed, 2 * REACH + 1);
        cells[i].column = centre.column - REACH + (int)ttt_random_below(seed, 2 * REACH + 1);
        if (ttt_game_play(game, cells[i]) != TTT_OK || ttt_game_state(game) != TTT_CONTINUE)
            return false;
    }
    return true;
}

ttt_status ttt_swap2_place(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                           int count, ttt_cell cells[3]) {
    if (count < 1 || count > 3)
        return TTT_BAD_ARGUMENT;
    const ttt_status begun = ttt_solver_begin(solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    uint64_t seed = request->seed;
    int least = INT32_MAX;
    for (int tries = 0;
         least == INT32_MAX ? tries < MOST_TRIES * MOST_TRIES
                            : tries < MOST_TRIES && least > LEVEL_ENOUGH && !solver->work.stopped;
         tries++) {
        ttt_cell tried[3];
        ttt_game_seek(&solver->game, ttt_game_ply(game));
        if (!scatter(&solver->game, count, tried, &seed))
            continue;
        const int lead = abs(ttt_solver_search(solver, &SCORE, NODES_FOR_EACH_TRY).score);
        if (lead < least) {
            least = lead;
            memcpy(cells, tried, (size_t)count * sizeof *cells);
        }
    }
    return least == INT32_MAX ? TTT_FAILED : ttt_solver_end(solver);
}

ttt_status ttt_swap2_choose(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_mark *side) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    const ttt_status begun = ttt_solver_begin(solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    const int score = ttt_solver_search(solver, &SCORE, ALL_NODES).score;
    *side = score >= 0 ? ttt_game_turn(game) : ttt_opponent(ttt_game_turn(game));
    return ttt_solver_end(solver);
}
