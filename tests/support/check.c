/* Runs the tests whose file or name contains the argument, or all of them. */
#include "support/check.h"

#include <ftw.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_TESTS = 512, AT_ONCE = 3, SKIP_STATUS = 77, SECONDS_TO_HANG = 600 * LENIENCE };

typedef enum { PASSED, FAILED, SKIPPED, VERDICTS } verdict;

typedef struct {
    const char *name;
    void (*run)(void);
    const char *file;
    int line;
    pid_t pid; /* while it runs */
    char folder[16];
} test;

static test tests[MOST_TESTS];
static int test_count;

void check_add(const char *name, void (*run)(void), const char *file, int line) {
    if (test_count == MOST_TESTS)
        abort();
    tests[test_count++] = (test){.name = name, .run = run, .file = file, .line = line};
}

void check_fail(const char *file, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    printf("%s:%d: ", file, line);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
    fflush(stdout);
    _exit(1);
}

void check_skip(const char *reason) {
    printf("%s\n", reason);
    fflush(stdout);
    _exit(setting("CI") ? 1 : SKIP_STATUS);
}

void check_equal(const char *file, int line, const char *what, long long got, long long wanted) {
    if (got != wanted)
        check_fail(file, line, "%s is %lld, not %lld", what, got, wanted);
}

void check_text(const char *file, int line, const char *got, const char *wanted, bool whole) {
    if (whole ? strcmp(got, wanted) != 0 : !strstr(got, wanted))
        check_fail(file, line, "wanted %s\n%s\nbut got\n%s", whole ? "exactly" : "to find", wanted,
                   got);
}

const char *text_of(const char *format, ...) {
    static char buffers[16][8192];
    static int used;
    char *text = buffers[used++ % COUNT(buffers)];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof *buffers, format, values);
    va_end(values);
    return text;
}

const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

int repetitions(int usual) {
    return usual * (setting("POSITIONS") ? (int)strtol(setting("POSITIONS"), NULL, 10) : 1);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

/* No test may touch the real home, or depend on the caller's terminal. */
static void isolate(const char *folder) {
    CHECK(chdir(folder) == 0);
    setenv("HOME", folder, 1);
    setenv("LC_ALL", "C", 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("NCURSES_GPM_TERMS", "none", 1); /* libgpm calls the console's mouse server, and leaks */
    const char *const unwanted[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "NO_COLOR",
                                    "LINES",          "COLUMNS",         "ESCDELAY"};
    for (int i = 0; i < COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    signal(SIGPIPE, SIG_IGN);
    if (!setting("NO_TIME_LIMIT"))
        alarm(SECONDS_TO_HANG);
}

static void start(test *which) {
    snprintf(which->folder, sizeof which->folder, "scratch-XXXXXX");
    CHECK(chdir(setting("TTT_BUILD")) == 0 && mkdtemp(which->folder));
    fflush(stdout);
    if ((which->pid = fork()) == 0) {
        isolate(text_of("%s/%s", setting("TTT_BUILD"), which->folder));
        which->run();
        exit(0);
    }
}

static verdict finish_one(void) {
    static const char *const WORDS[] = {[PASSED] = "ok", [FAILED] = "FAIL", [SKIPPED] = "skip"};
    int status = 0;
    const pid_t pid = wait(&status);
    test *which = tests;
    while (which < tests + test_count && which->pid != pid)
        which++;
    CHECK(which < tests + test_count);
    which->pid = 0;
    nftw(which->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    if (WIFSIGNALED(status))
        printf("it died of signal %d\n", WTERMSIG(status));
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 1;
    const verdict result = code == 0 ? PASSED : code == SKIP_STATUS ? SKIPPED : FAILED;
    printf("%-5s ", WORDS[result]);
    for (const char *at = which->name; *at; at++)
        putchar(*at == '_' ? ' ' : *at);
    putchar('\n');
    return result;
}

/* The basics come first, then the other unit tests, and each file's in the order written. */
static int rank(const test *which) {
    return !strstr(which->file, "basics") + !strstr(which->file, "unit/");
}

static int in_order(const void *first, const void *second) {
    const test *a = first;
    const test *b = second;
    const int files = rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a->file, b->file);
    return files != 0 ? files : a->line - b->line;
}

int main(int count, char **words) {
    if (!setting("TTT_BUILD") || !setting("TTT_SOURCE")) {
        fputs("Run this through make, which sets TTT_BUILD and TTT_SOURCE.\n", stderr);
        return 2;
    }
    qsort(tests, (size_t)test_count, sizeof *tests, in_order);
    int tally[VERDICTS] = {0};
    int running = 0;
    for (test *each = tests; each < tests + test_count; each++) {
        if (count > 1 && !strstr(each->name, words[1]) && !strstr(each->file, words[1]))
            continue;
        start(each);
        /* The basics print as they go, and a measurement needs the machine to itself. */
        if (++running == AT_ONCE || rank(each) == 0 || strstr(each->file, "bench/")) {
            tally[finish_one()]++;
            running--;
        }
    }
    for (; running > 0; running--)
        tally[finish_one()]++;
    if (tally[SKIPPED] > 0)
        printf("%d skipped\n", tally[SKIPPED]);
    printf("%d passed, %d failed\n", tally[PASSED], tally[FAILED]);
    return tally[FAILED] > 0 || tally[PASSED] + tally[SKIPPED] == 0;
}
