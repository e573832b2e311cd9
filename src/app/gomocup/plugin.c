#include "app/gomocup/plugin.h"

#include "app/gomocup/protocol.h"
#include "app/storage/files.h"
#include "app/storage/records.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef __has_feature
#define __has_feature(name) 0 // NOLINT(bugprone-reserved-identifier): gcc lacks it
#endif

/* A student's own `move` must not lose to the one in ncurses. No sanitizer allows this. */
#if defined RTLD_DEEPBIND && !defined __SANITIZE_ADDRESS__ && !defined __SANITIZE_THREAD__ &&      \
    !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
enum { OWN_NAMES_FIRST = RTLD_DEEPBIND };
#else
enum { OWN_NAMES_FIRST = 0 };
#endif

typedef enum { ASKED_TIME, ASKED_NODES, ASKED_MEMORY, ASKED_SEED, ASKED_NUMBERS } asked_number;

static char host_flag[] = "--host-plugin";
static char *program;

bool plugin_command(command_line *out, const char *file, message *why) {
    _Static_assert(sizeof out->text >= PATH_MAX, "realpath needs the room");
    /* With its whole path, dlopen does not look for it among the system's libraries. */
    *out = (command_line){.words = {program, host_flag, out->text}};
    return realpath(path_as_typed(file).text, out->text) ||
           fail(why, "cannot be opened: %s; build it, or check its path", strerror(errno));
}

text_line plugin_question(const ttt_game *game, const ttt_request *request) {
    uint64_t seed = request->seed; /* stirred, as a beginner may take it for a random number */
    const uint32_t stirred = ttt_random_below(&seed, UINT32_MAX);
    text_line line;
    const int length = snprintf(line.text, sizeof line.text, "MOVE %d %" PRIu64 " %zu %" PRIu32 " ",
                                request->time_ms, request->nodes, request->memory, stirred);
    game_on_one_line(game, "", line.text + length, sizeof line.text - (size_t)length);
    return line;
}

static bool load(const char *file, ttt_strategy *out, message *why) {
    void *library = dlopen(file, RTLD_NOW | OWN_NAMES_FIRST);
    if (!library) {
        const char *cause = dlerror();
        cause += starts_with(cause, file) ? strlen(file) + strlen(": ") : 0;
        return fail(why, "cannot be loaded (%s): %s", cause,
                    strstr(cause, "symbol")
                        ? "check that name's spelling, and that it is defined"
                        : "name the .so from cc -shared -fPIC mine.c -o mine.so");
    }
    ttt_status (*make)(ttt_strategy *) = NULL;
    const void *found = dlsym(library, "ttt_plugin");
    memcpy(&make, &found, sizeof make); /* C has no cast from the one to the other */
    if (!make)
        return fail(why, "has no ttt_plugin: define ttt_status ttt_plugin(ttt_strategy *out), "
                         "and not as static");
    const ttt_status status = make(out);
    if (status != TTT_OK)
        return fail(why, "failed to start: ttt_plugin returned %d (%s), and not TTT_OK",
                    (int)status, ttt_status_message(status));
    return out->choose || fail(why, "has no strategy: ttt_plugin must set out->choose");
}

/* In the numbers that the plug-in's code uses, which count from 0. */
static message refusal_of(const ttt_game *game, ttt_cell move) {
    const ttt_status status = ttt_game_check(game, move);
    ttt_problem reason;
    ttt_game_is_legal(game, move, "that cell", &reason);
    return say(
        "ERROR made an illegal move, %s: %s%s Set report->move to one of ttt_game_legal_moves",
        ttt_is_pass(move) ? "a pass" : say("row %d, column %d", move.row, move.column).text,
        status == TTT_ILLEGAL_MOVE ? reason.text : ttt_status_message(status),
        status == TTT_ILLEGAL_MOVE ? "" : ".");
}

static message answer_to(const char *question, const ttt_strategy *strategy) {
    uint64_t numbers[ASKED_NUMBERS] = {0};
    for (int i = 0; i < ASKED_NUMBERS; i++)
        read_number(take_word(&question).text, 0, UINT64_MAX, &numbers[i]);
    const ttt_request request = {.time_ms = (int)numbers[ASKED_TIME],
                                 .nodes = numbers[ASKED_NODES],
                                 .memory = (size_t)numbers[ASKED_MEMORY],
                                 .seed = numbers[ASKED_SEED]};
    record sent;
    if (record_parse(question, strlen(question), NULL, &sent, NULL) != TTT_OK)
        return say("ERROR cannot move: out of memory");
    const ttt_game *game = ttt_tree_standing(sent.tree);
    ttt_report report = {0};
    const ttt_status status = strategy->choose(strategy->self, game, &request, &report);
    const message answer =
        status != TTT_OK
            ? say("ERROR gave no move: choose returned %d (%.150s), and not TTT_OK", (int)status,
                  report.problem.text[0] ? report.problem.text : ttt_status_message(status))
        : ttt_game_check(game, report.move) != TTT_OK ? refusal_of(game, report.move)
                                                      : protocol_text(report.move);
    ttt_tree_free(sent.tree);
    return answer;
}

/* The plug-in reads nothing, and whatever it prints goes to stderr, clear of the answers. */
static void serve(const char *file) {
    line_reader questions = {.fd = dup(STDIN_FILENO)};
    const int answers = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0); /* or a crash would lose the last of it */
    const char *seed = getenv("TICTACTOE_SEED");
    srand((unsigned)number_up_to(seed ? seed : "", INT32_MAX));
    ttt_strategy strategy = {0};
    message why;
    if (!load(file, &strategy, &why)) {
        dprintf(answers, "ERROR %s\n", why.text);
        return;
    }
    dprintf(answers, "OK\n");
    for (text_line line; line_reader_next(&questions, &line) && strcmp(line.text, "END") != 0;)
        dprintf(answers, "%s\n", answer_to(line.text + strlen("MOVE "), &strategy).text);
    ttt_strategy_free(&strategy);
}

void plugin_host_if_asked(int count, char **words) {
    program = words[0];
    if (count != 3 || strcmp(words[1], host_flag) != 0)
        return;
    serve(words[2]);
    exit(EXIT_SUCCESS);
}
