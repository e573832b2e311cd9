/* What was asked for on the command line, checked against the tables of options.h. */
#ifndef TTT_CLI_ARGUMENTS_H
#define TTT_CLI_ARGUMENTS_H

#include "app/players/players.h"
#include "cli/options.h"

typedef struct {
    command_id command;
    const char *given[OPTIONS]; /* each option's value, "" if it takes none; NULL if absent */
    uint64_t numbers[OPTIONS];  /* of those that take a number */
    int rows, columns;          /* 0 without a SIZE */
} arguments;

/** Reads the command line. Operands land in the options that they stand for. */
bool arguments_parse(arguments *out, int count, char **words, message *why);

/** A numeric option that fits an int, or `otherwise`. */
int argument_or(const arguments *asked, option_id option, int otherwise);

/** The limits for each of `solvers` that are in use at once. */
limits arguments_limits(const arguments *asked, int default_ms, size_t solvers);

#endif
