/* Reading records: time and memory grow no faster than the text, in either format of a tree. */
#include "bench/bench.h"
#include "support/shell.h"

#include <ttt/record.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* Three moves deep, with a comment on each of the last. */
static void write_library(const char *path) {
    enum { FIRSTS = 4, CELLS = 200, ROW = 15 };
    FILE *out = fopen(path, "wb");
    CHECK(out);
    fputs("\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", out);
    for (int a = 0; a < FIRSTS; a++) {
        fprintf(out, "%c%c", 0xe1 + a, a + 1 < FIRSTS ? 0x80 : 0);
        for (int b = 0; b < CELLS; b++) {
            fprintf(out, "%c%c", b / ROW * 16 + b % ROW + 1, b + 1 < CELLS ? 0x80 : 0);
            for (int i = 1, count = 187; i <= count; i++) {
                const int c = (b + i) % CELLS;
                fprintf(out, "%c%ca comment%c", c / ROW * 16 + c % ROW + 1, i < count ? 0xc8 : 0x48,
                        0);
            }
        }
    }
    fclose(out);
}

static double load_ms(const char *path, double *kilobytes) {
    double times[11];
    for (int i = 0; i < COUNT(times); i++) {
        const double began = children_cpu_ms();
        const pid_t pid = fork();
        if (pid == 0)
            become_shell(text_of("exec tictactoe show %s >shown", path));
        struct rusage usage;
        CHECK_EQUAL(wait4(pid, NULL, 0, &usage), pid);
        CHECK_HAS(file_text("shown"), "moves: 3\n");
        times[i] = children_cpu_ms() - began;
        *kilobytes = (double)usage.ru_maxrss;
    }
    figure(path, median(times, COUNT(times)), "ms");
    figure("  peak memory", *kilobytes, "kB");
    return median(times, COUNT(times));
}

TEST(a_library_of_150000_moves_loads_as_its_SGF_does) {
    double of_library = 0;
    double of_sgf = 0;
    write_library("book.lib");
    const double library_ms = load_ms("book.lib", &of_library);
    output_of("tictactoe show book.lib --format sgf >book.sgf");
    time_at_most("the library's time over the SGF's", library_ms / load_ms("book.sgf", &of_sgf), 1,
                 "x");
    at_most("and its memory", of_library / of_sgf, 1, "x");
}
