/* Measurements. They run on the test harness, and one that finds a regression fails at its end. */
#ifndef TTT_TESTS_BENCH_H
#define TTT_TESTS_BENCH_H

#include "support/check.h"

enum { MOST_PAIRS = 101 };

/** Runs a program once, and gives a figure of which less is better. */
typedef double measurement(const char *program, const char *arguments);

/** Milliseconds on a steady clock. */
double wall_ms(void);

/** Milliseconds of processor time that this process has used. */
double cpu_ms(void);

/** The same, of the children that have ended. */
double children_cpu_ms(void);

/** The middle one of `count` values, which it sorts. */
double median(double *values, int count);

/** Prints a figure that has no target. */
void figure(const char *what, double value, const char *unit);

/** Prints a figure beside the most that it may be. More is a regression. */
void at_most(const char *what, double value, double most, const char *unit);

/** Prints a figure beside the least that it may be. Less is a regression. */
void at_least(const char *what, double value, double least, const char *unit);

/** For an unmet target, or a noisy figure: a miss is a regression only beyond `worst`. */
void aim_at(const char *what, double value, double target, double worst, const char *unit);

/** As aim_at, for a time or a ratio of times, which noise may raise by half. */
void time_at_most(const char *what, double value, double most, const char *unit);

/** Runs our program and `peer` in turns, prints both medians, and gives the median ratio. */
double ratio_beside(const char *peer, const char *what, measurement *measure, const char *arguments,
                    int pairs, const char *unit);

/** As ratio_beside, with the previous release, or skips. A ratio over `most` is a regression. */
void beside_previous(const char *what, measurement *measure, const char *arguments, int pairs,
                     double most, const char *unit);

/** Skips a test that takes too long for the quick part, unless LONG is set. */
void only_if_long(void);

/** The number after `label` in `text`, which must be there. */
double number_after(const char *text, const char *label);

#endif
