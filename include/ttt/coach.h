/** The coach: a move with its reason, the threats on a board, and the proved mistakes in a game. */
#ifndef TTT_COACH_H
#define TTT_COACH_H

#include <ttt/solver.h>

/** Why a tip is worth playing. Each is true of the move; the first that applies is given. */
typedef enum {
    TTT_REASON_COMPLETES_LINE, /**< It wins now. */
    TTT_REASON_BLOCKS_LINE,    /**< The opponent would win in this cell. */
    TTT_REASON_MAKES_FORK,     /**< It makes two ways to win at once. */
    TTT_REASON_FORCES_WIN,     /**< It wins with best play. */
    TTT_REASON_LOST_ANYWAY,    /**< Every move loses with best play. */
    TTT_REASON_STOPS_FORK,     /**< The opponent had a fork to play, and now has none. */
    TTT_REASON_ONLY_MOVE,      /**< It draws, and every other move loses. */
    TTT_REASON_HOLDS_DRAW,     /**< It draws with best play. */
    TTT_REASON_GUESS           /**< Nothing is proved. */
} ttt_reason;

/** A suggested move. */
typedef struct {
    ttt_report report; /**< The move, and its verdict if there is a proof. */
    ttt_reason reason; /**< Why. */
} ttt_tip;

/** What the proofs say of a move that was played. */
typedef enum {
    TTT_MOVE_UNKNOWN, /**< Not proved either way. */
    TTT_MOVE_OK,      /**< Proved to keep the mover's result. */
    TTT_MOVE_MISTAKE  /**< Proved to worsen it. */
} ttt_judgement;

/** One move of a review. Both verdicts are for the side that made it. */
typedef struct {
    ttt_judgement judgement; /**< Follows from the two verdicts. */
    ttt_verdict before;      /**< What best play would have given. */
    ttt_verdict after;       /**< What best play gives after this move. */
    ttt_cell better;         /**< After a mistake, a move that keeps `before`. */
} ttt_reviewed_move;

/** The review of a game. */
typedef struct {
    int length;      /**< How many moves are reviewed. */
    int pending;     /**< How many moves, from the start, have not been looked at yet. */
    int proved_from; /**< Every move from this index on is judged; `length` if the last is not. */
    int deciding;    /**< The index of the mistake that decided the game, or -1. */
    ttt_reviewed_move moves[TTT_MAX_CELLS]; /**< In the order played. */
} ttt_review;

/** What a move makes, weakest first. The names are gomoku's: a "four" lacks one mark, whatever K
 * is. */
typedef enum {
    TTT_THREAT_NONE,         /**< None of these; or it is forbidden. */
    TTT_THREAT_THREE,        /**< One more mark makes a four. */
    TTT_THREAT_OPEN_THREE,   /**< One more mark makes an open four. */
    TTT_THREAT_DOUBLE_THREE, /**< Two open threes: a fork. */
    TTT_THREAT_FOUR,         /**< One more mark wins. */
    TTT_THREAT_FOUR_THREE,   /**< A four and an open three. */
    TTT_THREAT_DOUBLE_FOUR,  /**< Two fours: a fork. */
    TTT_THREAT_OPEN_FOUR,    /**< A line with two ways to win. */
    TTT_THREAT_FIVE          /**< A winning line. */
} ttt_threat;

/**
 * What `side` makes with a mark in `cell`, whatever that holds now. Unless `ends` is NULL or there
 * is no threat, it gets the first and last of the other marks in the strongest line. A variant
 * has only FOUR, DOUBLE_FOUR and FIVE, and both its ends are `cell`.
 */
TTT_API ttt_threat ttt_game_threat(const ttt_game *game, ttt_mark side, ttt_cell cell,
                                   ttt_cell ends[2]);

/** Finds the best move and a true reason for it. TTT_GAME_OVER if there is no move. */
TTT_API ttt_status ttt_coach_tip(ttt_solver *solver, const ttt_game *game,
                                 const ttt_request *request, ttt_tip *tip);

/**
 * Judges every move on the board, from the last back to the first; the request's limits are
 * for each move. `review` is up to date whenever the progress callback runs, and after a cancel.
 */
TTT_API ttt_status ttt_coach_review(ttt_solver *solver, const ttt_game *game,
                                    const ttt_request *request, ttt_review *review);

#endif
