/* A puzzle: a win in so many moves. It has a referee of its own, so the game is out of its reach.
 */
#ifndef TTT_APP_MODES_PUZZLE_H
#define TTT_APP_MODES_PUZZLE_H

#include "app/command.h"

enum { EASIEST_PUZZLE = 2, PUZZLE_MS = 8000 };

/**
 * Asks for a win in `moves`; with 0, for a win that the player missed, or one to suit them. It is
 * found by playing on from the game as it stands, or else from an empty board.
 */
bool puzzle_ask(session *app, int moves, bool grows_from_game, message *why);

/** Asks for the puzzle that a command names, on an empty board. */
handler puzzle_start;

#endif
