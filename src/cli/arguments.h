/* What was asked for on the command line, checked against the tables of options.h. */
#ifndef TTT_CLI_ARGUMENTS_H
#define TTT_CLI_ARGUMENTS_H

#include "app/referee/setup.h"
#include "cli/options.h"

typedef struct {
    command_id command;
    bool has_command;           /* it was named */
    const char *given[OPTIONS]; /* each option's value, "" if it takes none; NULL if absent */
    uint64_t numbers[OPTIONS];  /* of those that take a number, or which of its words it is */
    game_setup setup;           /* its size is 0 without a SIZE */
    const char *operands[2];    /* of join */
} arguments;

/** Reads the command line, which is for `usual` unless it names a command. Operands land in their
 * options. */
bool arguments_parse(arguments *out, command_id usual, int count, char **words, message *why);

/** A numeric option that fits an int, or `otherwise`. */
int argument_or(const arguments *asked, option_id option, int otherwise);

/** The limits for each of `solvers` that are in use at once. */
limits arguments_limits(const arguments *asked, int default_ms, size_t solvers);

#endif
