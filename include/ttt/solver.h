/** Proofs: who wins with best play. In every variant; none reads a book. */
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include <ttt/strategy.h>

/** The most threads that one call can use. */
#define TTT_MAX_THREADS 64

/** A solver. It remembers its proofs from call to call, and serves one thread at a time. */
typedef struct ttt_solver ttt_solver;

/** What one move leads to, for the side that makes it. */
typedef struct {
    ttt_verdict verdict; /**< Unknown without a proof, and where no move can be made. */
    int moves; /**< The winner needs at most this many moves, this one included; 0 if not known. */
} ttt_outcome;

/** The outcome of every move in a position. */
typedef struct {
    ttt_outcome at[TTT_MAX_SIDE][TTT_MAX_SIDE]; /**< By row, then column. */
} ttt_analysis;

/** Makes a solver. Its tables are made on first use, and grow up to the request's memory. */
TTT_API ttt_status ttt_solver_new(ttt_solver **out);

/**
 * Lets each call use this many threads: 1, the default, to TTT_MAX_THREADS. Callbacks stay on the
 * calling thread. With more than one, a search no longer repeats exactly.
 */
TTT_API ttt_status ttt_solver_set_threads(ttt_solver *solver, int threads);

/** Frees a solver. NULL is allowed. */
TTT_API void ttt_solver_free(ttt_solver *solver);

/**
 * Proves the result for the side to move. Out of time is TTT_OK with an unknown verdict and a
 * guessed move, and TTT_CANCELLED fills `report` likewise. A finished game has the move {-1, -1}.
 */
TTT_API ttt_status ttt_solve(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                             ttt_report *report);

/**
 * As ttt_solve, and proves how many more moves of its own the winner needs against the longest
 * defence. The report's move achieves that. `moves` gets -1 if nobody wins, or time runs out.
 */
TTT_API ttt_status ttt_solve_shortest(ttt_solver *solver, const ttt_game *game,
                                      const ttt_request *request, ttt_report *report, int *moves);

/**
 * As ttt_solve, and proves the outcome of every move too, the easy ones first. `analysis` is up to
 * date whenever the request's progress callback runs, and after TTT_CANCELLED.
 */
TTT_API ttt_status ttt_solve_all(ttt_solver *solver, const ttt_game *game,
                                 const ttt_request *request, ttt_report *report,
                                 ttt_analysis *analysis);

#endif
