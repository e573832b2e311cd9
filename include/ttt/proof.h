/** Proofs as text, which anyone can check. tictactoe(5) gives the format. */
#ifndef TTT_PROOF_H
#define TTT_PROOF_H

#include <ttt/solver.h>

/** Takes a proof's whole text, in place of the last. False, if it cannot, stops the work. */
typedef bool ttt_proof_keeper(void *context, const char *text, size_t length);

/**
 * As ttt_solve, and hands the proof of a win to `keep`, with the request's context. The verdict is
 * a win or loss only once that proof is whole. Until then `keep` gets the work so far, now and then
 * and at the end; given back as `earlier`, which may be empty, that lets a later call go on.
 * Meanwhile the report's problem says how far the writing is. It also has the cause of
 * TTT_BAD_FORMAT, which blames `earlier`, and of TTT_NO_MEMORY where the proof is too large.
 * TTT_FAILED means that `keep` failed. `earlier` that is whole is only checked.
 */
TTT_API ttt_status ttt_solve_with_proof(ttt_solver *solver, const ttt_game *game,
                                        const ttt_request *request, ttt_report *report,
                                        const char *earlier, size_t length, ttt_proof_keeper *keep);

/**
 * Checks a proof by the rules alone, in a time that grows with its length, and in at most `memory`
 * bytes more. TTT_OK gives its position, for the caller to free, and who wins there.
 * TTT_BAD_FORMAT names the first gap.
 */
TTT_API ttt_status ttt_proof_check(const char *text, size_t length, size_t memory, ttt_game **game,
                                   ttt_mark *winner, ttt_problem *problem);

#endif
