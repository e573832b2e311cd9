#include "cli/options.h"

#include "app/match/match.h"

#include <ttt/opinion.h>

#include <stdio.h>

enum {
    PLAY = 1 << COMMAND_PLAY,
    SHOW = 1 << COMMAND_SHOW,
    SOLVE = 1 << COMMAND_SOLVE,
    ANALYSE = 1 << COMMAND_ANALYSE,
    REVIEW = 1 << COMMAND_REVIEW,
    PUZZLE = 1 << COMMAND_PUZZLE,
    HOST = 1 << COMMAND_HOST,
    JOIN = 1 << COMMAND_JOIN,
    MATCH = 1 << COMMAND_MATCH,
    ENGINE = 1 << COMMAND_ENGINE,
    AT_THE_BOARD = PLAY | PUZZLE | HOST | JOIN,
    ON_A_GAME = PLAY | SHOW | SOLVE | ANALYSE | PUZZLE | HOST | MATCH,
    THINKING = AT_THE_BOARD | SOLVE | ANALYSE | REVIEW | MATCH,
    EVERY = (1 << COMMANDS) - 1
};

enum { MOST_MEGABYTES = sizeof(size_t) > 4 ? 1 << 20 : 2047 };

// clang-format off
const command_info COMMAND_TABLE[COMMANDS] = {
    [COMMAND_PLAY]    = {"play", "[SIZE]", "play, full screen", NULL},
    [COMMAND_SHOW]    = {"show", "[SIZE]", "print a position or convert a record", "text sgf moves"},
    [COMMAND_SOLVE]   = {"solve", "[SIZE]", "prove who wins", NULL},
    [COMMAND_ANALYSE] = {"analyse", "[SIZE]", "print the chances and the best lines", NULL},
    [COMMAND_REVIEW]  = {"review", "FILE", "find the moves that mattered", "text tsv sgf"},
    [COMMAND_PUZZLE]  = {"puzzle", "[SIZE]", "solve puzzles: win in so many moves", "sgf"},
    [COMMAND_GAMES]   = {"games", "", "list the games that are kept", NULL},
    [COMMAND_HOST]    = {"host", "[SIZE]", "wait for a friend on another machine", NULL},
    [COMMAND_JOIN]    = {"join", "ADDRESS:PORT CODE", "join a friend's game", NULL},
    [COMMAND_MATCH]   = {"match", "PLAYER PLAYER [SIZE]", "let two computers play each other", NULL},
    [COMMAND_ENGINE]  = {"engine", "", "speak the Gomocup protocol", NULL},
};

const option_info OPTION_TABLE[OPTIONS] = {
    [OPTION_SIZE]        = {"size", 's', "SIZE", ON_A_GAME, .summary = "4, or rows x columns as 4x6; each 1 to 26 (default 3)", .is_basic = true},
    [OPTION_WIN]         = {"win", 'k', "K", ON_A_GAME | REVIEW, .summary = "K in a row wins (default: the shorter side)", .least = 1, .most = TTT_MAX_SIDE, .is_basic = true},
    [OPTION_GOMOKU]      = {"gomoku", 0, NULL, ON_A_GAME, .summary = "15x15, five in a row", .is_basic = true},
    [OPTION_RULE]        = {"rule", 0, "RULE", ON_A_GAME | REVIEW, .summary = "freestyle (default), exact, renju, caro or caro-exact", .is_basic = true},
    [OPTION_OPENING]     = {"opening", 0, "swap2", PLAY | HOST | MATCH, .summary = "open as clubs do, so that neither side is favoured", .words = "swap2"},
    [OPTION_POSITION]    = {"position", 0, "POS", ON_A_GAME, .summary = "start from a position, such as X.O/.X./..O"},
    [OPTION_MOVES]       = {"moves", 0, "LIST", ON_A_GAME, .summary = "play these first, such as 'h8 i9 h10'"},
    [OPTION_LOAD]        = {"load", 0, "FILE", ON_A_GAME | REVIEW, .summary = "start from a record: SGF, PSQ and others"},
    [OPTION_GAME]        = {"game", 0, "N", ON_A_GAME | REVIEW, .summary = "which game of the record (default 1)", .least = 1, .most = INT32_MAX},
    [OPTION_X]           = {NULL, 'X', "PLAYER", PLAY, .summary = "who plays X and moves first (default human)", .is_basic = true},
    [OPTION_O]           = {NULL, 'O', "PLAYER", PLAY, .summary = "who plays O (default hard; human if X is a computer)", .is_basic = true},
    [OPTION_ALTERNATE]   = {"alternate", 0, NULL, PLAY, .summary = "change sides at each new game"},
    [OPTION_RESUME]      = {"resume", 0, NULL, PLAY | SHOW | SOLVE | ANALYSE | HOST, .summary = "go on with the latest unfinished game", .is_basic = true},
    [OPTION_STYLE]       = {"style", 0, "STYLE", AT_THE_BOARD, .summary = "classic (default), smooth or stones", .words = "classic smooth stones", .is_basic = true},
    [OPTION_ROWS_FROM]   = {"rows-from", 0, "EDGE", ON_A_GAME | THINKING, .summary = "where row 1 is: top (default) or bottom", .words = "top bottom"},
    [OPTION_PLAIN]       = {"plain", 0, NULL, AT_THE_BOARD, .summary = "line mode, for pipes and simple terminals"},
    [OPTION_SPOKEN]      = {"spoken", 0, NULL, AT_THE_BOARD, .summary = "line mode for a screen reader", .is_basic = true},
    [OPTION_SAVE]        = {"save", 0, "FILE", PLAY | HOST | JOIN | MATCH, .summary = "keep the games in FILE, as SGF"},
    [OPTION_TIME]        = {"time", 0, "MS", THINKING, .summary = "most time for a move (default 1000; for solve 60000)", .most = INT32_MAX},
    [OPTION_NODES]       = {"nodes", 0, "N", THINKING, .summary = "limit the search by positions instead of time", .least = 1, .most = INT64_MAX},
    [OPTION_SEED]        = {"seed", 0, "N", PLAY | PUZZLE | MATCH | ENGINE, .summary = "repeat the random choices", .most = UINT64_MAX},
    [OPTION_THREADS]     = {"threads", 0, "N", THINKING | ENGINE, .summary = "threads to search on", .least = 1, .most = TTT_MAX_THREADS},
    [OPTION_MEMORY]      = {"memory", 0, "MB", THINKING, .summary = "most memory (default: within 128)", .least = 1, .most = MOST_MEGABYTES},
    [OPTION_FORMAT]      = {"format", 0, "FORMAT", SHOW | REVIEW | PUZZLE, .summary = "what to print"},
    [OPTION_ALL]         = {"all", 0, NULL, SOLVE, .summary = "prove the result of every move too"},
    [OPTION_LINES]       = {"lines", 0, "N", ANALYSE, .summary = "how many of the best moves (default 3)", .least = 1, .most = TTT_MAX_LINES},
    [OPTION_WIN_IN]      = {"win-in", 0, "N", PUZZLE, .summary = "how many moves the win takes", .least = 2, .most = TTT_MAX_CELLS},
    [OPTION_LISTEN]      = {"listen", 0, "ADDRESS:PORT", HOST, .summary = "where to wait (default: everywhere, on a free port)"},
    [OPTION_SIDE]        = {"side", 0, "SIDE", HOST, .summary = "x (default) or o", .words = "x o"},
    [OPTION_NAME]        = {"name", 0, "NAME", HOST | JOIN, .summary = "your name, as your friend will see it"},
    [OPTION_GAMES]       = {"games", 0, "N", MATCH, .summary = "how many games in all (default 2)", .least = 1, .most = 100000000},
    [OPTION_OPENINGS]    = {"openings", 0, "FILE", MATCH, .summary = "start the games from these openings, one a line"},
    [OPTION_JOBS]        = {"jobs", 0, "N", MATCH, .summary = "how many games at a time (default 1)", .least = 1, .most = MOST_JOBS},
    [OPTION_SPRT]        = {"sprt", 0, "ELO", MATCH, .summary = "stop once the first is ELO stronger, or no stronger", .least = 1, .most = 1000},
    [OPTION_ENGINE_TIME] = {"engine-time", 0, "MS", PLAY | MATCH, .summary = "an external engine's time, if not that of --time", .most = INT32_MAX},
    [OPTION_GRACE]       = {"grace", 0, "MS", PLAY | MATCH, .summary = "how far an external engine may overrun (default 3000)", .most = INT32_MAX},
    [OPTION_HELP]        = {"help", 'h', NULL, EVERY, .summary = "print this help"},
    [OPTION_HELP_ALL]    = {"help-all", 0, NULL, EVERY, .summary = "print every option and command", .is_basic = true},
    [OPTION_VERSION]     = {"version", 0, NULL, EVERY, .summary = "print the version"},
};
// clang-format on

static void print_option(const option_info *option, const char *formats) {
    message form = option->letter ? say("-%c", option->letter) : say("  ");
    if (option->name)
        say_more(&form, "%s--%s", option->letter ? ", " : "  ", option->name);
    if (option->value)
        say_more(&form, " %s", option->value);
    const bool lists_formats = option == &OPTION_TABLE[OPTION_FORMAT] && formats;
    printf("  %-21s %s%s%s\n", form.text, option->summary, lists_formats ? ": " : "",
           lists_formats ? formats : "");
}

static void print_options(const char *heading, unsigned taken_by, unsigned not_by,
                          const char *formats) {
    printf("\n%s:\n", heading);
    for (int id = 0; id < OPTIONS; id++)
        if (OPTION_TABLE[id].commands & taken_by && !(OPTION_TABLE[id].commands & not_by))
            print_option(&OPTION_TABLE[id], formats);
}

static void print_players(bool with_people) {
    printf(
        "\nPLAYER is %seasy, medium, hard, level1 to level%d,\nfirst, random or engine:COMMAND.\n",
        with_people ? "human, human:NAME, " : "", TTT_LEVELS);
}

void print_overview(bool in_full) {
    printf("Tic-tac-toe on any board. Arrows move, Enter places a mark, ? lists the keys.\n"
           "Usage: tictactoe [SIZE] [OPTIONS], or tictactoe COMMAND [OPTIONS]\n\n"
           "  tictactoe             3x3 against a computer that never loses\n"
           "  tictactoe -O easy     against one that does\n"
           "  tictactoe 6 -k 4      6x6, four in a row\n");
    if (in_full)
        print_options("Options", PLAY, 0, NULL);
    for (int id = 0; id < OPTIONS && !in_full; id++)
        if (OPTION_TABLE[id].is_basic)
            print_option(&OPTION_TABLE[id], NULL);
    print_players(true);
    printf("\nCommands, each with its own --help:%s", in_full ? "\n" : "\n ");
    for (int id = COMMAND_PLAY + 1; id < COMMANDS; id++)
        if (in_full)
            printf("  %-21s %s\n", COMMAND_TABLE[id].name, COMMAND_TABLE[id].summary);
        else
            printf(" %s%s", COMMAND_TABLE[id].name, id + 1 < COMMANDS ? "," : "\n");
    if (in_full) {
        print_options("Options of the commands alone", EVERY, PLAY, NULL);
        printf("\nThe manual is tictactoe(6).\n");
    }
}

void print_help(command_id command) {
    const command_info *info = &COMMAND_TABLE[command];
    printf("Usage: tictactoe %s %s%s[OPTIONS]\n\nUse it to %s.\n", info->name, info->operands,
           info->operands[0] ? " " : "", info->summary);
    print_options("Options", 1U << command, 0, info->formats);
    if (command == COMMAND_MATCH || command == COMMAND_PLAY)
        print_players(command == COMMAND_PLAY);
}
