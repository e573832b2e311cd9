/* Lines from a file descriptor, in bounded memory. LF, CRLF and a lone CR each end a line. */
#ifndef TTT_APP_OS_LINE_READER_H
#define TTT_APP_OS_LINE_READER_H

#include "app/os/message.h"

#include <stddef.h>

enum { LINE_CAPACITY = 8192 };

/** Start it as `{.fd = fd}`. */
typedef struct {
    int fd;
    char buffer[LINE_CAPACITY];
    size_t start, end; /* of the bytes not yet taken */
    bool keeps_blanks; /* at the ends of a line */
    bool after_cr;
    bool skipping; /* the rest of a line that was too long */
    bool ended;
    int error;  /* the errno value that ended it, or 0 */
    bool begun; /* a line has been taken */
} line_reader;

/** A line without its end or outer blanks. A NUL, and the tail of an overlong line, become '?'. */
typedef struct {
    char text[LINE_CAPACITY + 1];
} text_line;

/** Reads once, which waits if `fd` does. Returns the number of bytes; sets `ended` at the end. */
size_t line_reader_fill(line_reader *reader);

/** Takes a line that has already been read; false if none is complete. */
bool line_reader_take(line_reader *reader, text_line *line);

/** Waits for a line; false at the end of input. */
bool line_reader_next(line_reader *reader, text_line *line);

/** Whether a path, which may be NULL, is the hyphen that stands for standard input. */
bool is_stdin(const char *path);

/** What a message calls the file at `path`. */
const char *file_label(const char *path);

/** Takes a line of a file. False stops the reading, with the cause if there is one to tell. */
typedef bool line_taker(void *context, const char *line, message *why);

/** Hands over each line of a file, or of "-", as it comes. A failure names the file and line. */
bool each_line_of(const char *path, line_taker *take, void *context, message *why);

#endif
