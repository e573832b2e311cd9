/* The commands, a file each, and the game that they start from. */
#ifndef TTT_CLI_COMMANDS_H
#define TTT_CLI_COMMANDS_H

#include "app/peer/note.h"
#include "app/storage/game_folder.h"
#include "app/storage/settings.h"
#include "cli/arguments.h"

enum { DEFAULT_MOVE_MS = 1000 };

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_WRONG_ARGUMENT = 2 } exit_status;

/** Where a command starts. */
typedef struct {
    record
        record; /* a game from anywhere but a file has only `tree`; a command may take that over */
    path_name slot; /* after --resume */
    bool was_hosted;
    peer_note hosted;
    message warning;
    settings prefs; /* main fills in these two */
    message settings_notice;
} start_point;

/** Runs a command. On failure it may put the cause in `why`, which main prints. */
typedef exit_status command_function(const arguments *asked, start_point *start, message *why);

/** Makes the game that the arguments describe. The caller frees its tree. */
exit_status start_open(start_point *out, const arguments *asked, message *why);

/** Plays, hosts, joins or sets puzzles, full screen or in line mode. */
command_function run_play;

/** Prints a position or a record. */
command_function run_show;

/** Proves who wins. */
command_function run_solve;

/** Prints the chances and the best lines. */
command_function run_analyse;

/** Grades each move of a record. */
command_function run_review;

/** Prints a puzzle, or sets it. */
command_function run_puzzle;

/** Lists the kept games. */
command_function run_games;

/** Lets two computers play. */
command_function run_match;

/** Speaks the Gomocup protocol. */
command_function run_engine;

/** Prints a tree as SGF. */
exit_status print_tree(const ttt_tree *tree, message *why);

#endif
