#include "app/os/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

message take_word(const char **text) {
    const size_t length = strcspn(*text, " \t");
    const message word = say("%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " \t");
    return word;
}

bool read_number(const char *text, uint64_t least, uint64_t most, uint64_t *out) {
    char *end = NULL;
    errno = 0;
    *out = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && !*end && errno == 0 && *out >= least && *out <= most;
}

int number_up_to(const char *text, int most) {
    uint64_t number = 0;
    return read_number(text, 0, (uint64_t)most, &number) ? (int)number : -1;
}

message unquoted(const char *typed) {
    const size_t length = strlen(typed);
    const bool quoted = length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0];
    return say("%.*s", (int)(quoted ? length - 2 : length), typed + quoted);
}
