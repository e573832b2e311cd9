/* The test harness. Each test runs in a process and a folder of its own. */
#ifndef TTT_TESTS_CHECK_H
#define TTT_TESTS_CHECK_H

#include <stdbool.h>
#include <stddef.h>

/** How many times longer than usual it takes to call something a hang; a slow build raises it. */
#ifndef LENIENCE
#define LENIENCE 1
#endif

/** Defines a test. Its name, with spaces for underscores, is what the report prints. */
#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        check_add(#name, name, __FILE__, __LINE__);                                                \
    }                                                                                              \
    static void name(void)

#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_EQUAL(got, wanted)                                                                   \
    check_equal(__FILE__, __LINE__, #got, (long long)(got), (long long)(wanted))
#define CHECK_TEXT(got, wanted) check_text(__FILE__, __LINE__, got, wanted, true)
#define CHECK_HAS(got, part) check_text(__FILE__, __LINE__, got, part, false)

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/** Registers a test; TEST calls it. */
void check_add(const char *name, void (*run)(void), const char *file, int line);

/** Ends the test as failed. */
__attribute__((format(printf, 3, 4))) _Noreturn void check_fail(const char *file, int line,
                                                                const char *format, ...);

/** Ends the test as skipped, which in CI is a failure. */
_Noreturn void check_skip(const char *reason);

/** Fails unless two numbers are equal. */
void check_equal(const char *file, int line, const char *what, long long got, long long wanted);

/** Fails unless `got` is `wanted` or, if not `whole`, contains it. */
void check_text(const char *file, int line, const char *got, const char *wanted, bool whole);

/** Formats text into one of a few buffers that are used in turn. */
__attribute__((format(printf, 1, 2))) const char *text_of(const char *format, ...);

/** An environment variable, or NULL if it is unset or empty. */
const char *setting(const char *name);

/** How often a random test repeats: `usual`, times POSITIONS from the environment for a longer
 * hunt. */
int repetitions(int usual);

#endif
