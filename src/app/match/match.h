/* Games between two computers, and what their score says. */
#ifndef TTT_APP_MATCH_MATCH_H
#define TTT_APP_MATCH_MATCH_H

#include "app/players/players.h"

/** One of the two in a match. */
typedef struct {
    player who;
    int wins;
    int64_t thinking_ms;
    int64_t moves;
} contestant;

/** A difference in whole Elo points, with its 95% interval. A clean sweep makes some of them
 * infinite. */
typedef struct {
    double elo, low, high;
} rating;

/**
 * Plays `game` to its end, or until the side to move gives no move. That is a forfeit, which
 * `forfeit` explains. The winner, if there is one, is credited.
 */
void match_play(ttt_game *game, contestant *seated[SEATS], const limits *allowed, int number,
                message *forfeit);

/** What a score of at least one game says of the strength of its owner. */
rating match_rating(int wins, int losses, int draws);

#endif
