/* Why a move is played, as a friend would say it. Each reason is a fact, and names its cells. */
#ifndef TTT_APP_REASONS_REASONS_H
#define TTT_APP_REASONS_REASONS_H

#include "app/os/message.h"

#include <ttt/game.h>

/** What a legal move of the side to move does, such as "blocks O's four f5 f6 f8 f9". */
message reason_for(const ttt_game *game, ttt_cell move);

/** The same of move `index` of the game, on the board as it stood then. */
message reason_of_move(const ttt_game *game, int index);

#endif
