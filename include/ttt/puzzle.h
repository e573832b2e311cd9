/** Puzzles: positions in which a side can force a win in so many moves, or must stop one. */
#ifndef TTT_PUZZLE_H
#define TTT_PUZZLE_H

#include <ttt/solver.h>

/** What the side to move must do. */
typedef enum {
    TTT_PUZZLE_WIN,   /**< Force a win. */
    TTT_PUZZLE_DEFEND /**< Find one of the one to three moves after which no loss is found. */
} ttt_puzzle_kind;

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
 * As ttt_puzzle_make, for either kind. In a defence the other side threatens a win in `moves`, and
 * every wrong move is proved to lose.
 */
TTT_API ttt_status ttt_puzzle_make_kind(ttt_solver *solver, const ttt_game *start,
                                        ttt_puzzle_kind kind, int moves, const ttt_request *request,
                                        ttt_game **out, ttt_problem *problem);

/**
 * Whether a position is a puzzle of this kind. `moves` gets the length of the win, or of the
 * one that is threatened; 0 if that is not known. TTT_FAILED or TTT_GAME_OVER, with
 * the reason, if it is none.
 */
TTT_API ttt_status ttt_puzzle_measure(ttt_solver *solver, const ttt_game *game,
                                      ttt_puzzle_kind kind, const ttt_request *request, int *moves,
                                      ttt_problem *problem);

/** As ttt_solve, with no more than the fixed amount of work by which a defence is judged. */
TTT_API ttt_status ttt_puzzle_judge(ttt_solver *solver, const ttt_game *game,
                                    const ttt_request *request, ttt_report *report);

/**
 * Whether the game's last move let slip a win in 2 to `most` moves: TTT_OK if it is proved to have;
 * else TTT_FAILED. `moves` gets the length of the win that there was before the move, or 0.
 */
TTT_API ttt_status ttt_puzzle_missed(ttt_solver *solver, const ttt_game *game, int most,
                                     const ttt_request *request, int *moves);

#endif
