#include "cli/options.h"

#include "app/players/players.h"

#include <stdio.h>

enum {
    PLAY = 1 << COMMAND_PLAY,
    SHOW = 1 << COMMAND_SHOW,
    SOLVE = 1 << COMMAND_SOLVE,
    REVIEW = 1 << COMMAND_REVIEW,
    MATCH = 1 << COMMAND_MATCH,
    ENGINE = 1 << COMMAND_ENGINE,
    ON_A_GAME = PLAY | SHOW | SOLVE | MATCH,
    THINKING = PLAY | SOLVE | REVIEW | MATCH,
    EVERY = (1 << COMMANDS) - 1
};

enum { MOST_MEGABYTES = sizeof(size_t) > 4 ? 1 << 20 : 2047 };

const command_info COMMAND_TABLE[COMMANDS] = {
    [COMMAND_PLAY] = {"play", "[SIZE]", "play, full screen"},
    [COMMAND_SHOW] = {"show", "[SIZE]", "print a position or convert a record"},
    [COMMAND_SOLVE] = {"solve", "[SIZE]", "prove who wins"},
    [COMMAND_REVIEW] = {"review", "FILE", "find the moves that changed the result"},
    [COMMAND_MATCH] = {"match", "PLAYER PLAYER [SIZE]", "let two computers play each other"},
    [COMMAND_ENGINE] = {"engine", "", "speak the Gomocup protocol"},
};

const option_info OPTION_TABLE[OPTIONS] = {
    [OPTION_SIZE] = {"size", "SIZE", "4, or rows x columns as 4x6; each 1 to 26 (default 3)", 0, 0,
                     ON_A_GAME, 's'},
    [OPTION_WIN] = {"win", "K", "K in a row wins (default: the shorter side)", 1, TTT_MAX_SIDE,
                    ON_A_GAME | REVIEW, 'k'},
    [OPTION_GOMOKU] = {"gomoku", NULL, "15x15, five in a row", 0, 0, ON_A_GAME, 0},
    [OPTION_POSITION] = {"position", "POS", "start from a position, such as X.O/.X./..O", 0, 0,
                         ON_A_GAME, 0},
    [OPTION_LOAD] = {"load", "FILE", "start from an SGF or PSQ record", 0, 0, ON_A_GAME | REVIEW,
                     0},
    [OPTION_GAME] = {"game", "N", "which game of the record (default 1)", 1, INT32_MAX,
                     ON_A_GAME | REVIEW, 0},
    [OPTION_X] = {NULL, "PLAYER", "who plays X and moves first (default human)", 0, 0, PLAY, 'X'},
    [OPTION_O] = {NULL, "PLAYER", "who plays O (default hard; human if X is a computer)", 0, 0,
                  PLAY, 'O'},
    [OPTION_TIME] = {"time", "MS", "most time for a move (default 1000; for solve 60000)", 0,
                     INT32_MAX, THINKING, 0},
    [OPTION_NODES] = {"nodes", "N", "limit the search by positions instead of time", 1, INT64_MAX,
                      THINKING, 0},
    [OPTION_SEED] = {"seed", "N", "repeat the random choices", 0, UINT64_MAX, PLAY | MATCH | ENGINE,
                     0},
    [OPTION_MEMORY] = {"memory", "MB", "most memory (default: within 128)", 1, MOST_MEGABYTES,
                       THINKING, 0},
    [OPTION_PLAIN] = {"plain", NULL, "line mode, for pipes and screen readers", 0, 0, PLAY, 0},
    [OPTION_SAVE] = {"save", "FILE", "keep the games in FILE, as SGF", 0, 0, PLAY | MATCH, 0},
    [OPTION_RESUME] = {"resume", NULL, "go on with the latest unfinished game", 0, 0,
                       PLAY | SHOW | SOLVE, 0},
    [OPTION_FORMAT] = {"format", "FORMAT", "text (default) or sgf", 0, 0, SHOW, 0},
    [OPTION_ALL] = {"all", NULL, "prove the result of every move too", 0, 0, SOLVE, 0},
    [OPTION_GAMES] = {"games", "N", "how many games in all (default 2)", 1, 100000000, MATCH, 0},
    [OPTION_OPENINGS] = {"openings", "FILE", "start the games from these openings, one a line", 0,
                         0, MATCH, 0},
    [OPTION_ENGINE_TIME] = {"engine-time", "MS", "an external engine's time, if not that of --time",
                            0, INT32_MAX, PLAY | MATCH, 0},
    [OPTION_GRACE] = {"grace", "MS", "how far an external engine may overrun (default 3000)", 0,
                      INT32_MAX, PLAY | MATCH, 0},
    [OPTION_HELP] = {"help", NULL, "print this help", 0, 0, EVERY, 'h'},
    [OPTION_VERSION] = {"version", NULL, "print the version", 0, 0, EVERY, 0},
};

static void print_option(const option_info *option) {
    message form = option->letter ? say("-%c", option->letter) : say("  ");
    if (option->name)
        say_more(&form, "%s--%s", option->letter ? ", " : "  ", option->name);
    if (option->value)
        say_more(&form, " %s", option->value);
    printf("  %-21s %s\n", form.text, option->summary);
}

static void print_options(const char *heading, unsigned taken_by, unsigned not_by) {
    printf("\n%s:\n", heading);
    for (int id = 0; id < OPTIONS; id++)
        if (OPTION_TABLE[id].commands & taken_by && !(OPTION_TABLE[id].commands & not_by))
            print_option(&OPTION_TABLE[id]);
}

static void print_players(bool with_human) {
    printf("\nPLAYER is");
    for (int i = 0; player_name_at(i); i++)
        if (with_human || !is_human(player_name_at(i)))
            printf(" %s,", player_name_at(i));
    printf(" or engine:COMMAND.\n");
}

static void print_overview(void) {
    printf("Tic-tac-toe on any board. Arrows move, Enter places a mark, ? lists the keys.\n\n"
           "Usage: tictactoe [SIZE] [OPTIONS]\n"
           "       tictactoe COMMAND [OPTIONS]\n\n"
           "  tictactoe             3x3 against a computer that never loses\n"
           "  tictactoe -O easy     against one that does\n"
           "  tictactoe 6 -k 4      6x6, four in a row\n");
    print_options("Options", PLAY, 0);
    print_players(true);
    printf("\nCommands, each with its own --help:\n");
    for (int id = COMMAND_PLAY + 1; id < COMMANDS; id++)
        printf("  %-21s %s\n", COMMAND_TABLE[id].name, COMMAND_TABLE[id].summary);
    print_options("Options of the commands alone", EVERY, PLAY);
    printf("\nThe manual is tictactoe(6).\n");
}

void print_help(command_id command) {
    if (command == COMMAND_PLAY) {
        print_overview();
        return;
    }
    const command_info *info = &COMMAND_TABLE[command];
    printf("Usage: tictactoe %s %s%s[OPTIONS]\n\nUse it to %s.\n", info->name, info->operands,
           info->operands[0] ? " " : "", info->summary);
    print_options("Options", 1U << command, 0);
    if (command == COMMAND_MATCH)
        print_players(false);
}
