#include "app/match/match.h"

#include <math.h>

static double elo_of(double share) {
    const double rounding = 1e-9;
    if (share < rounding || share > 1 - rounding)
        return share < rounding ? -HUGE_VAL : HUGE_VAL;
    return round(400 * log10(share / (1 - share))) + 0.0; /* the sum turns -0 into 0 */
}

/* Wilson's interval, which stays honest for few games and lopsided scores. Draws narrow it. */
rating rating_of(tally games) {
    const double z = 1.96;
    const double count = games_in(games) - games.repeats;
    const double share = points_in(games) / games_in(games);
    const double variance = share * (1 - share) - games.draws / 4.0 / games_in(games);
    const double pull = z * z / count;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = z * sqrt(variance / count + pull / count / 4) / (1 + pull);
    return (rating){elo_of(share), elo_of(centre - reach), elo_of(centre + reach)};
}

/* Wald's test, with the score taken as normal. A win and a loss are added, so that a short sweep
 * has a variance. */
test_result sequential_test(tally games, double elo) {
    const double weight = games.repeats > 0 ? 1 - (double)games.repeats / games_in(games) : 1;
    const double count = 2 + weight * games_in(games);
    const double share = (1 + weight * points_in(games)) / count;
    const double variance = share * (1 - share) - weight * games.draws / count / 4;
    const double stronger = 1 / (1 + pow(10, -elo / 400));
    const double evidence =
        count * (stronger - 0.5) * (2 * share - stronger - 0.5) / (2 * variance);
    if (fabs(evidence) < log(0.95 / 0.05))
        return TEST_GOES_ON;
    return evidence > 0 ? TEST_STRONGER : TEST_NOT_STRONGER;
}
