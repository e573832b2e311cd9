/* Replacing a file in one step, and where the program keeps its own files. */
#ifndef TTT_APP_STORAGE_FILES_H
#define TTT_APP_STORAGE_FILES_H

#include "app/os/system.h"

#include <limits.h>
#include <stddef.h>
#include <sys/stat.h>

typedef struct {
    char text[PATH_MAX];
} path_name;

/** How to replace a file. Zeroed, the new content outlives a kill but perhaps not a power cut. */
typedef struct {
    bool synced;      /* it must reach the disk */
    bool is_private;  /* a new file is for its user alone */
    bool may_be_long; /* it is no record, so it may pass TTT_MAX_RECORD_BYTES */
    int64_t dated;    /* unless 0, the date of its last change */
    int *held; /* unless NULL, gets a descriptor that marks the file as in use until it is closed */
} replacement;

/** Three strings as one path. It is empty, so nothing opens it, if `first` is or it is too long. */
path_name path_of(const char *first, const char *between, const char *last);

/** A name that no shell has seen, in which ~/ is the home folder all the same. */
path_name path_as_typed(const char *typed);

/** Our folder under an XDG variable, or else under `in_home`; empty if there is no home. */
path_name own_folder(const char *variable, const char *in_home);

/** When a file last changed, as date_now gives it. */
int64_t changed_at(const struct stat *facts);

/** Up to `most` bytes and a NUL, in new memory; "-" is standard input. NULL sets errno. */
char *file_read(const char *path, size_t most, size_t *length);

/**
 * Replaces a file's content, or makes the file and its folder. Returns 0, or an errno value with
 * the old content untouched. A record over TTT_MAX_RECORD_BYTES is EFBIG, as nothing could read it
 * again.
 */
int file_replace(const char *path, const char *text, size_t length, replacement how);

/** Adds a line in one write, and makes the file and its folder if need be. Returns 0 or errno's
 * value. */
int file_append_line(const char *path, const char *line);

/** Tries what file_replace needs of the file and its folder, and makes or changes neither. */
int file_try(const char *path);

/** Whether some program holds a file as `replacement` says. */
bool file_is_held(const char *path);

/** Deletes what killed runs left of their replacements in the folder that `path` is in. */
void sweep_beside(const char *path);

#endif
