#include "app/storage/save_file.h"

#include "app/os/system.h"
#include "app/storage/files.h"

#include <ttt/notation.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { READER_WAIT_MS = 1000, READER_POLL_MS = 10 };

file_stamp file_stamp_of(const char *path) {
    file_stamp stamp = {0};
    stamp.exists = stat(path, &stamp.facts) == 0;
    return stamp;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool same_stamp(const file_stamp *a, const file_stamp *b) {
    return a->exists && b->exists && same_file(&a->facts, &b->facts) &&
           a->facts.st_size == b->facts.st_size &&
           a->facts.st_mtim.tv_sec == b->facts.st_mtim.tv_sec &&
           a->facts.st_mtim.tv_nsec == b->facts.st_mtim.tv_nsec;
}

/* /dev/stdout may lead to a plain file, but that is still a stream. Returns its fd, or -1. */
static int own_output(const file_stamp *stamp) {
    struct stat output;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
        if (stamp->exists && fstat(fd, &output) == 0 && same_file(&output, &stamp->facts))
            return fd;
    return -1;
}

bool file_has_content(const char *path) {
    const file_stamp stamp = file_stamp_of(path);
    return stamp.exists && S_ISREG(stamp.facts.st_mode) && stamp.facts.st_size > 0 &&
           own_output(&stamp) < 0;
}

bool refuse_to_replace(const char *path, message *why) {
    return fail(why, "will not replace %s: what it already holds would be lost; name a new file",
                path);
}

/* A pipe with no reader must not hang the game, but its reader may be just starting. */
static int open_stream(const char *path, const file_stamp *stamp) {
    if (own_output(stamp) >= 0)
        return fcntl(own_output(stamp), F_DUPFD_CLOEXEC, 0);
    const int64_t end = milliseconds() + READER_WAIT_MS;
    for (;;) {
        const int fd = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (fd >= 0 || errno != ENXIO || milliseconds() > end)
            return fd;
        poll(NULL, 0, READER_POLL_MS);
    }
}

static bool cannot_save(const char *path, int error, message *why) {
    const bool unread = error == ENXIO || error == EAGAIN || error == EPIPE;
    return fail(why, "cannot save to %s: %s", path, unread ? "nothing reads it" : strerror(error));
}

bool save_file_open(save_file *out, const char *path, message *why) {
    const file_stamp stamp = file_stamp_of(path);
    const bool is_stream =
        stamp.exists && (!S_ISREG(stamp.facts.st_mode) || own_output(&stamp) >= 0);
    const int stream = is_stream ? open_stream(path, &stamp) : -1;
    int error = is_stream && stream < 0 ? errno : 0;
    if (!is_stream)
        error = file_try(path);
    if (error != 0)
        return cannot_save(path, error, why);
    *out = (save_file){.path = path, .is_stream = is_stream, .stream = stream, .stamp = stamp};
    return true;
}

bool save_file_put(save_file *self, size_t kept, const ttt_game *game, const ttt_record_info *info,
                   message *why) {
    char *text = realloc(self->text, kept + TTT_SGF_CAPACITY);
    if (!text)
        return cannot_save(self->path, ENOMEM, why);
    self->text = text;
    self->length = kept + (game ? ttt_record_to_sgf(game, info, text + kept, TTT_SGF_CAPACITY) : 0);
    self->written = kept < self->written ? kept : self->written;
    return true;
}

bool save_file_flush(save_file *self, message *why) {
    int error = 0;
    if (self->is_stream) {
        error = write_all(self->stream, self->text + self->written, self->length - self->written);
        self->written = self->length;
    } else {
        const file_stamp now = file_stamp_of(self->path);
        const bool plain_and_empty = S_ISREG(now.facts.st_mode) && now.facts.st_size == 0;
        if (now.exists && !plain_and_empty && !same_stamp(&now, &self->stamp))
            return fail(why, "cannot save to %s: another program has changed it", self->path);
        error = file_replace(self->path, self->text, self->length, SURVIVE_POWER_CUT);
        self->stamp = file_stamp_of(self->path);
    }
    return error == 0 || cannot_save(self->path, error, why);
}

void save_file_close(save_file *self) {
    if (self->is_stream)
        close(self->stream);
    free(self->text);
    *self = (save_file){0};
}

ttt_record_info record_info(const char *player_x, const char *player_o) {
    ttt_record_info info = {0};
    ttt_printable(info.player_x, sizeof info.player_x, player_x, strlen(player_x));
    ttt_printable(info.player_o, sizeof info.player_o, player_o, strlen(player_o));
    const time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(info.date, sizeof info.date, "%Y-%m-%d", &today);
    return info;
}
