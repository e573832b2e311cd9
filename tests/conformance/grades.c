/* The coach against another engine's labels. `make bench LONG=1` does the same by the clock. */
#include "support/check.h"
#include "support/graded.h"

TEST(nine_blunders_in_ten_are_faulted_and_at_most_one_good_move_in_ten) {
    const grading_score got = grade_listed_moves(&(ttt_request){.nodes = 40000});
    if (got.found < 90 || got.false_alarms > 10)
        FAIL("%.1f%% of the blunders are found, and %.1f%% of the good moves called blunders",
             got.found, got.false_alarms);
}
