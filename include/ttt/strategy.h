/** The pluggable ways to choose a move. */
#ifndef TTT_STRATEGY_H
#define TTT_STRATEGY_H

#include <stdint.h>
#include <ttt/game.h>

/** The levels of ttt_strategy_level are 1 to this, which is ttt_strategy_hard. */
#define TTT_LEVELS 10

/** The level of ttt_strategy_easy. */
#define TTT_EASY_LEVEL 3

/** The level of ttt_strategy_medium. */
#define TTT_MEDIUM_LEVEL 5

/** A result with best play, for the side to move. Only a proof gives anything but unknown. */
typedef enum {
    TTT_VERDICT_UNKNOWN,
    TTT_VERDICT_LOSS,
    TTT_VERDICT_DRAW,
    TTT_VERDICT_WIN
} ttt_verdict;

/** A chosen move, and what is known about it. */
typedef struct {
    ttt_cell move;       /**< Achieves the verdict; a guess if that is unknown. */
    ttt_verdict verdict; /**< For the side to move. */
    int moves;           /**< The winner needs at most this many more moves; 0 if not known. */
    int depth;           /**< How many moves ahead the search looked; 0 without one. */
    uint64_t nodes;      /**< Positions visited. */
    ttt_problem problem; /**< Why, after TTT_FAILED. */
} ttt_report;

/** The limits of one call, and its callbacks. All zero asks for an answer at once. */
typedef struct {
    int time_ms;    /**< The most time to take. */
    uint64_t nodes; /**< Unless 0, the most nodes to visit; it replaces the time limit. */
    size_t memory;  /**< Bytes for tables, read when they are first made; 0 is the default. */
    uint64_t seed;  /**< The same seed repeats the same random choices. */
    /** Polled often, on the calling thread; true stops the work. May be NULL. */
    bool (*cancelled)(void *context);
    /** Called now and then with what is known so far. May be NULL. */
    void (*progress)(void *context, const ttt_report *report);
    void *context; /**< Passed to both callbacks. */
} ttt_request;

/** A player. Fill one in to bring your own; ttt(3) has an example. */
typedef struct {
    /**
     * Puts a move in `report`, which starts zeroed; the game is not over. Out of time still gives
     * a move and TTT_OK. TTT_CANCELLED and TTT_FAILED give none.
     */
    ttt_status (*choose)(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report);
    /** Frees `self`. May be NULL. */
    void (*destroy)(void *self);
    void *self; /**< The strategy's own state. */
} ttt_strategy;

/**
 * Not in the library: a plug-in defines this, to fill in its strategy and return TTT_OK. The
 * program tictactoe then plays that as plugin:FILE.
 */
TTT_API ttt_status ttt_plugin(ttt_strategy *out);

/** Asks `strategy` for a move and checks it: an illegal one is TTT_FAILED. Plays nothing. */
TTT_API ttt_status ttt_strategy_choose(const ttt_strategy *strategy, const ttt_game *game,
                                       const ttt_request *request, ttt_report *report);

/** Frees what a strategy holds, and zeroes it. A zeroed strategy is allowed. */
TTT_API void ttt_strategy_free(ttt_strategy *strategy);

/** Makes the mock, which takes the first legal move in reading order. */
TTT_API ttt_status ttt_strategy_first(ttt_strategy *out);

/** Makes a player that takes any legal move, each as likely as the next. */
TTT_API ttt_status ttt_strategy_random(ttt_strategy *out);

/** Makes a player that takes its wins but misses some blocks. */
TTT_API ttt_status ttt_strategy_easy(ttt_strategy *out);

/** Makes a player that always wins or blocks when it can, but can be forked. */
TTT_API ttt_status ttt_strategy_medium(ttt_strategy *out);

/** Makes a player that follows a proof where it finds one, and searches elsewhere. */
TTT_API ttt_status ttt_strategy_hard(ttt_strategy *out);

/** As ttt_strategy_hard, on as many threads as ttt_solver_set_threads allows. */
TTT_API ttt_status ttt_strategy_hard_on(ttt_strategy *out, int threads);

/** Makes a player of level 1 to TTT_LEVELS. All but the last do a fixed amount of work, if there is
 * time. */
TTT_API ttt_status ttt_strategy_level(ttt_strategy *out, int number);

/**
 * Changes the level of a player from ttt_strategy_level or ttt_strategy_hard, which keeps its
 * tables. At 4.25 it makes a quarter of its moves as level 5, and the rest as level 4.
 * TTT_BAD_ARGUMENT for any other player, or a number that is not from 1 to TTT_LEVELS.
 */
TTT_API ttt_status ttt_strategy_set_level(const ttt_strategy *player, double number);

/** Steps the seeded generator that the strategies use, and gives a number from 0 to `bound` - 1. */
TTT_API uint32_t ttt_random_below(uint64_t *seed, uint32_t bound);

#endif
