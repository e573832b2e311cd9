/* The command line: what was asked for, the game to start from, and the commands. */
#ifndef TTT_CLI_COMMANDS_H
#define TTT_CLI_COMMANDS_H

#include "app/lessons/lessons.h"
#include "app/match/match.h"
#include "app/modes/puzzle.h"
#include "app/peer/connection.h"
#include "app/referee/setup.h"
#include "app/storage/game_folder.h"
#include "app/storage/settings.h"

#include <ttt/opinion.h>

enum { DEFAULT_MOVE_MS = 1000 };

/** A list of words for a table, with the NULL that ends it. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/** A bit for each command, and the groups that share options. */
typedef enum {
    PLAY = 1 << 0,
    SHOW = 1 << 1,
    SOLVE = 1 << 2,
    ANALYSE = 1 << 3,
    REVIEW = 1 << 4,
    PUZZLE = 1 << 5,
    GAMES = 1 << 6,
    HOST = 1 << 7,
    JOIN = 1 << 8,
    MATCH = 1 << 9,
    ENGINE = 1 << 10,
    STATS = 1 << 11,
    LEARN = 1 << 12,
    VERIFY = 1 << 13,
    AT_THE_BOARD = PLAY | PUZZLE | LEARN | HOST | JOIN,
    ON_A_GAME = PLAY | SHOW | SOLVE | ANALYSE | PUZZLE | HOST | MATCH,
    THINKING = AT_THE_BOARD | SOLVE | ANALYSE | REVIEW | MATCH,
    EVERY = ON_A_GAME | THINKING | GAMES | STATS | ENGINE | VERIFY
} command_set;

typedef enum {
#define OPTION(id, ...) id,
#include "cli/options.inc"
#undef OPTION
    OPTIONS
} option_id;

typedef struct {
    const char *name;     /* the long form, or NULL */
    char letter;          /* the short form, or 0 */
    const char *value;    /* what --help calls its value; NULL if it takes none */
    command_set commands; /* that take it */
    const char *summary;
    uint64_t least, most;     /* of a number; `most` is 0 for text */
    const char *const *words; /* that its value may be; or NULL */
    bool is_basic;            /* the short help has it */
} option_info;

/** What was asked for. */
typedef struct {
    const struct command_info *command;
    bool has_command;           /* it was named */
    const char *given[OPTIONS]; /* each option's value, "" if it takes none; NULL if absent */
    uint64_t numbers[OPTIONS];  /* of those that take a number, or which of its words it is */
    game_setup setup;           /* its size is 0 without a SIZE */
    const char *operands[2];    /* of join, learn and verify */
    const char *further_players[MOST_CONTESTANTS - SEATS]; /* of a match */
    int further_count;
} arguments;

/** Where a command starts. Main frees what it holds, unless the command takes that. */
typedef struct {
    record record;       /* a game from anywhere but a file has only `tree` */
    path_name slot;      /* after --resume */
    record_file puzzles; /* whose positions are to be set; or no text */
    lesson course;
    bool was_hosted;
    peer_note hosted;
    message warning;
    settings prefs;
    message settings_notice;
    FILE *log;        /* of --log; or NULL */
    ttt_coach *coach; /* these two after start_coach */
    ttt_request request;
} start_point;

/** Runs a command. On failure it may put the cause in `why`, which main prints. */
typedef bool command_function(const arguments *asked, start_point *start, message *why);

typedef struct command_info {
    command_set id;
    const char *name; /* as typed; "play" may be left out */
    command_function *run;
    const char *operands;
    const char *summary;
    const char *const *formats; /* that --format may be */
} command_info;

/** Every command, from play up to a row with no name. */
extern const command_info COMMAND_TABLE[];

/** Every option. */
extern const option_info OPTION_TABLE[OPTIONS];

/** The commands; COMMAND_TABLE says what each does. */
command_function run_play, run_show, run_solve, run_verify, run_analyse, run_review, run_puzzle,
    run_learn, run_games, run_stats, run_match, run_engine;

/** Solves as ttt_solve does, with the work and then the proof in the file that --proof names. */
bool solve_with_proof(const arguments *asked, start_point *start, ttt_report *report, message *why);

/** Reads the command line. Operands land in their options. */
bool arguments_parse(arguments *out, int count, char **words, message *why);

/** A numeric option that fits an int, or `otherwise`. */
int argument_or(const arguments *asked, option_id option, int otherwise);

/** The limits for each of `solvers` that are in use at once. */
limits arguments_limits(const arguments *asked, int default_ms, size_t solvers);

/** The puzzle that the arguments ask for. */
puzzle_wish arguments_puzzle(const arguments *asked);

/** Prints the help or the version, and says whether either was asked for. */
bool print_help_if_asked(const arguments *asked);

/** Fills in a zeroed start. TTT_BAD_ARGUMENT means that the arguments describe no game. */
ttt_status start_open(start_point *out, const arguments *asked, message *why);

/** Plays a list of moves, as --moves takes it, from where play stands. */
bool play_moves(ttt_tree *tree, const char *list, message *why);

/** Makes the coach, and a request with the arguments' limits that Ctrl-C cancels. */
bool start_coach(start_point *start, const arguments *asked, int default_ms, message *why);

/** Clears the progress. False, with the cause, unless the work was done or only interrupted. */
bool coach_went_well(ttt_status status, message *why);

/** Prints a tree as SGF. */
bool print_tree(const ttt_tree *tree, message *why);

#endif
