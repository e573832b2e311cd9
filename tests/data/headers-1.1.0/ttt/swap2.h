/** The computer's part in the swap2 opening, which makes a first move worth nothing. */
#ifndef TTT_SWAP2_H
#define TTT_SWAP2_H

#include <ttt/solver.h>

/**
 * Chooses `count` moves, 1 to 3, after which the game is as level as it can find. TTT_FAILED if
 * the board has no room for them.
 */
TTT_API ttt_status ttt_swap2_place(ttt_solver *solver, const ttt_game *game,
                                   const ttt_request *request, int count, ttt_cell cells[3]);

/** Chooses the side that stands better in a game that is not over. */
TTT_API ttt_status ttt_swap2_choose(ttt_solver *solver, const ttt_game *game,
                                    const ttt_request *request, ttt_mark *side);

#endif
