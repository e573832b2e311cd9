#include "support/shell.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LARGEST_FILE = 4 << 20, FILES_KEPT = 6 };

void become_shell(const char *command) {
    setenv("PATH", text_of("%s:%s", setting("TTT_BUILD"), getenv("PATH")), 1);
    /* A test runner started in the background, or under nohup, has some of these ignored. */
    const int signals[] = {SIGPIPE, SIGINT, SIGQUIT, SIGHUP, SIGTSTP};
    for (int i = 0; i < COUNT(signals); i++)
        signal(signals[i], SIG_DFL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

int wait_for_status(pid_t pid) {
    int status = 0;
    CHECK(waitpid(pid, &status, 0) == pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *read_into(char *text, const char *path) {
    FILE *file = fopen(path, "rb");
    const size_t length = file ? fread(text, 1, LARGEST_FILE - 1, file) : 0;
    text[length] = '\0';
    if (file)
        fclose(file);
    return text;
}

outcome run(const char *command, const char *input) {
    static char out[LARGEST_FILE];
    static char err[LARGEST_FILE];
    write_file(".stdin", input);
    fflush(stdout);
    const pid_t pid = fork();
    if (pid == 0)
        become_shell(text_of("exec <.stdin >.stdout 2>.stderr; %s", command));
    const int status = wait_for_status(pid);
    return (outcome){status, read_into(out, ".stdout"), read_into(err, ".stderr")};
}

const char *output_of(const char *command) {
    const outcome result = run(command, "");
    const bool only_repeats =
        occurrences(result.err, "\n") == 1 && strstr(result.err, "an earlier one move for move");
    if (result.status != 0 || (result.err[0] && !only_repeats))
        FAIL("%s\nended with %d and said\n%s", command, result.status, result.err);
    return result.out;
}

void expect_error(const char *command, int status, const char *cause) {
    const outcome result = run(command, "");
    if (result.status != status || !strstr(result.err, cause) || occurrences(result.err, "\n") != 1)
        FAIL("%s\nshould end with %d and one line with '%s', but ended with %d and\n%s", command,
             status, cause, result.status, result.err);
}

const char *file_text(const char *path) {
    static char texts[FILES_KEPT][LARGEST_FILE];
    static int used;
    return read_into(texts[used++ % FILES_KEPT], path);
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

void build_plugin(const char *name, const char *statements) {
    write_file(
        "plugin.c",
        text_of("#include <stdio.h>\n#include <stdlib.h>\n#include <ttt/ttt.h>\n"
                "ttt_status choose(void *self, const ttt_game *game, const ttt_request "
                "*request, ttt_report *report) {\n"
                "ttt_cell moves[TTT_MAX_CELLS]; int count = ttt_game_legal_moves(game, moves);\n"
                "report->move = moves[request->seed %% count]; %s; return TTT_OK; }\n"
                "ttt_status ttt_plugin(ttt_strategy *out) { out->choose = choose; return "
                "TTT_OK; }\n",
                statements));
    output_of(text_of(BUILD_PLUGIN " plugin.c -o '%s.so'", name));
}
