/* What the score of a match says. */
#ifndef TTT_APP_MATCH_RATING_H
#define TTT_APP_MATCH_RATING_H

typedef struct {
    int wins, losses, draws;
} tally;

/** A difference in whole Elo points, with its 95% interval. A clean sweep makes some of them
 * infinite. */
typedef struct {
    double elo, low, high;
} rating;

/** What a sequential test says so far. */
typedef enum { TEST_GOES_ON, TEST_NOT_STRONGER, TEST_STRONGER } test_result;

/** What a score of at least one game says of the strength of its owner. */
rating rating_of(tally games);

/** Tests "stronger by `elo`" against "no stronger", and is wrong one time in 20 either way. */
test_result sequential_test(tally games, double elo);

#endif
