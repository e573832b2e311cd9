/* The command line: one table of commands and one of options, from which --help is printed too. */
#ifndef TTT_CLI_OPTIONS_H
#define TTT_CLI_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    COMMAND_PLAY,
    COMMAND_SHOW,
    COMMAND_SOLVE,
    COMMAND_ANALYSE,
    COMMAND_REVIEW,
    COMMAND_PUZZLE,
    COMMAND_GAMES,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_MATCH,
    COMMAND_ENGINE,
    COMMANDS
} command_id;

typedef enum {
    OPTION_SIZE,
    OPTION_WIN,
    OPTION_GOMOKU,
    OPTION_RULE,
    OPTION_OPENING,
    OPTION_POSITION,
    OPTION_MOVES,
    OPTION_LOAD,
    OPTION_GAME,
    OPTION_X,
    OPTION_O,
    OPTION_ALTERNATE,
    OPTION_RESUME,
    OPTION_STYLE,
    OPTION_ROWS_FROM,
    OPTION_PLAIN,
    OPTION_SPOKEN,
    OPTION_SAVE,
    OPTION_TIME,
    OPTION_NODES,
    OPTION_SEED,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_FORMAT,
    OPTION_ALL,
    OPTION_LINES,
    OPTION_WIN_IN,
    OPTION_LISTEN,
    OPTION_SIDE,
    OPTION_NAME,
    OPTION_GAMES,
    OPTION_OPENINGS,
    OPTION_JOBS,
    OPTION_SPRT,
    OPTION_ENGINE_TIME,
    OPTION_GRACE,
    OPTION_HELP,
    OPTION_HELP_ALL,
    OPTION_VERSION,
    OPTIONS
} option_id;

typedef struct {
    const char *name; /* as typed; "play" may be left out */
    const char *operands;
    const char *summary;
    const char *formats; /* that --format may be, with a space between */
} command_info;

typedef struct {
    const char *name;  /* the long form, or NULL */
    char letter;       /* the short form, or 0 */
    const char *value; /* what --help calls its value; NULL if it takes none */
    unsigned commands; /* a bit for each command that takes it */
    const char *summary;
    uint64_t least, most; /* of a number; `most` is 0 for text */
    const char *words;    /* that its value may be, with a space between; or NULL */
    bool is_basic;        /* the short help has it */
} option_info;

/** Every command. */
extern const command_info COMMAND_TABLE[COMMANDS];

/** Every option. */
extern const option_info OPTION_TABLE[OPTIONS];

/** Prints the program's help: one screen of it, or all. */
void print_overview(bool in_full);

/** Prints a command's help. */
void print_help(command_id command);

#endif
