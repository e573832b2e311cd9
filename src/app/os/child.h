/* Another program, spoken to in lines. Neither it nor anything that it starts outlives us. */
#ifndef TTT_APP_OS_CHILD_H
#define TTT_APP_OS_CHILD_H

#include "app/os/line_reader.h"

#include <stdio.h>
#include <sys/types.h>

/** Between two resets of `bytes_read`, no more than this is logged. */
enum { FLOOD_BYTES = 4 << 20 };

/** What to start. Nothing here is owned. */
typedef struct {
    char *const *words; /* the program, which is looked for along PATH, and its arguments */
    char *variable;     /* NAME=VALUE, for its environment */
    FILE *log;          /* gets every line to and from it; or NULL */
    const char *label;  /* what the log calls it */
} child_plan;

typedef struct {
    pid_t pid;    /* 0 when there is no child */
    pid_t keeper; /* leads the child's process group, and kills it when `lifeline` closes */
    int lifeline;
    int input; /* a write to it never waits */
    line_reader output, errors;
    size_t bytes_read;  /* from both; the caller may reset it */
    message last_error; /* the latest line on its stderr */
    int signal;         /* that it died of, once it is stopped; or 0 */
    FILE *log;
    const char *label;
} child;

typedef enum { CHILD_SPOKE, CHILD_SILENT, CHILD_GONE } child_event;

/** Starts it. */
bool child_start(child *self, const child_plan *plan, message *why);

/** Sends a line. One that it does not take is dropped: its silence will tell. */
void child_tell(const child *self, const char *line);

/** Waits up to `limit_ms` for a line. It may return CHILD_SILENT sooner. */
child_event child_listen(child *self, int limit_ms, text_line *line);

/** Gives it `patience_ms` to leave, kills it, and says how it ended. */
message child_stop(child *self, int patience_ms);

/** As child_stop, but the wait goes on in the background. */
void child_dismiss(child *self, int patience_ms);

/** Waits until every child that was dismissed has gone. */
void children_await(void);

#endif
