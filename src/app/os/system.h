/* Small things that the program needs from the operating system. */
#ifndef TTT_APP_OS_SYSTEM_H
#define TTT_APP_OS_SYSTEM_H

#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { READ_END, WRITE_END } pipe_end;

enum { MOST_WATCHED = 48, NO_LIMIT = -1 };
enum { MICROSECONDS = 1000000 }; /* in a second */

/** What a loop is about to sleep on. Start it as `{.limit_ms = NO_LIMIT}`. */
typedef struct {
    struct pollfd fds[MOST_WATCHED];
    int count;
    int limit_ms;
} watch_list;

/** Makes the sleep end when `fd` is ready for `events`. A negative one is passed over. */
void watch_fd(watch_list *list, int fd, short events);

/** Makes it end at a time of `milliseconds`, at the latest. */
void watch_until(watch_list *list, int64_t moment);

/** Milliseconds on a clock that never goes back. */
int64_t milliseconds(void);

/** The date, in microseconds since 1970. */
int64_t date_now(void);

/** Waits up to `limit_ms`, or for ever if that is negative, for input or its end on `fd`. */
bool wait_for_input(int fd, int limit_ms);

/** Writes all of `text`. Returns 0 or an errno value. */
int write_all(int fd, const char *text, size_t length);

/** Makes a pipe that no child program inherits. */
bool open_pipe(int ends[2]);

/** Makes reads or writes on `fd` fail where they would wait. */
void never_block(int fd);

/** Closes `*fd` if it is open, and sets it to -1. */
void close_fd(int *fd);

/** Starts a joinable thread with no signals and a deep stack. Returns 0 or an errno value. */
int start_thread(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
