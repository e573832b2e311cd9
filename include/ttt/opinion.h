/**
 * What the engine thinks where it has no proof. A chance is an expected score from 0 to 100, in
 * which a draw counts 50. A proof gives exactly 0, 50 or 100, and an estimate never 0 or 100.
 */
#ifndef TTT_OPINION_H
#define TTT_OPINION_H

#include <ttt/coach.h>

/** The most moves in a line. */
#define TTT_LINE_MOVES 12

/** The most lines in an analysis. */
#define TTT_MAX_LINES 32

/** A solver, with the analysis and the grades that it last worked out. */
typedef struct ttt_coach ttt_coach;

/** A way to play on, for the side that moves first in it. The coach owns it, and it may grow. */
typedef struct {
    int chance;                     /**< That side's. */
    ttt_outcome outcome;            /**< Unknown, unless the chance is proved. */
    int length;                     /**< 0 if the game is over. */
    ttt_cell moves[TTT_LINE_MOVES]; /**< The moves that the coach expects. */
} ttt_line;

/** How much of its side's chance a move gave away. */
typedef enum {
    TTT_GOOD,     /**< Less than the next two. */
    TTT_DOUBTFUL, /**< 15 points or most of the chance; or it needlessly hastens a loss. */
    TTT_BLUNDER   /**< 30 or more, as every proved mistake does. */
} ttt_grade;

/** A move of a game, graded. The coach owns it, and it may grow. */
typedef struct {
    ttt_reviewed_move proof; /**< What is proved of it. */
    int before, after;       /**< The mover's chance with the best move, and with this one. */
    ttt_grade grade;         /**< How bad it is. */
    ttt_line best;           /**< The best play in its place. */
    ttt_line reply;          /**< The best play after it, which punishes it if it is bad. */
} ttt_graded_move;

/** Makes a coach. */
TTT_API ttt_status ttt_coach_new(ttt_coach **out);

/** Frees a coach. NULL is allowed. */
TTT_API void ttt_coach_free(ttt_coach *coach);

/** The coach's own solver, for tips, puzzles and threads. */
TTT_API ttt_solver *ttt_coach_solver(const ttt_coach *coach);

/**
 * Finds the best `lines` moves, 1 to TTT_MAX_LINES, and proves what it can. The next three
 * functions are up to date whenever the request's progress callback runs, and after TTT_CANCELLED.
 */
TTT_API ttt_status ttt_coach_analyse(ttt_coach *coach, const ttt_game *game,
                                     const ttt_request *request, int lines);

/** The analysed position as a whole, for the side to move. */
TTT_API const ttt_line *ttt_coach_assessment(const ttt_coach *coach);

/** Line `index`, best first and each with another first move; NULL past the last. */
TTT_API const ttt_line *ttt_coach_line(const ttt_coach *coach, int index);

/** What is proved of every move in the analysed position. */
TTT_API const ttt_analysis *ttt_coach_outcomes(const ttt_coach *coach);

/**
 * Grades the moves on the board from index `first` on; the request's limits are for each position.
 * With a progress callback it goes through them quickly first, and then again with more time.
 */
TTT_API ttt_status ttt_coach_grade(ttt_coach *coach, const ttt_game *game,
                                   const ttt_request *request, int first);

/** Move `index`, or NULL if it is not graded yet. It is up to date as an analysis is. */
TTT_API const ttt_graded_move *ttt_coach_graded(const ttt_coach *coach, int index);

#endif
