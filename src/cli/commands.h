/* The commands, a file each, and the game that they start from. */
#ifndef TTT_CLI_COMMANDS_H
#define TTT_CLI_COMMANDS_H

#include "app/storage/game_folder.h"
#include "cli/arguments.h"

enum { DEFAULT_MOVE_MS = 1000 };

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_WRONG_ARGUMENT = 2 } exit_status;

/** Where a command starts. */
typedef struct {
    ttt_record record; /* a game from anywhere else has only `game` set */
    path_name slot;    /* after --resume */
} origin;

/** Runs a command. On failure it may put the cause in `why`, which main prints. */
typedef exit_status command_function(const arguments *asked, const origin *start, message *why);

/** Makes the game that the arguments describe. The caller frees it. */
exit_status origin_open(origin *out, const arguments *asked, message *why);

/** Plays, full screen or in line mode. */
command_function run_play;

/** Prints a position or a record. */
command_function run_show;

/** Proves who wins. */
command_function run_solve;

/** Judges each move of a record. */
command_function run_review;

/** Lets two computers play. */
command_function run_match;

/** Speaks the Gomocup protocol. */
command_function run_engine;

#endif
