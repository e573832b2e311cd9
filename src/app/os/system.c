#include "app/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20, STALLED_MS = 1000 };

static int64_t microseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * MICROSECONDS + now.tv_nsec / 1000;
}

int64_t milliseconds(void) {
    return microseconds(CLOCK_MONOTONIC) / 1000;
}

int64_t date_now(void) {
    return microseconds(CLOCK_REALTIME);
}

void watch_fd(watch_list *list, int fd, short events) {
    if (fd >= 0 && list->count < MOST_WATCHED)
        list->fds[list->count++] = (struct pollfd){.fd = fd, .events = events};
}

void watch_until(watch_list *list, int64_t moment) {
    const int64_t left = moment - milliseconds();
    if (list->limit_ms == NO_LIMIT || left < list->limit_ms)
        list->limit_ms = left > 0 ? (int)left : 0;
}

bool wait_for_input(int fd, int limit_ms) {
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    return poll(&watched, 1, limit_ms) > 0;
}

int write_all(int fd, const char *text, size_t length) {
    while (length > 0) {
        const ssize_t count = write(fd, text, length);
        if (count >= 0) {
            text += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            if (poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, STALLED_MS) == 0)
                return EAGAIN;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return true;
}

void never_block(int fd) {
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}

void close_fd(int *fd) {
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

int start_thread(pthread_t *thread, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error != 0)
        return error;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    error = pthread_create(thread, &attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error;
}
