#include "app/storage/save_file.h"

#include "app/storage/files.h"
#include "app/storage/records.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READER_WAIT_MS = 1000, READER_POLL_MS = 10 };

file_stamp file_stamp_of(const char *path) {
    file_stamp stamp;
    return stat(path, &stamp) == 0 ? stamp : (file_stamp){0};
}

static bool same_file(const file_stamp *a, const file_stamp *b) {
    return a->st_mode != 0 && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool same_stamp(const file_stamp *a, const file_stamp *b) {
    return same_file(a, b) && a->st_size == b->st_size && changed_at(a) == changed_at(b);
}

/* /dev/stdout may lead to a plain file, but that is still a stream. Returns its fd, or -1. */
static int own_output(const file_stamp *stamp) {
    file_stamp output;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
        if (fstat(fd, &output) == 0 && same_file(stamp, &output))
            return fd;
    return -1;
}

bool holds_other_than(const file_stamp *ours, const char *path) {
    const file_stamp stamp = file_stamp_of(path);
    return S_ISREG(stamp.st_mode) && stamp.st_size > 0 && own_output(&stamp) < 0 &&
           !same_stamp(&stamp, ours);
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
        stamp.st_mode != 0 && (!S_ISREG(stamp.st_mode) || own_output(&stamp) >= 0);
    const int stream = is_stream ? open_stream(path, &stamp) : -1;
    const int error = !is_stream ? file_try(path) : stream < 0 ? errno : 0;
    if (error != 0)
        return cannot_save(path, error, why);
    if (!is_stream)
        sweep_beside(path);
    *out = (save_file){.path = path, .is_stream = is_stream, .stream = stream, .stamp = stamp};
    return true;
}

bool save_file_put(save_file *self, size_t kept, const ttt_tree *tree, message *why) {
    const size_t length = ttt_tree_to_sgf(tree, NULL, 0);
    char *text = realloc(self->text, kept + length + 1);
    if (!text)
        return cannot_save(self->path, ENOMEM, why);
    self->text = text;
    self->length = kept + ttt_tree_to_sgf(tree, text + kept, length + 1);
    self->written = kept < self->written ? kept : self->written;
    return true;
}

void save_file_cut(save_file *self, size_t offset, size_t length) {
    if (length == 0)
        return;
    self->length -= length;
    memmove(self->text + offset, self->text + offset + length, self->length - offset);
    self->written = self->length; /* a stream has had the rest */
}

static bool says_no_more(const ttt_tree *part, const ttt_tree *tree) {
    const ttt_text kinds[] = {TTT_TEXT_PLAYER_X, TTT_TEXT_PLAYER_O, TTT_TEXT_DATE, TTT_TEXT_GAME};
    const ttt_node end = ttt_tree_current(part);
    const bool moves_give_result = ttt_game_state(ttt_tree_standing(part)) != TTT_CONTINUE &&
                                   ttt_tree_claim(part, end).how == TTT_BY_PLAY;
    bool same = ttt_tree_contains(tree, part) &&
                (moves_give_result || !ttt_tree_text(part, end, TTT_TEXT_RESULT)[0]);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const char *text = ttt_tree_text(part, TTT_ROOT, kinds[i]);
        same &= !text[0] || strcmp(text, ttt_tree_text(tree, TTT_ROOT, kinds[i])) == 0;
    }
    return same;
}

bool save_file_continues(save_file *self, const ttt_tree *tree) {
    size_t length = 0;
    self->text = file_read(self->path, TTT_MAX_RECORD_BYTES + 1, &length);
    if (!self->text || length > TTT_MAX_RECORD_BYTES)
        return false;
    for (const char *start = self->text; (start = strstr(start, "\n(;FF[4]")); start++)
        self->length = (size_t)(start + 1 - self->text);
    record last;
    record_parse(self->text + self->length, length - self->length, NULL, &last, NULL);
    const bool continues = last.tree && last.whole && says_no_more(last.tree, tree);
    ttt_tree_free(last.tree);
    return continues;
}

bool save_file_flush(save_file *self, message *why) {
    if (self->is_stream) {
        const int error =
            write_all(self->stream, self->text + self->written, self->length - self->written);
        self->written = self->length;
        return error == 0 || cannot_save(self->path, error, why);
    }
    const file_stamp now = file_stamp_of(self->path);
    const bool exists = now.st_mode != 0;
    if (exists && !(S_ISREG(now.st_mode) && now.st_size == 0) && !same_stamp(&now, &self->stamp))
        return fail(why, "cannot save to %s: another program has changed it", self->path);
    if (self->length > TTT_MAX_RECORD_BYTES)
        return fail(why, "cannot save to %s: it would be over 16 MB, the limit for a record",
                    self->path);
    int error = exists ? 0 : file_try(self->path); /* a user's folder is not ours to make */
    if (error == 0)
        error = file_replace(self->path, self->text, self->length, (replacement){.synced = true});
    self->stamp = file_stamp_of(self->path);
    return error == 0 || cannot_save(self->path, error, why);
}

void save_file_close(save_file *self) {
    if (self->is_stream)
        close(self->stream);
    free(self->text);
    *self = (save_file){0};
}
