/* Measurements. They run on the test harness, and one that misses a target fails at its end. */
#ifndef TTT_TESTS_BENCH_H
#define TTT_TESTS_BENCH_H

#include "support/check.h"

/** Milliseconds on a steady clock. */
double wall_ms(void);

/** Milliseconds of processor time that this process has used. */
double cpu_ms(void);

/** The middle one of `count` values, which it sorts. */
double median(double *values, int count);

/** Prints a figure that has no target. */
void figure(const char *what, double value, const char *unit);

/** Prints a figure beside the most that it may be. */
void at_most(const char *what, double value, double most, const char *unit);

/** Prints a figure beside the least that it may be. */
void at_least(const char *what, double value, double least, const char *unit);

/** The number after `label` in `text`, which must be there. */
double number_after(const char *text, const char *label);

#endif
