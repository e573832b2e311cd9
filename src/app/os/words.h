/* Taking typed text apart. */
#ifndef TTT_APP_OS_WORDS_H
#define TTT_APP_OS_WORDS_H

#include "app/os/message.h"

#include <stdint.h>

enum { COMMAND_CAPACITY = 8192, MOST_WORDS = 255 };

/** An engine's command, in words. No shell runs, so nothing in it is expanded. */
typedef struct {
    char text[COMMAND_CAPACITY];
    char *words[MOST_WORDS + 1]; /* point into `text`, and end with NULL */
} command_line;

/** Takes the text up to a blank, and the blanks after it. */
message take_word(const char **text);

/** Whether text begins with `prefix`. */
bool starts_with(const char *text, const char *prefix);

/** Reads text that is nothing but a decimal number from `least` to `most`. */
bool read_number(const char *text, uint64_t least, uint64_t most, uint64_t *out);

/** Such a number from 0 to `most`, or else -1. */
int number_up_to(const char *text, int most);

/** A typed name without the quotes that a shell would have taken off. */
message unquoted(const char *typed);

/** Where `word`, in either case, is among `words`, which end with NULL; or -1. */
int word_index(const char *word, const char *const *words);

/** Fails because `word`, given for `what`, is none of `words`. */
bool refuse_word(const char *what, const char *word, const char *const *words, message *why);

/** Splits at blanks; single or double quotes keep a word together. There must be a word. */
bool command_line_split(command_line *out, const char *command, message *why);

#endif
