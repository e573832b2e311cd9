/* A command on a pseudo-terminal, as raw bytes. screen.h adds a terminal emulator. */
#ifndef TTT_TESTS_PTY_H
#define TTT_TESTS_PTY_H

#include "support/shell.h"

/** How long a wait may last before it counts as a hang. No test measures time by it. */
enum { PATIENCE_MS = 30000 * LENIENCE };

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"
#define ENTER "\r"
#define ESCAPE "\033"

typedef struct {
    pid_t pid;
    int master, slave;
    char seen[1 << 16]; /* the latest output, with NULs left out */
    size_t length;
    size_t total; /* bytes read in all */
    void (*listener)(const char *bytes, size_t count);
} pty;

/** Starts a shell command on a terminal of its own. With `exec` in it, `pid` is the program's. */
void pty_start(pty *self, int width, int height, const char *command);

/** Changes the terminal's size. */
void pty_resize(const pty *self, int width, int height);

/** Types bytes. */
void pty_type(const pty *self, const char *bytes);

/** Reads what comes within `limit_ms`, and says whether anything did. */
bool pty_read(pty *self, int limit_ms);

/** Reads until the output contains `text`, and forgets the output up to the end of that. */
void pty_expect(pty *self, const char *text);

/** Reads until the command ends, and gives its status as a shell would. */
int pty_finish(pty *self);

/** Whether the terminal echoes and edits lines, as it did before the command. */
bool pty_is_restored(const pty *self);

/** Closes the terminal, as closing its window would. */
void pty_close(pty *self);

#endif
