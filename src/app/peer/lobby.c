#include "app/peer/link.h"

#include <errno.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

enum { GREETING_MS = 10000, REFUSAL_MS = 1000, CHECK_MS = 50, CROWDED_GREETING_MS = 100 };

static void hang_up(caller *who) {
    if (who->state != CALLER_NONE)
        close_fd(&who->fd);
    *who = (caller){0};
}

/* The caller in `state` who has been so for longest, or -1. */
static int longest(const lobby *self, caller_state state) {
    int found = -1;
    for (int i = 0; i < MOST_CALLERS; i++)
        if (self->callers[i].state == state &&
            (found < 0 || self->callers[i].since < self->callers[found].since))
            found = i;
    return found;
}

/* A free place, or that of a caller who has had a moment to speak and has not; else -1. */
static int place_for_caller(const lobby *self) {
    const int silent = longest(self, CALLER_SILENT);
    const bool is_slow =
        silent >= 0 && milliseconds() >= self->callers[silent].since + CROWDED_GREETING_MS;
    if (milliseconds() < self->next_accept)
        return -1;
    return longest(self, CALLER_NONE) >= 0 ? longest(self, CALLER_NONE) : is_slow ? silent : -1;
}

void lobby_watch(const lobby *self, watch_list *list) {
    if (place_for_caller(self) >= 0)
        watch_fd(list, self->listener, POLLIN);
    else
        watch_until(list, milliseconds() + CHECK_MS);
    for (const caller *who = self->callers; who < self->callers + MOST_CALLERS; who++) {
        if (who->state == CALLER_SILENT)
            watch_fd(list, who->fd, POLLIN);
        if (who->state != CALLER_NONE)
            watch_until(list, who->state == CALLER_QUEUED
                                  ? self->next_check
                                  : who->since +
                                        (who->state == CALLER_SILENT ? GREETING_MS : REFUSAL_MS));
    }
}

static void accept_callers(lobby *self) {
    for (int place = 0, count = 0; count < MOST_CALLERS && (place = place_for_caller(self)) >= 0;
         count++) {
        const int fd = socket_prepared(accept(self->listener, NULL, NULL));
        if (fd < 0 && errno != EAGAIN)
            self->next_accept = milliseconds() + CHECK_MS;
        if (fd < 0)
            return;
        hang_up(&self->callers[place]);
        self->callers[place] = (caller){.state = CALLER_SILENT, .fd = fd, .since = milliseconds()};
    }
}

static void refuse(caller *who, const char *reason) {
    dprintf(who->fd, "tictactoe %d refuse %s\n", WIRE_VERSION, reason);
    hang_up(who);
}

/* A byte at a time, so that nothing after the greeting is taken from the socket. */
static void listen_to(caller *who) {
    for (char byte = 0; who->state == CALLER_SILENT;) {
        const ssize_t count = read(who->fd, &byte, 1);
        if (count < 0 && errno == EAGAIN && milliseconds() < who->since + GREETING_MS)
            return;
        if (count <= 0 || who->length + 1 == GREETING_CAPACITY)
            hang_up(who);
        else if (byte == '\n')
            who->state = CALLER_QUEUED;
        else if (byte != '\r')
            who->greeting[who->length++] = (char)(byte ? byte : '?');
    }
    const wire_word word = wire_parse(who->greeting).word;
    if (word == WIRE_OTHER_VERSION)
        refuse(who, "version");
    else if (word != WIRE_JOIN)
        hang_up(who);
}

int lobby_admit(lobby *self, const char *code, message *name) {
    accept_callers(self);
    for (caller *who = self->callers; who < self->callers + MOST_CALLERS; who++) {
        if (who->state == CALLER_SILENT)
            listen_to(who);
        if (who->state == CALLER_REFUSED && milliseconds() >= who->since + REFUSAL_MS)
            refuse(who, "code");
    }
    const int next = longest(self, CALLER_QUEUED);
    if (next < 0 || milliseconds() < self->next_check)
        return -1;
    caller *who = &self->callers[next];
    const wire_line line = wire_parse(who->greeting);
    if (!code_matches(code, line.code)) {
        who->state = CALLER_REFUSED;
        who->since = milliseconds();
        self->next_check = who->since + CHECK_MS;
        return -1;
    }
    const int fd = who->fd;
    *name = say("%s", line.rest);
    *who = (caller){0};
    return fd;
}

void lobby_close(lobby *self) {
    for (int i = 0; i < MOST_CALLERS; i++)
        hang_up(&self->callers[i]);
    close_fd(&self->listener);
}
