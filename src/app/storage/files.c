#include "app/storage/files.h"

#include "app/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_NAME_CLASHES = 100, STALLED_MS = 1000 };

const char *file_label(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

message record_problem(const char *path, const ttt_problem *problem) {
    if (problem->line > 0)
        return say("%s, line %d: %s", file_label(path), problem->line, problem->text);
    return say("%s: %s", file_label(path), problem->text);
}

/* Reads one byte past the limit at most, which is enough for the parser to refuse the text. */
static int read_record(const char *path, char *text, size_t *length) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return errno;
    *length = fread(text, 1, TTT_MAX_RECORD_BYTES + 1, file);
    const int error = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    return error;
}

ttt_status record_load(const char *path, ttt_record_choice choice, ttt_record *out, message *why) {
    *out = (ttt_record){0};
    char *text = malloc(TTT_MAX_RECORD_BYTES + 1); /* pages that are never touched cost nothing */
    size_t length = 0;
    const int error = text ? read_record(path, text, &length) : ENOMEM;
    ttt_problem problem = {.text = "out of memory"};
    const ttt_status status =
        error == 0 ? ttt_record_parse(text, length, choice, out, &problem) : TTT_FAILED;
    free(text);
    if (error != 0)
        fail(why, "cannot read %s: %s", file_label(path), strerror(error));
    else if (status != TTT_OK)
        *why = record_problem(path, &problem);
    return status;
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

/* The length of the folder part of a path, with its slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Renaming over a symbolic link would replace the link, so the file behind it is the target. */
static int follow_links(const char *path, char target[PATH_MAX]) {
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            return 0;
        const size_t kept = link[0] == '/' ? 0 : folder_length(target);
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + kept, link, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

typedef struct {
    char target[PATH_MAX];
    char path[PATH_MAX + 64];
    int fd;
} temporary;

/* Opens a new file beside the target, with the target's permissions if it exists. */
static int open_temporary(temporary *out, const char *path) {
    static atomic_uint made;
    out->fd = -1;
    const int error = follow_links(path, out->target);
    if (error != 0)
        return error;
    struct stat old;
    const bool exists = stat(out->target, &old) == 0;
    if (exists ? access(out->target, W_OK) != 0 : errno != ENOENT)
        return errno;
    for (int tries = 0; out->fd < 0; tries++) {
        snprintf(out->path, sizeof out->path, "%.*s.tictactoe-%ld-%u.tmp",
                 (int)folder_length(out->target), out->target, (long)getpid(), made++);
        out->fd = open(out->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (out->fd < 0 && (errno != EEXIST || tries == MOST_NAME_CLASHES))
            return errno;
    }
    if (exists)
        fchmod(out->fd, old.st_mode & 0777);
    return 0;
}

int file_replace(const char *path, const char *text, size_t length, durability level) {
    temporary file;
    int error = open_temporary(&file, path);
    if (error != 0)
        return error;
    error = write_all(file.fd, text, length);
    if (error == 0 && level == SURVIVE_POWER_CUT && fsync(file.fd) != 0)
        error = errno;
    if (close(file.fd) != 0 && error == 0)
        error = errno;
    if (error == 0 && rename(file.path, file.target) != 0)
        error = errno;
    if (error != 0)
        unlink(file.path);
    return error;
}

int file_try(const char *path) {
    temporary file;
    const int error = open_temporary(&file, path);
    if (error == 0) {
        close_fd(&file.fd);
        unlink(file.path);
    }
    return error;
}
