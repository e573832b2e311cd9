/* Wins that the player let slip in the kept games, to be set as puzzles, each of them once. */
#ifndef TTT_APP_STORAGE_MISSED_WINS_H
#define TTT_APP_STORAGE_MISSED_WINS_H

#include <ttt/solver.h>

/** A game, on a board such as `like`'s, that stands before such a win in `moves`; or NULL. */
ttt_game *find_missed_win(ttt_solver *solver, const ttt_game *like, const ttt_request *request,
                          int *moves);

#endif
