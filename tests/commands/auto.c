/* `auto` in a match. */
#include "support/levels.h"
#include "support/shell.h"

#include <ttt/strategy.h>

#include <math.h>

TEST(auto_holds_a_level_to_about_half_in_a_match) {
    for (int level = 2; level < TTT_LEVELS; level++)
        CHECK(fabs(score_against_auto(level, "3 --nodes 5000") - 50) <= 10);
    CHECK(fabs(score_against_auto(2, "6 -k 4 --nodes 5000") - 50) <= 10);
    CHECK(fabs(score_against_auto(6, "6 -k 4 --nodes 5000 --jobs 2") - 50) <= 15);
}

TEST(a_match_with_auto_keeps_no_progress) {
    const char *before = text_of("%s", output_of("find . -type f"));
    output_of("tictactoe match auto auto --games 10 --jobs 2");
    CHECK_TEXT(output_of("find . -type f"), before);
}
