/* Reading a record, at two sizes, to show that time and memory grow no faster than the text. */
#include "bench/bench.h"

#include <ttt/record.h>

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static double peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
}

/* A wide tree, as real opening books are. */
static double parse_ms(size_t nodes) {
    const char *branch = "(;B[hh]C[a comment];W[ii];B[jj])\n";
    char *text = malloc(nodes / 3 * strlen(branch) + 16);
    CHECK(text);
    char *end = stpcpy(text, "(;SZ[15]");
    for (size_t i = 0; i < nodes / 3; i++)
        end = stpcpy(end, branch);
    end = stpcpy(end, ")");
    const double before = peak_kilobytes();
    double times[21];
    for (int i = 0; i < COUNT(times); i++) {
        ttt_record record;
        const double began = cpu_ms();
        CHECK_EQUAL(
            ttt_record_parse(text, (size_t)(end - text), (ttt_record_choice){0}, &record, NULL),
            TTT_OK);
        times[i] = cpu_ms() - began;
        ttt_game_free(record.game);
    }
    figure(text_of("%zu nodes, %td kB of text", nodes, (end - text) / 1024),
           median(times, COUNT(times)), "ms");
    figure("  memory beyond the text", peak_kilobytes() - before, "kB");
    free(text);
    return median(times, COUNT(times));
}

TEST(records_load_in_linear_time) {
    const double small = parse_ms(15000);
    figure("ten times the nodes take", parse_ms(150000) / small, "x");
}
