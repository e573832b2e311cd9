/* Reads the arguments, makes the game to start from, and hands both to a command. */
#include "app/gomocup/plugin.h"
#include "app/os/child.h"
#include "cli/commands.h"
#include "ui/line/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_WRONG_ARGUMENT = 2 } exit_status;

// clang-format off
const command_info COMMAND_TABLE[] = {
    {PLAY,    "play",    run_play,    "[SIZE]", "play, full screen", NULL},
    {SHOW,    "show",    run_show,    "[SIZE]", "print a position or convert a record", WORDS("text", "sgf", "moves", "svg")},
    {SOLVE,   "solve",   run_solve,   "[SIZE]", "prove who wins", NULL},
    {VERIFY,  "verify",  run_verify,  "FILE", "check a proof, by the rules alone", NULL},
    {ANALYSE, "analyse", run_analyse, "[SIZE]", "print the chances and the best lines", NULL},
    {REVIEW,  "review",  run_review,  "FILE", "find the moves that mattered", WORDS("text", "tsv", "sgf")},
    {PUZZLE,  "puzzle",  run_puzzle,  "[SIZE]", "solve puzzles: win in so many moves, or defend", WORDS("sgf")},
    {LEARN,   "learn",   run_learn,   "[NAME|FILE]", "play a lesson", WORDS("sgf")},
    {GAMES,   "games",   run_games,   "", "list the games that are kept", NULL},
    {STATS,   "stats",   run_stats,   "", "print your progress", WORDS("text", "tsv")},
    {HOST,    "host",    run_play,    "[SIZE]", "wait for a friend on another machine", NULL},
    {JOIN,    "join",    run_play,    "ADDRESS:PORT CODE", "join a friend's game", NULL},
    {MATCH,   "match",   run_match,   "PLAYER PLAYER... [SIZE]", "let computers play each other", WORDS("text", "tsv")},
    {ENGINE,  "engine",  run_engine,  "", "speak the Gomocup protocol", NULL},
    {0},
};
// clang-format on

static void prepare_process(void) {
    /* A broken pipe or a full quota is an error to report, not a reason to die in mid-save. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, an engine's exit status would be lost */
    /* A closed standard stream must not be taken over by the next file or pipe to be opened. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", O_RDWR);
}

static exit_status run(int count, char **words, message *why) {
    arguments asked;
    if (!arguments_parse(&asked, count, words, why))
        return EXIT_WRONG_ARGUMENT;
    if (print_help_if_asked(&asked))
        return EXIT_DONE;
    start_point start = {0};
    const ttt_status opened = start_open(&start, &asked, why);
    if (opened == TTT_OK && said(&start.warning))
        print_error(say("warning: %s", start.warning.text));
    const bool is_done = opened == TTT_OK && asked.command->run(&asked, &start, why);
    ttt_coach_free(start.coach);
    ttt_tree_free(start.record.tree);
    free(start.puzzles.text);
    lesson_free(&start.course);
    children_await(); /* whose last words go to the log */
    if (start.log && (ferror(start.log) | fclose(start.log)))
        print_error(
            say("warning: some of the log %s could not be written", asked.given[OPTION_LOG]));
    return is_done ? EXIT_DONE : opened == TTT_BAD_ARGUMENT ? EXIT_WRONG_ARGUMENT : EXIT_FAILED;
}

int main(int count, char **words) {
    plugin_host_if_asked(count, words);
    prepare_process();
    message why = {0};
    const exit_status status = run(count, words, &why);
    const bool written = flush_output();
    if (status != EXIT_DONE && said(&why))
        print_error(why);
    return (int)(written || status != EXIT_DONE ? status : EXIT_FAILED);
}
