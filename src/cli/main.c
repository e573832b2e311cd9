/* Reads the arguments, makes the game to start from, and hands both to a command. */
#include "app/cell_names.h"
#include "app/os/child.h"
#include "cli/commands.h"
#include "ui/line/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static command_function *const RUN[COMMANDS] = {
    [COMMAND_PLAY] = run_play,       [COMMAND_SHOW] = run_show,     [COMMAND_SOLVE] = run_solve,
    [COMMAND_ANALYSE] = run_analyse, [COMMAND_REVIEW] = run_review, [COMMAND_PUZZLE] = run_puzzle,
    [COMMAND_GAMES] = run_games,     [COMMAND_HOST] = run_play,     [COMMAND_JOIN] = run_play,
    [COMMAND_MATCH] = run_match,     [COMMAND_ENGINE] = run_engine};

/* Tournament managers start an engine by this name, and without arguments. */
static bool is_engine_name(const char *path) {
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

/* Only play on a terminal reads the user's settings, and a flag wins over them. */
static settings choose_settings(const arguments *asked, message *notice) {
    static const struct {
        option_id option;
        setting_id setting;
    } FLAGS[] = {{OPTION_STYLE, SETTING_STYLE},
                 {OPTION_ROWS_FROM, SETTING_ROWS_FROM},
                 {OPTION_ALTERNATE, SETTING_ALTERNATE},
                 {OPTION_NAME, SETTING_NAME}};
    settings prefs = default_settings();
    const bool plays = RUN[asked->command] == run_play ||
                       (asked->command == COMMAND_PUZZLE && !asked->given[OPTION_FORMAT]);
    if (plays && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        settings_load(&prefs, notice);
    for (size_t i = 0; i < sizeof FLAGS / sizeof *FLAGS; i++) {
        const char *value = asked->given[FLAGS[i].option];
        if (value)
            setting_set(&prefs, FLAGS[i].setting, value[0] ? value : "yes", notice);
    }
    count_rows_from_bottom(prefs.choices[SETTING_ROWS_FROM]);
    return prefs;
}

static bool print_help_if_asked(const arguments *asked) {
    if (asked->given[OPTION_VERSION])
        puts("tictactoe " TTT_VERSION);
    else if (asked->given[OPTION_HELP_ALL] ||
             (asked->given[OPTION_HELP] && asked->command == COMMAND_PLAY && !asked->has_command))
        print_overview(asked->given[OPTION_HELP_ALL]);
    else if (asked->given[OPTION_HELP])
        print_help(asked->command);
    else
        return false;
    return true;
}

static exit_status run(int count, char **words, message *why) {
    arguments asked;
    if (!arguments_parse(&asked,
                         count > 0 && is_engine_name(words[0]) ? COMMAND_ENGINE : COMMAND_PLAY,
                         count, words, why))
        return EXIT_WRONG_ARGUMENT;
    if (print_help_if_asked(&asked))
        return EXIT_DONE;
    message notice = {0};
    const settings prefs = choose_settings(&asked, &notice);
    start_point start;
    exit_status status = start_open(&start, &asked, why);
    start.prefs = prefs;
    start.settings_notice = notice;
    if (status == EXIT_DONE && said(&start.warning))
        print_error(say("warning: %s", start.warning.text));
    if (status == EXIT_DONE)
        status = RUN[asked.command](&asked, &start, why);
    ttt_tree_free(start.record.tree);
    return status;
}

int main(int count, char **words) {
    prepare_process();
    message why = {0};
    const exit_status status = run(count, words, &why);
    const bool written = flush_output();
    if (status != EXIT_DONE && said(&why))
        print_error(why);
    children_await();
    return (int)(written || status != EXIT_DONE ? status : EXIT_FAILED);
}
