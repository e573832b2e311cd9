/* Reading a record from a file, and replacing a file in one step. */
#ifndef TTT_APP_STORAGE_FILES_H
#define TTT_APP_STORAGE_FILES_H

#include "app/os/message.h"

#include <ttt/record.h>

/** Whether a write must reach the disk, or only outlive the program. */
typedef enum { SURVIVE_KILL, SURVIVE_POWER_CUT } durability;

/** What to call `path` in a message: "-" is standard input. */
const char *file_label(const char *path);

/** Reads one game from a file. TTT_BAD_ARGUMENT means that `choice` does not fit the record. */
ttt_status record_load(const char *path, ttt_record_choice choice, ttt_record *out, message *why);

/** A record's error or warning, with the file and the line. */
message record_problem(const char *path, const ttt_problem *problem);

/** Writes all of `text`. Returns 0 or an errno value, as the next two do. */
int write_all(int fd, const char *text, size_t length);

/** Replaces a file's content, or makes the file. On failure the old content is untouched. */
int file_replace(const char *path, const char *text, size_t length, durability level);

/** Tries what file_replace needs of the file and its folder, and changes neither. */
int file_try(const char *path);

#endif
