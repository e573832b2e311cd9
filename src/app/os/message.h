/* One line of text for people. Whatever went into it, it holds no control characters. */
#ifndef TTT_APP_OS_MESSAGE_H
#define TTT_APP_OS_MESSAGE_H

#include <stdbool.h>

typedef struct {
    char text[1024];
} message;

/** Formats a message, as printf would. Text that is too long loses its middle, not its end. */
__attribute__((format(printf, 1, 2))) message say(const char *format, ...);

/** Adds to the end of a message. */
__attribute__((format(printf, 2, 3))) void say_more(message *out, const char *format, ...);

/** Sets `why` and returns false, so that a failure takes one line. */
__attribute__((format(printf, 2, 3))) bool fail(message *why, const char *format, ...);

/** Whether there is any text. */
static inline bool said(const message *text) {
    return text->text[0] != '\0';
}

/** "s", unless `count` is 1. */
static inline const char *plural(long count) {
    return count == 1 ? "" : "s";
}

#endif
