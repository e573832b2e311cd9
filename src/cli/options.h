/* The command line: one table of commands and one of options, from which --help is printed too. */
#ifndef TTT_CLI_OPTIONS_H
#define TTT_CLI_OPTIONS_H

#include <stdint.h>

typedef enum {
    COMMAND_PLAY,
    COMMAND_SHOW,
    COMMAND_SOLVE,
    COMMAND_REVIEW,
    COMMAND_MATCH,
    COMMAND_ENGINE,
    COMMANDS
} command_id;

typedef enum {
    OPTION_SIZE,
    OPTION_WIN,
    OPTION_GOMOKU,
    OPTION_POSITION,
    OPTION_LOAD,
    OPTION_GAME,
    OPTION_X,
    OPTION_O,
    OPTION_TIME,
    OPTION_NODES,
    OPTION_SEED,
    OPTION_MEMORY,
    OPTION_PLAIN,
    OPTION_SAVE,
    OPTION_RESUME,
    OPTION_FORMAT,
    OPTION_ALL,
    OPTION_GAMES,
    OPTION_OPENINGS,
    OPTION_ENGINE_TIME,
    OPTION_GRACE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
} option_id;

typedef struct {
    const char *name; /* as typed; "play" may be left out */
    const char *operands;
    const char *summary;
} command_info;

typedef struct {
    const char *name;  /* the long form, or NULL */
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *summary;
    uint64_t least, most; /* of a number; `most` is 0 for text */
    unsigned commands;    /* a bit for each command that takes it */
    char letter;          /* the short form, or 0 */
} option_info;

/** Every command. */
extern const command_info COMMAND_TABLE[COMMANDS];

/** Every option. */
extern const option_info OPTION_TABLE[OPTIONS];

/** Prints a command's help; that of COMMAND_PLAY covers the whole program. */
void print_help(command_id command);

#endif
