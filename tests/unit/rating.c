#include "support/check.h"

#include "app/match/match.h"

#include <math.h>

TEST(a_rating_has_its_interval_and_a_clear_match_ends_the_sequential_test) {
    const rating even = rating_of((tally){50, 50, 0, 0});
    CHECK(even.elo == 0 && even.low == -68 && even.high == 68);
    CHECK(rating_of((tally){70, 20, 10, 0}).elo == 191 &&
          rating_of((tally){20, 70, 10, 0}).elo == -191);
    const rating sweep = rating_of((tally){10, 0, 0, 0});
    CHECK(isinf(sweep.elo) && isinf(sweep.high) && sweep.low > 100 && sweep.low < 200);
    CHECK_EQUAL(sequential_test((tally){6, 4, 0, 0}, 20), TEST_GOES_ON);
    CHECK_EQUAL(sequential_test((tally){300, 200, 20, 0}, 20), TEST_STRONGER);
    CHECK_EQUAL(sequential_test((tally){200, 300, 20, 0}, 20), TEST_NOT_STRONGER);
}

TEST(repeated_games_count_in_a_score_but_are_no_evidence_for_it) {
    const rating repeated = rating_of((tally){700, 200, 100, 900});
    const rating distinct = rating_of((tally){70, 20, 10, 0});
    CHECK(repeated.elo == distinct.elo && repeated.low == distinct.low);
    CHECK_EQUAL(sequential_test((tally){500, 0, 0, 498}, 20), TEST_GOES_ON);
}
