#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double wall_ms(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double cpu_ms(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static int rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, rising);
    return values[count / 2];
}

static void print_line(const char *what, double value, const char *unit, const char *verdict) {
    printf("      %-52s %10.*f %-6s%s\n", what, value == (double)(long long)value ? 0 : 2, value,
           unit, verdict);
    fflush(stdout);
}

void figure(const char *what, double value, const char *unit) {
    print_line(what, value, unit, "");
}

static void fail_at_exit(void) {
    _exit(1);
}

static void judge(const char *what, double value, const char *unit, bool is_met,
                  const char *target) {
    print_line(what, value, unit, text_of("%s %s", is_met ? "met:" : "MISSED:", target));
    if (!is_met)
        atexit(fail_at_exit);
}

void at_most(const char *what, double value, double most, const char *unit) {
    judge(what, value, unit, value <= most, text_of("at most %g", most));
}

void at_least(const char *what, double value, double least, const char *unit) {
    judge(what, value, unit, value >= least, text_of("at least %g", least));
}

double number_after(const char *text, const char *label) {
    CHECK_HAS(text, label);
    return strtod(strstr(text, label) + strlen(label), NULL);
}
