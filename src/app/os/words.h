/* Taking typed text apart. */
#ifndef TTT_APP_OS_WORDS_H
#define TTT_APP_OS_WORDS_H

#include "app/os/message.h"

#include <stdint.h>

/** Takes the text up to a blank, and the blanks after it. */
message take_word(const char **text);

/** Reads text that is nothing but a decimal number from `least` to `most`. */
bool read_number(const char *text, uint64_t least, uint64_t most, uint64_t *out);

/** Such a number from 0 to `most`, or else -1. */
int number_up_to(const char *text, int most);

/** A typed name without the quotes that a shell would have taken off. */
message unquoted(const char *typed);

#endif
