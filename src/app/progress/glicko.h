/* Mark Glickman's Glicko-2, as in his "Example of the Glicko-2 system". */
#ifndef TTT_APP_PROGRESS_GLICKO_H
#define TTT_APP_PROGRESS_GLICKO_H

/** A rating, how uncertain it is, and how erratic the results behind it are. */
typedef struct {
    double rating, deviation, volatility;
} skill;

/** A game: the opponent's rating and deviation, and a score of 0, 0.5 or 1. */
typedef struct {
    double rating, deviation, score;
} rated_game;

/** A skill after a rating period of `count` games, which must be at least one. */
skill glicko_update(skill before, const rated_game *games, int count);

#endif
