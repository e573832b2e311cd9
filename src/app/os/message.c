#include "app/os/message.h"

#include <ttt/notation.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 1, 0))) static message compose(const char *format, va_list values) {
    message out;
    char raw[16 * sizeof out.text];
    vsnprintf(raw, sizeof raw, format, values);
    size_t length = strlen(raw);
    /* The cause of an error comes last, and must survive a very long name before it. */
    if (length >= sizeof out.text) {
        const size_t kept = sizeof out.text / 4;
        memset(raw + kept, '.', 3);
        memmove(raw + kept + 3, raw + length - kept, kept);
        length = 2 * kept + 3;
    }
    ttt_printable(out.text, sizeof out.text, raw, length);
    return out;
}

message say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const message out = compose(format, values);
    va_end(values);
    return out;
}

void say_more(message *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const message more = compose(format, values);
    va_end(values);
    *out = say("%s%s", out->text, more.text);
}

bool fail(message *why, const char *format, ...) {
    va_list values;
    va_start(values, format);
    *why = compose(format, values);
    va_end(values);
    return false;
}
