/* Why a move is played, as a friend would say it. Each reason is a fact, and names its cells. */
#ifndef TTT_APP_REASONS_REASONS_H
#define TTT_APP_REASONS_REASONS_H

#include "app/os/message.h"

#include <ttt/fact.h>

/** What a move of the side to move does, such as "blocks O's four f5 f6 f8 f9". */
message reason_for(const ttt_game *game, ttt_cell move);

/** The same of move `index` of the game, on the board as it stood then. */
message reason_of_move(const ttt_game *game, int index);

/** The same of another move in its place. */
message reason_in_place_of(const ttt_game *game, int index, ttt_cell move);

/** A copy of a game that stands before move `index`; NULL if memory is short. */
ttt_game *game_before(const ttt_game *game, int index);

/** What a move of `side` would do, were it that side's turn. */
message reason_of_side(const ttt_game *game, ttt_mark side, ttt_cell move);

/** The fact with which that reason starts. The earlier in its list, the more it tells. */
ttt_fact main_fact(const ttt_game *game, ttt_mark side, ttt_cell move);

/** Whether a fact is true of a move of the side to move. */
bool is_true_of(const ttt_game *game, ttt_cell move, ttt_fact fact);

/** Lists and counts the forks of the side to move after which the other cannot win first. */
int sound_forks(ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);

/** The names of some cells, with `between` them. A long list ends in how many more there are. */
message cells_in_words(const ttt_game *game, const ttt_cell *cells, int count, const char *between);

/** Where marks fall, which kind of row a cell is on: "an odd row (3 up)", from the bottom. */
message row_parity_in_words(const ttt_game *game, ttt_cell cell);

/** Whether threats go by gomoku's names, such as "open three". */
bool has_named_threats(const ttt_game *game);

#endif
