/* Small things that the program needs from the operating system. */
#ifndef TTT_APP_OS_SYSTEM_H
#define TTT_APP_OS_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum { READ_END, WRITE_END } pipe_end;

/** Milliseconds on a clock that never goes back. */
int64_t milliseconds(void);

/** Waits up to `limit_ms`, or for ever if that is negative, for input or its end on `fd`. */
bool wait_for_input(int fd, int limit_ms);

/** Makes a pipe that no child program inherits. */
bool open_pipe(int ends[2]);

/** Makes reads or writes on `fd` fail where they would wait. */
void never_block(int fd);

/** Closes `*fd` if it is open, and sets it to -1. */
void close_fd(int *fd);

/** Starts a joinable thread that takes no signals, with stack enough for the deepest proof. */
bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
