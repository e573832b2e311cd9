#include "support/pty.h"

#include "app/os/system.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

void pty_resize(const pty *self, int width, int height) {
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    CHECK(ioctl(self->slave, TIOCSWINSZ, &size) == 0);
}

void pty_start(pty *self, int width, int height, const char *command) {
    memset(self, 0, sizeof *self);
    self->master = posix_openpt(O_RDWR | O_NOCTTY);
    CHECK(self->master >= 0 && grantpt(self->master) == 0 && unlockpt(self->master) == 0);
    fcntl(self->master, F_SETFD, FD_CLOEXEC);
    self->slave = open(ptsname(self->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty_resize(self, width, height);
    fflush(stdout);
    self->pid = fork();
    if (self->pid != 0)
        return;
    setsid();
    ioctl(self->slave, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(self->slave, fd);
    become_shell(command);
}

void pty_type(const pty *self, const char *bytes) {
    CHECK_EQUAL(write(self->master, bytes, strlen(bytes)), strlen(bytes));
}

static void forget(pty *self, size_t count) {
    self->length -= count;
    memmove(self->seen, self->seen + count, self->length + 1);
}

bool pty_read(pty *self, int limit_ms) {
    char bytes[sizeof self->seen / 4];
    const ssize_t count =
        wait_for_input(self->master, limit_ms) ? read(self->master, bytes, sizeof bytes) : 0;
    if (count <= 0)
        return false;
    if (self->length + (size_t)count >= sizeof self->seen)
        forget(self, self->length / 2);
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] != '\0')
            self->seen[self->length++] = bytes[i];
    self->seen[self->length] = '\0';
    self->total += (size_t)count;
    if (self->listener)
        self->listener(bytes, (size_t)count);
    return true;
}

void pty_expect(pty *self, const char *text) {
    const char *found = NULL;
    while (!(found = strstr(self->seen, text)))
        if (!pty_read(self, PATIENCE_MS))
            FAIL("'%s' never came; the output ends\n%s", text, self->seen);
    forget(self, (size_t)(found - self->seen) + strlen(text));
}

static bool has_ended(pid_t pid) {
    siginfo_t found = {0};
    return waitid(P_PID, (id_t)pid, &found, WEXITED | WNOHANG | WNOWAIT) == 0 && found.si_pid != 0;
}

int pty_finish(pty *self) {
    for (const int64_t end = milliseconds() + PATIENCE_MS; !has_ended(self->pid); pty_read(self, 1))
        if (milliseconds() > end)
            FAIL("the program does not end; the output ends\n%s", self->seen);
    while (pty_read(self, 0))
        continue;
    return wait_for_status(self->pid);
}

bool pty_is_restored(const pty *self) {
    struct termios modes;
    return tcgetattr(self->master, &modes) == 0 && modes.c_lflag & ECHO && modes.c_lflag & ICANON;
}

void pty_close(pty *self) {
    close_fd(&self->master);
    close_fd(&self->slave);
}
