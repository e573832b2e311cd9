/** What a move does, and what a side threatens: the coach's reasons, as cells and not as words. */
#ifndef TTT_FACT_H
#define TTT_FACT_H

#include <ttt/solver.h>

/**
 * What can be true of a move, and the cells that show it. A fork is a move after which there are
 * two new ways to win at once; where marks fall, the second may lie on top of the first.
 */
typedef enum {
    TTT_FACT_WINS,              /**< The other marks of its line. */
    TTT_FACT_LOSES,             /**< The same, where a line loses; or it is a foul. */
    TTT_FACT_BLOCKS_WIN,        /**< The marks with which the opponent would win in its cell. */
    TTT_FACT_FORKS,             /**< The cells that then win, and the marks of their lines. */
    TTT_FACT_THREATENS,         /**< The same, of one new way to win. */
    TTT_FACT_WINS_BOARD,        /**< It takes a small board: the other marks of its line. */
    TTT_FACT_BLOCKS_OPEN_THREE, /**< The marks that were an open three, and are one no more. */
    TTT_FACT_STOPS_FORK,        /**< The cell of that fork: its own, or any if none is left. */
    TTT_FACT_OPEN_THREE,        /**< The other marks of the open threes that it makes. */
    TTT_FACT_SAVES_BOARD,       /**< The marks with which the opponent would take a small board. */
    TTT_FACT_WAITS,         /**< A line of its lacks one cell, which cannot win yet: that line. */
    TTT_FACT_PREPARES_FORK, /**< The cells in which its side can newly fork. */
    TTT_FACT_LEAVES_SAFE,   /**< Where a line loses: the cells that the opponent can still mark. */
    TTT_FACT_JOINS,         /**< Its side's marks in one fullest open line through it. */
    TTT_FACT_CUTS,          /**< The opponent's marks in one fullest line that it spoils. */
    TTT_FACT_SENDS,         /**< It holds the opponent to one small board: the legal replies. */
    TTT_FACT_FREES          /**< It lets the opponent choose among small boards: the same. */
} ttt_fact;

/**
 * Whether a fact is true of `side` playing `move`, were it that side's turn: 0 if not, else the
 * number of `cells`. The first is `move`, and the fact's follow in reading order.
 */
TTT_API int ttt_game_fact(const ttt_game *game, ttt_mark side, ttt_cell move, ttt_fact fact,
                          ttt_cell cells[TTT_MAX_CELLS]);

/** Lists and counts the cells where `side` would fork, on its turn. `cells` may be NULL. */
TTT_API int ttt_game_fork_cells(const ttt_game *game, ttt_mark side, ttt_cell cells[TTT_MAX_CELLS]);

/** Lists and counts the empty cells that a line of `side` alone lacks, playable or not. */
TTT_API int ttt_game_lacking_cells(const ttt_game *game, ttt_mark side,
                                   ttt_cell cells[TTT_MAX_CELLS]);

/**
 * Lists where the side that has just moved would win at once, if it could move again; if nowhere,
 * where it is proved to start a win within the request's limits. `count` gets their number.
 */
TTT_API ttt_status ttt_solve_threats(ttt_solver *solver, const ttt_game *game,
                                     const ttt_request *request, ttt_cell cells[TTT_MAX_CELLS],
                                     int *count);

#endif
