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
    int proved_with;   /* how many cells were empty if its last best move had a proof; else 0 */

    /* The call in hand, which ttt_solver_begin sets up and the functions below work on. */
    ttt_game game; /* a copy, on which moves are tried and taken back */
    budget work;
    ttt_report own_report; /* for the progress callback, where the caller has none */
    bool out_of_memory;
};

/** Enough for a sensible move where no proof gives one. */
enum { GUESS_NODES = 2000 };

/** With so few cells left everything is solved in a blink, whatever the time allowed. */
enum { TINY_POSITION = 9 };

/** The two questions that make up a verdict, and what ttt_solver_prove has made of them. */
typedef struct {
    reply wins;  /* can the side to move force a win? */
    reply loses; /* can the other side? */
    ttt_outcome outcome;
    int move; /* that the proof gives, or NO_CELL */
} knowledge;

/** Starts a call on `game`, if the engine plays it, and its clock. `report` may be NULL. */
ttt_status ttt_solver_begin(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report);

/** The status with which a call ends. Also brings the report's node count up to date. */
ttt_status ttt_solver_end(const ttt_solver *solver);

/** The calling thread's searcher. All are made on first use; NULL if memory is short. */
searcher *ttt_solver_searcher(ttt_solver *solver);

/** The timed search, within `nodes`. If memory is short it finds NO_CELL. */
estimate ttt_solver_search(ttt_solver *solver, const search_goal *goal, uint64_t nodes);

/** Sets the report's move and depth by the timed search, within `nodes`. */
void ttt_solver_guess(ttt_solver *solver, uint64_t nodes);

/** Asks ttt_prove_by_rule, on the searcher's board. */
reply ttt_solver_by_rule(ttt_solver *solver, const question *asked);

/** Works on `known`'s open questions until there is a verdict, or `nodes` or the budget run out. */
void ttt_solver_prove(ttt_solver *solver, uint64_t nodes, knowledge *known);

/** Sets the report's verdict and moves, and its move if the proof has one; says if it has. */
bool ttt_solver_report(const ttt_solver *solver, const knowledge *known);

/** The outcome for the side that plays `cell`, as far as `nodes` prove it. */
ttt_outcome ttt_solver_outcome(ttt_solver *solver, ttt_cell cell, uint64_t nodes);

/**
 * One round of ttt_solve_all: `nodes` for the position and `nodes_a_cell` for each move that is not
 * proved; 0 skips either. The verdict goes to the report. Returns whether any move is open.
 */
bool ttt_solver_round(ttt_solver *solver, uint64_t nodes, uint64_t nodes_a_cell, knowledge *known,
                      ttt_analysis *analysis);

/** Reports the best move of a game that is not over: by proof if it can, else by search. */
void ttt_solver_best_move(ttt_solver *solver);

/** Can `attacker` force a win in the solver's game, within `moves`? */
static inline question question_of(ttt_solver *solver, ttt_mark attacker, int moves) {
    return (question){&solver->game, attacker, moves, &solver->table, &solver->work, false};
}

/** The same result as the other side sees it. */
static inline ttt_verdict flipped(ttt_verdict verdict) {
    if (verdict == TTT_VERDICT_WIN)
        return TTT_VERDICT_LOSS;
    return verdict == TTT_VERDICT_LOSS ? TTT_VERDICT_WIN : verdict;
}

/** The outcome of a move, from the other side's `after` it. Only the winner's moves count. */
static inline ttt_outcome outcome_before(ttt_outcome after, bool ends_game) {
    const bool counts_itself = after.verdict == TTT_VERDICT_LOSS && (after.moves > 0 || ends_game);
    return (ttt_outcome){flipped(after.verdict), after.moves + counts_itself};
}

/** The outcome of a finished game, for the side that would move. */
static inline ttt_outcome final_outcome(const ttt_game *game) {
    if (ttt_game_state(game) == TTT_DRAW)
        return (ttt_outcome){TTT_VERDICT_DRAW, 0};
    const bool has_won = ttt_game_winner(game) == ttt_game_turn(game);
    return (ttt_outcome){has_won ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS, 0};
}

#endif
