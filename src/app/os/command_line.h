/* Splits an engine's command into words. No shell runs, so nothing in it is expanded. */
#ifndef TTT_APP_OS_COMMAND_LINE_H
#define TTT_APP_OS_COMMAND_LINE_H

#include "app/os/message.h"

enum { COMMAND_CAPACITY = 8192, MOST_WORDS = 255 };

typedef struct {
    char text[COMMAND_CAPACITY];
    char *words[MOST_WORDS + 1]; /* point into `text`, and end with NULL */
} command_line;

/** Splits at blanks; single or double quotes keep a word together. There must be a word. */
bool command_line_split(command_line *out, const char *command, message *why);

#endif
