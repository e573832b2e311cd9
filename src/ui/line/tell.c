#include "ui/line/tell.h"

#include <stdarg.h>
#include <stdio.h>

/* What has been told since the person last spoke. */
static struct {
    FILE *stream;
    char *text;
    size_t length;
} transcript;

void tell(const char *format, ...) {
    FILE *const streams[] = {stdout, transcript.stream};
    for (int i = 0; i < 1 + (transcript.stream != NULL); i++) {
        va_list values;
        va_start(values, format);
        vfprintf(streams[i], format, values);
        va_end(values);
    }
}

void tell_line(const char *text) {
    tell("%s\n", text);
}

void begin_telling(void) {
    if (transcript.stream)
        rewind(transcript.stream);
    else
        transcript.stream = open_memstream(&transcript.text, &transcript.length);
}

void tell_again(void) {
    if (transcript.stream && fflush(transcript.stream) == 0)
        fwrite(transcript.text, 1, transcript.length, stdout);
}
