/* Self-play games on disk, and what the programs that make and read them share. */
#ifndef TTT_TESTS_TUNE_GAMES_H
#define TTT_TESTS_TUNE_GAMES_H

#include "engine/search/search.h"

#include <math.h>
#include <stdio.h>

enum { GOMOKU_K = 5, LONGEST_GAME = 200, UNSEARCHED = -1 };

typedef struct {
    int16_t cell;  /* that was played */
    int16_t best;  /* the search's choice; UNSEARCHED for a random or forced move */
    int16_t score; /* the search's, for the side to move */
} played_move;

/** A file holds these one after another, each only as far as its last move. */
typedef struct {
    int16_t rows, columns, k, rule;
    int16_t x_result; /* 1, 0 or -1 */
    int16_t length;
    played_move moves[LONGEST_GAME];
} played_game;

/** The size and K of a game. */
static inline ttt_rules rules_of(const played_game *game) {
    return (ttt_rules){game->rows, game->columns, game->k};
}

/** Whether it is freestyle gomoku on a board of this side. */
static inline bool is_gomoku(const played_game *game, int side) {
    return game->rows == side && game->columns == side && game->k == GOMOKU_K &&
           game->rule == TTT_FREESTYLE;
}

/** The result for the side that makes move `ply`: 1, 0.5 or 0. */
static inline double result_at(const played_game *game, int ply) {
    return (1 + (ply % 2 ? -game->x_result : game->x_result)) / 2.0;
}

/** The chance of winning at odds of e to the power `lead`. */
static inline double logistic(double lead) {
    return 1 / (1 + exp(-lead));
}

/** Writes a game to stdout. */
void game_write(const played_game *game);

/** Reads every game on stdin, or exits. Returns their number. */
size_t games_read(played_game **games);

/** `memory`, or an exit if that is NULL. */
void *checked(void *memory);

/** Makes room for one more element in an array that doubles, and starts as NULL; or exits. */
void *grown(void *array, size_t used, size_t size);

/** An empty game, or an exit. */
ttt_game *new_game(ttt_rules rules, ttt_rule rule);

/** The weights in a file, or with "sum" none, which makes a searcher use the weighted sum. */
const uint8_t *network_read(const char *path);

/** A random number from 0 to `bound` - 1. */
int random_below(uint64_t *seed, int bound);

/** The moves that may stop a threat; with no threat, every empty cell. */
cellset choices_on(const position *board);

/** Searches within `nodes`. */
estimate think(search_team *team, const ttt_game *game, uint64_t nodes);

/** Starts the game again from a few random marks, after which neither side leads by `most`. */
void play_fair_opening(search_team *team, ttt_game *game, uint64_t nodes, int most, uint64_t *seed);

#endif
