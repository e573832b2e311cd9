/* Running the real program through the shell, and files in the test's own folder. */
#ifndef TTT_TESTS_SHELL_H
#define TTT_TESTS_SHELL_H

#include "support/check.h"

#include <sys/types.h>

/** What a command did. The texts last until the next command. */
typedef struct {
    int status; /* 128 plus the number of a signal that ended it */
    const char *out, *err;
} outcome;

/** Replaces this process with a shell that runs `command`, with `tictactoe` on its PATH. */
_Noreturn void become_shell(const char *command);

/** Waits for a process, and gives its status as a shell would. */
int wait_for_status(pid_t pid);

/** Runs a shell command with `input` on its stdin. */
outcome run(const char *command, const char *input);

/**
 * Runs a command that must succeed in silence on stderr, and returns its stdout. Only a match may
 * warn, of repeated games, which come by chance.
 */
const char *output_of(const char *command);

/** Checks that a command ends with `status` and one line on stderr that contains `cause`. */
void expect_error(const char *command, int status, const char *cause);

/** A file's text, which lasts until a few more files have been read; empty if there is none. */
const char *file_text(const char *path);

/** Makes a file. */
void write_file(const char *path, const char *text);

/** The start of a command that builds a plug-in. */
#define BUILD_PLUGIN                                                                               \
    "cc -w -shared -fPIC -I\"$TTT_SOURCE\"/include "                                               \
    "$(test $(uname) != Darwin || echo -undefined dynamic_lookup)"

/** Builds NAME.so: a plug-in that picks a legal move by its seed, and then runs `statements`. */
void build_plugin(const char *name, const char *statements);

/** How often `part` occurs in `text`. */
int occurrences(const char *text, const char *part);

#endif
