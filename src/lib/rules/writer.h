/* Builds text in a caller's buffer as snprintf does: cut to fit, but counted in full. */
#ifndef TTT_RULES_WRITER_H
#define TTT_RULES_WRITER_H

#include <stddef.h>

typedef struct {
    char *buffer;
    size_t capacity;
    size_t length;
} writer;

/** Starts with no text. `buffer` may be NULL if `capacity` is 0. */
static inline writer writer_on(char *buffer, size_t capacity) {
    if (capacity > 0)
        buffer[0] = '\0';
    return (writer){buffer, capacity, 0};
}

/** Adds one character. */
static inline void write_char(writer *out, char character) {
    if (out->length + 1 < out->capacity) {
        out->buffer[out->length] = character;
        out->buffer[out->length + 1] = '\0';
    }
    out->length++;
}

/** Adds a string. */
static inline void write_text(writer *out, const char *text) {
    for (; *text; text++)
        write_char(out, *text);
}

#endif
