/* The solver from inside: the parts of the engine that share its tables and one budget. */
#ifndef TTT_ENGINE_SOLVER_H
#define TTT_ENGINE_SOLVER_H

#include <ttt/solver.h>

#include "engine/engine.h"
#include "engine/prove/prover.h"
#include "rules/game.h"

/** The blocks of memory that the solver keeps for an engine. */
typedef enum { PROVER_ROOM, SEARCH_ROOM, ROOMS } room_id;

struct ttt_solver {
    int threads;
    ttt_rules rules; /* that the tables were made for; all 0 before the first use */
    ttt_rule rule;
    int variant;
    engine engine;
    size_t memory;
    void *rooms[ROOMS];
    proof_table table;
    prover exhaustive;
    search_team *team; /* NULL until needed, which keeps a 3x3 game small */
    int proved_with;   /* how many cells were empty if its last best move had a proof; else 0 */

    /* The call in hand, which ttt_solver_begin sets up and the functions below work on. */
    ttt_game game; /* a copy, on which moves are tried and taken back */
    budget work;
    ttt_report own_report; /* for the progress callback, where the caller has none */
    bool out_of_memory;
    bool reads_book; /* which only play and the coach may */
};

/** With so few cells left everything is solved in a blink, whatever the time allowed. */
enum { TINY_POSITION = 9 };

/** Where rounds of proof begin, before they double. */
enum { FIRST_ROUND_NODES = 2048 };

/** Starts a call on `game`, and its clock. `report` may be NULL. */
ttt_status ttt_solver_begin(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report);

/** The status with which a call ends. Also brings the report's node count up to date. */
ttt_status ttt_solver_end(const ttt_solver *solver);

/** `bytes`, or fewer if a board has too few positions to fill them. */
size_t ttt_enough_for(ttt_rules rules, size_t bytes);

/** Zeroed at first, aligned to a cache line, and kept until the rules change; or NULL. */
void *ttt_solver_room(ttt_solver *solver, room_id which, size_t bytes);

/** The calling thread's searcher, in the plain game. All are made on first use; NULL if memory is
 * short. */
searcher *ttt_solver_searcher(ttt_solver *solver);

/** The timed search, within `nodes`. If memory is short it finds NO_CELL. */
estimate ttt_solver_search(ttt_solver *solver, const search_goal *goal, uint64_t nodes);

/** Sets the report's move and depth by the timed search, within `nodes`. */
void ttt_solver_guess(ttt_solver *solver, uint64_t nodes);

/** Makes a quick guess, if the game goes on and the report has no move yet. */
void ttt_solver_ensure_move(ttt_solver *solver);

/** Asks ttt_prove_by_rule, on the searcher's board. */
reply ttt_solver_by_rule(ttt_solver *solver, const question *asked);

/** Gives `prove` so many nodes for `open`, one of `known`'s two replies, if it is still open. */
void ttt_solver_ask_one(ttt_solver *solver, prover_of_engine *prove, uint64_t nodes,
                        knowledge *known, reply *open);

/** Gives the engine's prover `nodes` for each of `known`'s open questions. */
void ttt_solver_ask(ttt_solver *solver, uint64_t nodes, knowledge *known);

/**
 * Asks for a win in one move, two, and so on up to `asked.moves`. YES comes with the least number,
 * and any answer with the mover's quickest win or longest defence, if one was found.
 */
reply ttt_solver_soonest(ttt_solver *solver, question asked, prover_of_engine *prove);

/** Whether the game is over, or any move at all would lose it: a win with no more moves. */
bool ttt_is_decided_now(const ttt_game *game);

/** Works on `known`'s open questions until there is a verdict, or `nodes` or the budget run out. */
void ttt_solver_prove(ttt_solver *solver, uint64_t nodes, knowledge *known);

/** Sets the report's verdict and moves, and its move if the proof has one; says if it has. */
bool ttt_solver_report(const ttt_solver *solver, const knowledge *known);

/** Proves what the budget allows, and reports it. The proof may have no move. */
void ttt_solver_solve(ttt_solver *solver, knowledge *known);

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

/** Whether either side is proved to win. */
static inline bool has_winner(const knowledge *known) {
    return known->wins.found == YES || known->loses.found == YES;
}

/** The verdict for the side to move. */
static inline ttt_verdict verdict_of(const knowledge *known) {
    if (known->wins.found == YES)
        return TTT_VERDICT_WIN;
    if (known->loses.found == YES)
        return TTT_VERDICT_LOSS;
    const bool neither = known->wins.found == NO && known->loses.found == NO;
    return neither ? TTT_VERDICT_DRAW : TTT_VERDICT_UNKNOWN;
}

/** The question to which `open`, one of `known`'s two, is the reply. */
static inline question question_for(ttt_solver *solver, const knowledge *known, const reply *open) {
    const ttt_mark mover = ttt_game_turn(&solver->game);
    return question_of(solver, open == &known->wins ? mover : ttt_opponent(mover), ANY_NUMBER);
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
