/** Puzzles: positions in which a side can force a win in so many moves, and no fewer. */
#ifndef TTT_PUZZLE_H
#define TTT_PUZZLE_H

#include <ttt/solver.h>

/**
 * Proves how soon `winner` can force a win. `report` gets the least number of its moves, or 0 if
 * it needs more than `most`. If the side to move has a move that wins soonest, holds out longest or
 * escapes, it gets that too; else any. TTT_FAILED if the request's limits are too tight for a
 * proof.
 */
TTT_API ttt_status ttt_solve_within(ttt_solver *solver, const ttt_game *game, ttt_mark winner,
                                    int most, const ttt_request *request, ttt_report *report);

/**
 * Plays games on from `start` until the side to move is proved to win in `moves`, 2 or more, and
 * no fewer. The request's seed decides the games. TTT_FAILED, with the reason, if it finds none.
 */
TTT_API ttt_status ttt_puzzle_make(ttt_solver *solver, const ttt_game *start, int moves,
                                   const ttt_request *request, ttt_game **out,
                                   ttt_problem *problem);

/**
 * Whether the game's last move let slip a win in 2 to `most` moves: TTT_OK, with that number in
 * `moves`, if it is proved to have; else TTT_FAILED.
 */
TTT_API ttt_status ttt_puzzle_missed(ttt_solver *solver, const ttt_game *game, int most,
                                     const ttt_request *request, int *moves);

#endif
