/* A file that the user has named for games. It never replaces text that it did not write. */
#ifndef TTT_APP_STORAGE_SAVE_FILE_H
#define TTT_APP_STORAGE_SAVE_FILE_H

#include "app/os/message.h"

#include <ttt/tree.h>

#include <stddef.h>
#include <sys/stat.h>

/** Enough to tell later whether a file is the same one, unchanged. Zeroed, there is no file. */
typedef struct stat file_stamp;

/** Zeroed, it is closed. */
typedef struct {
    const char *path; /* not owned */
    bool is_stream;   /* a device or a pipe, which is written to and never replaced */
    int stream;
    file_stamp stamp; /* of the content that may be replaced */
    char *text;       /* every game in the file */
    size_t length;
    size_t written; /* how much of that a stream has had */
} save_file;

/** The stamp that `path` has now. */
file_stamp file_stamp_of(const char *path);

/** Whether two stamps are of one file, unchanged. */
bool same_stamp(const file_stamp *a, const file_stamp *b);

/** Whether `path` is a plain file with something in it, and not the one that `ours` is of. */
bool holds_other_than(const file_stamp *ours, const char *path);

/** Fails because `path` has content. */
bool refuse_to_replace(const char *path, message *why);

/** Checks that `path` can be written. What it holds now is taken to be ours to replace. */
bool save_file_open(save_file *out, const char *path, message *why);

/** Writes out what has been put in, unless the file would then be too large to read. */
bool save_file_flush(save_file *self, message *why);

/** Keeps the first `kept` bytes of earlier games, and puts `tree` after them. */
bool save_file_put(save_file *self, size_t kept, const ttt_tree *tree, message *why);

/** Takes `length` bytes out of what has been put in. */
void save_file_cut(save_file *self, size_t offset, size_t length);

/** Whether the file's last game is part of `tree`. If so, the games before it are put in. */
bool save_file_continues(save_file *self, const ttt_tree *tree);

/** Frees what it holds. */
void save_file_close(save_file *self);

#endif
