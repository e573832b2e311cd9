/* Another program, spoken to in lines. Neither it nor anything that it starts outlives us. */
#ifndef TTT_APP_OS_CHILD_H
#define TTT_APP_OS_CHILD_H

#include "app/os/line_reader.h"
#include "app/os/words.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;    /* 0 when there is no child */
    pid_t keeper; /* leads the child's process group, and kills it when `lifeline` closes */
    int lifeline;
    int input; /* a write to it never waits */
    line_reader output, errors;
    size_t bytes_read;  /* from both; the caller may reset it */
    message last_error; /* the latest line on its stderr */
} child;

typedef enum { CHILD_SPOKE, CHILD_SILENT, CHILD_GONE } child_event;

/** Starts a command as command_line_split reads it, looking along PATH. */
bool child_start(child *self, const char *command, message *why);

/** Waits up to `limit_ms` for a line. It may return CHILD_SILENT sooner. */
child_event child_listen(child *self, int limit_ms, text_line *line);

/** Gives it `patience_ms` to leave, kills it, and says how it ended. */
message child_stop(child *self, int patience_ms);

/** As child_stop, but the wait goes on in the background. */
void child_dismiss(child *self, int patience_ms);

/** Waits until every child that was dismissed has gone. */
void children_await(void);

#endif
