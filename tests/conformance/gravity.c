/* Gravity's prover, held to other people's values and lengths. */
#include "support/shell.h"
#include "support/table.h"

#include <stdio.h>
#include <string.h>

/* Solves one in `step` of the 700 rows of a set, in one run. */
static void check_set(const char *name, int step) {
    FILE *moves = fopen("moves", "w");
    FILE *answers = fopen("answers", "w");
    CHECK(moves && answers);
    int count = 0;
    for (table rows = {.name = "variants/gravity.tsv"}; table_next(&rows);)
        if (strcmp(rows.fields[0], name) == 0 && count++ % step == 0) {
            fprintf(moves, "%s\n", rows.fields[1]);
            fprintf(answers, "%s\t%s\t%s\n", rows.fields[1], rows.fields[2], rows.fields[3]);
        }
    CHECK(fclose(moves) == 0 && fclose(answers) == 0);
    CHECK_EQUAL(count, 700);
    CHECK_HAS(output_of("tictactoe solve --gravity --shortest --threads 1 --time 600000 "
                        "--each moves | diff answers - && echo same"),
              "same\n");
}

TEST(the_quick_gravity_sets_have_their_values_and_lengths) {
    static const char *const SETS[] = {"end-easy", "middle-easy", "middle-medium", "opening-easy"};
    for (int i = 0; i < COUNT(SETS); i++)
        check_set(SETS[i], 1);
}

TEST(a_sample_of_the_slow_gravity_sets_has_its_values_and_lengths) {
    check_set("opening-medium", 7);
    check_set("opening-hard", 70);
}
