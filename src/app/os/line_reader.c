#include "app/os/line_reader.h"

#include "app/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

size_t line_reader_fill(line_reader *reader) {
    reader->end -= reader->start;
    memmove(reader->buffer, reader->buffer + reader->start, reader->end);
    reader->start = 0;
    if (reader->ended || reader->end == LINE_CAPACITY)
        return 0;
    const ssize_t count =
        read(reader->fd, reader->buffer + reader->end, LINE_CAPACITY - reader->end);
    if (count < 0 && errno != EINTR && errno != EAGAIN)
        reader->error = errno;
    reader->ended = count == 0 || reader->error != 0;
    if (count <= 0)
        return 0;
    reader->end += (size_t)count;
    return (size_t)count;
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static void copy_line(const line_reader *reader, text_line *line, const char *text, size_t length) {
    const size_t mark =
        !reader->begun && length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t from = mark;
    while (!reader->keeps_blanks && from < length && is_blank(text[from]))
        from++;
    while (!reader->keeps_blanks && length > from && is_blank(text[length - 1]))
        length--;
    for (size_t i = from; i < length; i++)
        line->text[i - from] = (char)(text[i] == '\0' ? '?' : text[i]);
    line->text[length - from] = '\0';
}

bool line_reader_take(line_reader *reader, text_line *line) {
    while (reader->start < reader->end) {
        char *text = reader->buffer + reader->start;
        const size_t available = reader->end - reader->start;
        size_t length = 0;
        while (length < available && text[length] != '\n' && text[length] != '\r')
            length++;
        const bool complete = length < available;
        if (!complete && !reader->ended && available < LINE_CAPACITY)
            return false;
        const bool dropped = reader->skipping || (reader->after_cr && text[0] == '\n');
        reader->start += length + complete;
        reader->after_cr = complete && text[length] == '\r';
        reader->skipping = !complete;
        if (dropped)
            continue;
        if (length == LINE_CAPACITY)
            text[length - 1] = '?';
        copy_line(reader, line, text, length);
        reader->begun = true;
        return true;
    }
    return false;
}

bool line_reader_next(line_reader *reader, text_line *line) {
    while (!line_reader_take(reader, line)) {
        if (reader->ended)
            return false;
        wait_for_input(reader->fd, -1);
        line_reader_fill(reader);
    }
    return true;
}

bool is_stdin(const char *path) {
    return path && strcmp(path, "-") == 0;
}

const char *file_label(const char *path) {
    return is_stdin(path) ? "standard input" : path;
}

bool each_line_of(const char *path, line_taker *take, void *context, message *why) {
    line_reader reader = {.fd = is_stdin(path) ? dup(STDIN_FILENO)
                                               : open(path, O_RDONLY | O_CLOEXEC)};
    const char *name = file_label(path);
    if (reader.fd < 0)
        return fail(why, "cannot read %s: %s", name, strerror(errno));
    text_line line;
    bool sound = true;
    for (long number = 1; sound && line_reader_next(&reader, &line); number++) {
        if (strncmp(line.text, "\xff\xfe", 2) == 0 || strncmp(line.text, "\xfe\xff", 2) == 0)
            sound = fail(why, "%s: the text is UTF-16; save it as UTF-8", name);
        else if (!(sound = take(context, line.text, why)) && said(why))
            fail(why, "%s, line %ld: %s", name, number, why->text);
    }
    close(reader.fd);
    return sound && (reader.error == 0 || fail(why, "%s: %s", name, strerror(reader.error)));
}
