/* The solver from inside: the parts of the engine that share its tables and one budget. */
#ifndef TTT_ENGINE_SOLVER_H
#define TTT_ENGINE_SOLVER_H

#include <ttt/solver.h>

#include "engine/prove/prover.h"
#include "engine/search/search.h"
#include "rules/game.h"

struct ttt_solver {
    int threads;
    ttt_rules rules; /* that the tables were made for; all 0 before the first use */
    ttt_rule rule;
    size_t memory;
    proof_table table;
    prover exhaustive;
    search_team *team; /* NULL until needed, which keeps a 3x3 game small */
    bool out_of_memory;
    int proved_with; /* how many cells were empty if its last best move had a proof; else 0 */
};

/** Enough for a sensible move where no proof gives one. */
enum { GUESS_NODES = 2000 };

/** With so few cells left everything is solved in a blink, whatever the time allowed. */
enum { TINY_POSITION = 9 };

/** The two questions that make up a verdict. */
typedef struct {
    reply wins;  /* can the side to move force a win? */
    reply loses; /* can the other side? */
} knowledge;

/** Makes the tables ready for `game`, if the engine plays it, and starts the clock. */
ttt_status ttt_solver_begin(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report, budget *work);

/** The searchers, made on first use; NULL if memory is short. */
search_team *ttt_solver_team(ttt_solver *solver);

/** The status with which a call ends. Also brings the report's node count up to date. */
ttt_status ttt_solver_end(const ttt_solver *solver, const budget *work);

/** Works on whichever of `known`'s questions are open until there is a verdict or no budget. */
void ttt_solver_prove(ttt_solver *solver, const ttt_game *game, budget *work, knowledge *known);

/** Sets the verdict and moves of `report`, and its move if the proof has one; says if it has. */
bool ttt_knowledge_report(const knowledge *known, ttt_rules rules, ttt_report *report);

/** The outcome for the side that plays `cell`, in `game`, which ends up as it was but for redo. */
ttt_outcome ttt_solver_outcome(ttt_solver *solver, ttt_game *game, ttt_cell cell, budget *work);

/**
 * One round of ttt_solve_all: `nodes` for the position and `nodes_a_cell` for each move that is not
 * proved; 0 skips either. The verdict goes to the budget's report. Returns whether any move is
 * open.
 */
bool ttt_solver_round(ttt_solver *solver, ttt_game *game, budget *work, uint64_t nodes,
                      uint64_t nodes_a_cell, knowledge *known, ttt_analysis *analysis);

/** Sets the move and depth of `report` by the timed search, within `nodes` if that is not 0. */
void ttt_solver_guess(ttt_solver *solver, const ttt_game *game, budget *work, uint64_t nodes,
                      ttt_report *report);

/** Finds the best move of a game that is not over: by proof if it can, else by search. */
void ttt_solver_best_move(ttt_solver *solver, const ttt_game *game, budget *work,
                          ttt_report *report);

/** The same result as the other side sees it. */
static inline ttt_verdict flipped(ttt_verdict verdict) {
    if (verdict == TTT_VERDICT_WIN)
        return TTT_VERDICT_LOSS;
    return verdict == TTT_VERDICT_LOSS ? TTT_VERDICT_WIN : verdict;
}

/** The verdict of a finished game, for the side that would move. */
static inline ttt_verdict final_verdict(const ttt_game *game) {
    if (ttt_game_state(game) == TTT_DRAW)
        return TTT_VERDICT_DRAW;
    return ttt_game_winner(game) == ttt_game_turn(game) ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS;
}

#endif
