/* Reads the arguments, makes the game to start from, and hands both to a command. */
#include "app/storage/files.h"
#include "cli/commands.h"
#include "ui/line/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static command_function *const RUN[COMMANDS] = {
    [COMMAND_PLAY] = run_play,     [COMMAND_SHOW] = run_show,   [COMMAND_SOLVE] = run_solve,
    [COMMAND_REVIEW] = run_review, [COMMAND_MATCH] = run_match, [COMMAND_ENGINE] = run_engine};

/* Tournament managers start an engine by this name, and without arguments. */
static bool is_brain_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return strncmp(slash ? slash + 1 : path, "pbrain-", strlen("pbrain-")) == 0;
}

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
    if (count > 0 && is_brain_name(words[0]) && asked.command == COMMAND_PLAY)
        asked.command = COMMAND_ENGINE;
    if (asked.given[OPTION_VERSION])
        puts("tictactoe " TTT_VERSION);
    else if (asked.given[OPTION_HELP])
        print_help(asked.command);
    if (asked.given[OPTION_VERSION] || asked.given[OPTION_HELP])
        return EXIT_DONE;

    origin start;
    exit_status status = origin_open(&start, &asked, why);
    const char *source = asked.given[OPTION_LOAD] ? asked.given[OPTION_LOAD] : "the saved game";
    if (status == EXIT_DONE && start.record.warning.text[0])
        print_error(say("warning: %s", record_problem(source, &start.record.warning).text));
    if (status == EXIT_DONE)
        status = RUN[asked.command](&asked, &start, why);
    ttt_game_free(start.record.game);
    return status;
}

int main(int count, char **words) {
    prepare_process();
    message why = {0};
    const exit_status status = run(count, words, &why);
    const bool written = flush_output();
    if (status != EXIT_DONE && said(&why))
        print_error(why);
    return (int)(written || status != EXIT_DONE ? status : EXIT_FAILED);
}
