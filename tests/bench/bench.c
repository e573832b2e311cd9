#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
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

double children_cpu_ms(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

static int rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, rising);
    return values[count / 2];
}

static void print_line(const char *what, double value, const char *unit, const char *verdict) {
    printf("      %-52s %10.*f %-7s%s\n", what, value == (double)(long long)value ? 0 : 2, value,
           unit, verdict);
    fflush(stdout);
}

void figure(const char *what, double value, const char *unit) {
    print_line(what, value, unit, "");
}

static void fail_at_exit(void) {
    _exit(1);
}

/* `sign` is 1 where less is better, and -1 where more is. */
static void judge(const char *what, double value, double target, double worst, int sign,
                  const char *unit) {
    const bool is_met = sign * value <= sign * target;
    const bool regressed = !(sign * value <= sign * worst);
    const char *verdict = regressed ? "REGRESSION" : is_met ? "met" : "NOT MET";
    print_line(what, value, unit,
               text_of("%s: at %s %g", verdict, sign > 0 ? "most" : "least", target));
    if (regressed)
        atexit(fail_at_exit);
}

void at_most(const char *what, double value, double most, const char *unit) {
    judge(what, value, most, most, 1, unit);
}

void at_least(const char *what, double value, double least, const char *unit) {
    judge(what, value, least, least, -1, unit);
}

void aim_at(const char *what, double value, double target, double worst, const char *unit) {
    judge(what, value, target, worst, worst > target ? 1 : -1, unit);
}

void time_at_most(const char *what, double value, double most, const char *unit) {
    aim_at(what, value, most, 1.5 * most, unit);
}

double ratio_beside(const char *peer, const char *what, measurement *measure, const char *arguments,
                    int pairs, const char *unit) {
    const char *const programs[] = {"tictactoe", peer};
    double values[2][MOST_PAIRS];
    double ratios[MOST_PAIRS];
    CHECK(pairs <= MOST_PAIRS);
    for (int i = 0; i < pairs; i++) {
        /* They take turns to go first, since the second finds the caches warm. */
        for (int turn = i; turn < i + 2; turn++)
            values[turn % 2][i] = measure(programs[turn % 2], arguments);
        ratios[i] = values[0][i] / values[1][i];
    }
    figure(what, median(values[0], pairs), unit);
    figure(text_of("  that of %s", peer), median(values[1], pairs), unit);
    return median(ratios, pairs);
}

void beside_previous(const char *what, measurement *measure, const char *arguments, int pairs,
                     double most, const char *unit) {
    if (!setting("PREVIOUS"))
        check_skip("The next one needs the previous release's tictactoe in PREVIOUS.");
    at_most("  ratio", ratio_beside(setting("PREVIOUS"), what, measure, arguments, pairs, unit),
            most, "x");
}

void only_if_long(void) {
    if (!setting("LONG"))
        check_skip("The next one needs LONG=1.");
}

double number_after(const char *text, const char *label) {
    CHECK_HAS(text, label);
    return strtod(strstr(text, label) + strlen(label), NULL);
}
