/* Games and players for tests, and the plain minimax that the engine is held to. */
#ifndef TTT_TESTS_GAMES_H
#define TTT_TESTS_GAMES_H

#include "support/check.h"

#include <ttt/ttt.h>

/** A game after `moves`, such as "b2 a1". */
ttt_game *game_after(ttt_rules rules, const char *moves);

/** The same under any rule. */
ttt_game *game_under(ttt_rule rule, ttt_rules rules, const char *moves);

/** The same in the variant `name`, whose usual size and K stand in for 0. */
ttt_game *variant_after(const char *name, ttt_rules rules, const char *moves);

/** A game that starts at a position; `k` may be 0. */
ttt_game *game_at(const char *position, int k);

/** The position as text, in a buffer of text_of's. */
const char *position_of(const ttt_game *game);

/** The cell with this name. */
ttt_cell cell_named(const char *name);

/** A number from `least` to `most`. */
int random_between(uint64_t *seed, int least, int most);

/** Any size up to `longest`, with any K up to `largest_k`. */
ttt_rules random_rules(uint64_t *seed, int longest, int largest_k);

/** Plays at random until `empty` cells are left or the game ends. */
void play_at_random(ttt_game *game, int empty, uint64_t *seed);

/** Plays at random until `empty` cells are left, or the moves that it tries all end the game. */
void play_without_ending(ttt_game *game, int empty, uint64_t *seed);

/** The result for the side that plays `cell`, by trying everything. It spoils the redo list. */
ttt_outcome minimax_move(ttt_game *game, ttt_cell cell);

/** The result for the side to move, likewise. */
ttt_outcome minimax(ttt_game *game);

/** A player who only wins, blocks, and otherwise moves at random; if it `builds`, on its longest
 * run. */
ttt_strategy casual_player(bool builds);

/** Plays a game to its end, with `nodes` for each move, and returns the winner. */
ttt_mark play_out(ttt_game *game, const ttt_strategy *x, const ttt_strategy *o, uint64_t nodes,
                  uint64_t seed);

/** How many of `games` `side` wins, each from the empty board. */
int count_wins(ttt_rules rules, const ttt_strategy *x, const ttt_strategy *o, ttt_mark side,
               int games);

#endif
