/* The computer under a short clock. */
#include "bench/bench.h"
#include "support/shell.h"

TEST(hard_never_loses_on_time) {
    static const struct {
        const char *game;
        int count;
    } MATCHES[] = {
        {"gomoku", 200}, {"renju --opening swap2", 20}, {"ultimate", 20}, {"gravity", 20},
        {"cube", 20},    {"misere 5 -k 4", 20},         {"26 -k 7", 20}};
    only_if_long();
    for (int i = 0; i < COUNT(MATCHES); i++) {
        const char *out =
            output_of(text_of("tictactoe match hard hard %s --clock 0:02+0 --games %d --jobs 2",
                              MATCHES[i].game, MATCHES[i].count));
        CHECK_EQUAL(occurrences(out, "game "), MATCHES[i].count);
        at_most(text_of("%s: of %d games, lost on time", MATCHES[i].game, MATCHES[i].count),
                occurrences(out, "on time"), 0, "");
    }
}
