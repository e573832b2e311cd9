/* What a move threatens, in the words of gomoku players; and what a side would do with a free move.
 */
#include "coach/threat.h"

#include <ttt/coach.h>
#include <ttt/fact.h>

#include "engine/solver.h"
#include "strategy/foresight.h"

enum { FIRST_NODES_A_CELL = 16, CELLS_WORTH_A_POSITION = 64, NODES_GRANTED = 50000 };

static bool has_fouls(const ttt_game *game, ttt_mark side) {
    return ttt_line_rule(ttt_game_rule(game), game->rules.k, side).has_fouls;
}

shape ttt_true_shape(const ttt_game *game, ttt_mark side, ttt_cell cell, int direction) {
    const shape made = ttt_shape_in_game(game, side, cell, direction);
    const bool is_false = (made == SHAPE_THREE || made == SHAPE_WIDE_THREE) &&
                          has_fouls(game, side) &&
                          !ttt_renju_is_three(&game->board, cell, direction);
    return is_false ? SHAPE_CLOSED_THREE : made;
}

/* The outermost marks of `side`, other than `cell`, in the fullest open line through it. */
static void find_ends(const ttt_game *game, ttt_mark side, ttt_cell cell, int direction,
                      ttt_cell ends[2]) {
    const ttt_rules rules = ttt_game_rules(game);
    for (int start = 1 - rules.k, most = 0; start <= 0; start++) {
        ttt_cell marks[TTT_MAX_SIDE];
        int count = 0;
        for (int steps = start; steps < start + rules.k && count >= 0; steps++) {
            const ttt_cell each = step_from(cell, direction, steps);
            if (!on_board(rules, each) ||
                (steps != 0 && ttt_game_at(game, each) == ttt_opponent(side)))
                count = -1;
            else if (steps != 0 && ttt_game_at(game, each) == side)
                marks[count++] = each;
        }
        if (count > most) {
            most = count;
            ends[0] = marks[0];
            ends[1] = marks[count - 1];
        }
    }
}

static ttt_threat name_threat(const int count[SHAPE_FOUL + 1]) {
    const int threes = count[SHAPE_THREE] + count[SHAPE_WIDE_THREE];
    if (count[SHAPE_FIVE] > 0)
        return TTT_THREAT_FIVE;
    if (count[SHAPE_OPEN_FOUR] > 0)
        return TTT_THREAT_OPEN_FOUR;
    if (count[SHAPE_FOUR] > 1)
        return TTT_THREAT_DOUBLE_FOUR;
    if (count[SHAPE_FOUR] > 0)
        return threes > 0 ? TTT_THREAT_FOUR_THREE : TTT_THREAT_FOUR;
    if (threes > 0)
        return threes > 1 ? TTT_THREAT_DOUBLE_THREE : TTT_THREAT_OPEN_THREE;
    return count[SHAPE_CLOSED_THREE] > 0 ? TTT_THREAT_THREE : TTT_THREAT_NONE;
}

/* A variant has no names for shapes, but only for a win, and for one or two ways to win next. */
static ttt_threat threat_in_variant(const ttt_game *game, ttt_mark side, ttt_cell cell,
                                    ttt_cell ends[2]) {
    if (game->kind.line_loses || ttt_game_check(game, cell) == TTT_ILLEGAL_MOVE)
        return TTT_THREAT_NONE;
    if (ends)
        ends[0] = ends[1] = cell;
    if (game->kind.makes_line(game, side, cell))
        return TTT_THREAT_FIVE;
    const int wins = ttt_new_wins(game, side, cell);
    return wins > 1 ? TTT_THREAT_DOUBLE_FOUR : wins > 0 ? TTT_THREAT_FOUR : TTT_THREAT_NONE;
}

ttt_threat ttt_game_threat(const ttt_game *game, ttt_mark side, ttt_cell cell, ttt_cell ends[2]) {
    if (!on_board(game->rules, cell))
        return TTT_THREAT_NONE;
    if (!is_plain(game))
        return threat_in_variant(game, side, cell, ends);
    if (has_fouls(game, side) && ttt_renju_foul(&game->board, cell) != TTT_NO_FOUL)
        return TTT_THREAT_NONE;
    int count[SHAPE_FOUL + 1] = {0};
    shape strongest = SHAPE_DEAD;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const shape made = ttt_true_shape(game, side, cell, direction);
        count[made]++;
        if (ends && made > strongest && made != SHAPE_FOUL) {
            strongest = made;
            ends[0] = ends[1] = cell;
            find_ends(game, side, cell, direction, ends);
        }
    }
    return name_threat(count);
}

void ttt_give_turn(ttt_game *out, const ttt_game *game, ttt_mark side) {
    ttt_game_assign(out, game);
    if (ttt_game_turn(game) != side)
        out->first_mover = ttt_opponent(game->first_mover);
}

/* Returns whether a move that is still open may win. */
static bool prove_round(ttt_solver *solver, uint64_t nodes_a_cell, knowledge *known,
                        ttt_analysis *outcomes) {
    if (known->outcome.verdict == TTT_VERDICT_UNKNOWN)
        ttt_solver_prove(solver, FIRST_ROUND_NODES + CELLS_WORTH_A_POSITION * nodes_a_cell, known);
    if (known->wins.found == YES && known->move != NO_CELL) {
        const ttt_cell best = cell_at(solver->rules, known->move);
        outcomes->at[best.row][best.column] = known->outcome;
    }
    return known->wins.found != NO && known->loses.found != YES &&
           ttt_solver_round(solver, 0, nodes_a_cell, known, outcomes);
}

/* The rounds start small, so that the plainest threats are found wherever on the board they lie. */
static void prove_every_move(ttt_solver *solver, ttt_analysis *outcomes) {
    budget *work = &solver->work;
    knowledge known = {0};
    const limit whole = ttt_budget_grant(work, NODES_GRANTED);
    bool is_open = prove_round(solver, FIRST_NODES_A_CELL, &known, outcomes);
    ttt_budget_restore(work, whole);
    for (uint64_t nodes = FIRST_NODES_A_CELL;
         is_open && has_round_left(work, nodes) && !solver->out_of_memory;)
        is_open = prove_round(solver, nodes *= 4, &known, outcomes);
}

ttt_status ttt_solve_threats(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                             ttt_cell cells[TTT_MAX_CELLS], int *count) {
    const ttt_mark other = ttt_opponent(ttt_game_turn(game));
    *count = game->state == TTT_CONTINUE ? ttt_game_winning_cells(game, other, cells) : 0;
    if (*count > 0 || game->state != TTT_CONTINUE)
        return TTT_OK;
    ttt_game passed;
    ttt_give_turn(&passed, game, other);
    const ttt_status begun = ttt_solver_begin(solver, &passed, request, NULL);
    if (begun != TTT_OK)
        return begun;
    ttt_analysis outcomes = {0};
    prove_every_move(solver, &outcomes);
    for (int i = 0, legal = ttt_game_legal_moves(&passed, cells); i < legal; i++)
        if (outcomes.at[cells[i].row][cells[i].column].verdict == TTT_VERDICT_WIN)
            cells[(*count)++] = cells[i];
    return ttt_solver_end(solver);
}
