#include "app/os/child.h"

#include "app/os/system.h"

#include <ttt/notation.h>

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { STREAMS = 3, DESCRIPTORS_IN_USE = 1024, READS_IN_A_PIPE = 16 };

static atomic_int leaving; /* children that have been dismissed, and have not gone */

/*
 * A pipe closes however its owner ends, SIGKILL included, so waiting on one is the portable way to
 * outlive a parent by only a moment. This runs after a fork: it may make plain system calls only.
 */
static _Noreturn void keep_watch(int lifeline) {
    for (int fd = 0; fd < DESCRIPTORS_IN_USE; fd++)
        if (fd != lifeline)
            close(fd);
    setpgid(0, 0);
    char byte = 0;
    while (read(lifeline, &byte, 1) < 0 && errno == EINTR)
        continue;
    kill(-getpid(), SIGKILL);
    _exit(1);
}

/* The child must not inherit the signals that we block or ignore. */
static int spawn(child *self, const child_plan *plan, const int streams[STREAMS]) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **variables = calloc(count + 2, sizeof *variables);
    if (!variables)
        return ENOMEM;
    variables[0] = plan->variable;
    memcpy(variables + 1, environ, count * sizeof *variables);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < STREAMS; fd++)
        posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, self->keeper);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(&self->pid, plan->words[0], &actions, &attributes, plan->words, variables);
    free(variables);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Makes a pipe. Our end of it never blocks. */
static bool connect_ends(pipe_end our_end, int *ours, int *theirs) {
    int ends[2];
    if (!open_pipe(ends))
        return false;
    *ours = ends[our_end];
    *theirs = ends[our_end == READ_END ? WRITE_END : READ_END];
    never_block(*ours);
    return true;
}

static bool start_keeper(child *self) {
    int theirs = -1;
    if (!connect_ends(WRITE_END, &self->lifeline, &theirs))
        return false;
    self->keeper = fork();
    if (self->keeper == 0)
        keep_watch(theirs);
    close(theirs);
    if (self->keeper > 0)
        setpgid(self->keeper, self->keeper);
    return self->keeper > 0;
}

static void release(child *self) {
    close_fd(&self->lifeline);
    close_fd(&self->input);
    close_fd(&self->output.fd);
    close_fd(&self->errors.fd);
    if (self->keeper > 0) {
        kill(-self->keeper, SIGKILL);
        waitpid(self->keeper, NULL, 0);
    }
    self->pid = 0;
}

bool child_start(child *self, const child_plan *plan, message *why) {
    /* One start at a time, so that no child inherits another's new pipes. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    *self = (child){.lifeline = -1,
                    .input = -1,
                    .output.fd = -1,
                    .errors = {.fd = -1, .keeps_blanks = true},
                    .log = plan->log,
                    .label = plan->label};
    pthread_mutex_lock(&lock);
    int theirs[STREAMS] = {-1, -1, -1};
    const bool is_ready = start_keeper(self) &&
                          connect_ends(WRITE_END, &self->input, &theirs[STDIN_FILENO]) &&
                          connect_ends(READ_END, &self->output.fd, &theirs[STDOUT_FILENO]) &&
                          connect_ends(READ_END, &self->errors.fd, &theirs[STDERR_FILENO]);
    const int error = is_ready ? spawn(self, plan, theirs) : errno;
    for (int fd = 0; fd < STREAMS; fd++)
        close_fd(&theirs[fd]);
    pthread_mutex_unlock(&lock);
    if (error == 0)
        return true;
    release(self);
    return fail(why, "cannot be started: %s", strerror(error));
}

static bool has_exited(const child *self) {
    siginfo_t found = {0};
    return waitid(P_PID, (id_t)self->pid, &found, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           found.si_pid != 0;
}

static void log_line(const child *self, char way, const char *text) {
    text_line shown;
    if (!self->log || (way != '<' && self->bytes_read > FLOOD_BYTES))
        return;
    snprintf(shown.text, sizeof shown.text, "%s", text);
    for (char *tab = shown.text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    ttt_printable(shown.text, sizeof shown.text, shown.text, strlen(shown.text));
    fprintf(self->log, "%s [%ld] %c %s\n", say("%s", self->label).text, (long)self->pid, way,
            shown.text);
}

void child_tell(const child *self, const char *line) {
    log_line(self, '<', line);
    dprintf(self->input, "%s\n", line);
}

static bool read_errors(child *self) {
    const size_t count = line_reader_fill(&self->errors);
    self->bytes_read += count;
    for (text_line line; line_reader_take(&self->errors, &line);) {
        const char *words = line.text + strspn(line.text, " \t");
        log_line(self, '!', line.text);
        if (words[0])
            self->last_error = say("%.120s", words);
    }
    return count > 0;
}

static void catch_up(child *self) {
    for (int i = 0; i < READS_IN_A_PIPE && read_errors(self); i++)
        continue;
}

static bool take_output(child *self, text_line *line) {
    const bool has_spoken = line_reader_take(&self->output, line);
    if (has_spoken)
        log_line(self, '>', line->text);
    return has_spoken;
}

child_event child_listen(child *self, int limit_ms, text_line *line) {
    if (take_output(self, line))
        return CHILD_SPOKE;
    if (self->output.ended)
        return CHILD_GONE;
    /* Asked before the wait, so that its last words are still read. */
    const bool exited = has_exited(self);
    struct pollfd watched[] = {{.fd = self->output.fd, .events = POLLIN},
                               {.fd = self->errors.ended ? -1 : self->errors.fd, .events = POLLIN}};
    if (poll(watched, 2, limit_ms) == 0 && exited)
        return CHILD_GONE;
    self->bytes_read += line_reader_fill(&self->output);
    catch_up(self); /* so that what it printed on the way is logged before its answer */
    return take_output(self, line) ? CHILD_SPOKE : CHILD_SILENT;
}

message child_stop(child *self, int patience_ms) {
    if (self->pid == 0)
        return (message){0};
    for (const int64_t end = milliseconds() + patience_ms;
         !has_exited(self) && milliseconds() < end;)
        poll(NULL, 0, 1);
    const bool left = has_exited(self);
    catch_up(self);
    self->errors.ended = true; /* so that a last line without its end is taken too */
    read_errors(self);
    line_reader_fill(&self->output);
    for (text_line line; take_output(self, &line);)
        continue;
    kill(self->pid, SIGKILL); /* by name too, in case it has left the group */
    int status = 0;
    waitpid(self->pid, &status, 0);
    release(self);
    if (!left)
        return say("closed its output");
    self->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (self->signal != 0)
        return say("died of signal %d (%s)", self->signal, strsignal(self->signal));
    return say("exited with status %d", WEXITSTATUS(status));
}

typedef struct {
    child process;
    int patience_ms;
} farewell;

static void *see_off(void *argument) {
    farewell *parting = argument;
    child_stop(&parting->process, parting->patience_ms);
    free(parting);
    leaving--;
    return NULL;
}

void child_dismiss(child *self, int patience_ms) {
    farewell *parting = self->pid != 0 && patience_ms > 0 ? malloc(sizeof *parting) : NULL;
    if (!parting) {
        child_stop(self, patience_ms);
        return;
    }
    *parting = (farewell){*self, patience_ms};
    self->pid = 0;
    leaving++;
    pthread_t thread;
    if (start_thread(&thread, see_off, parting) == 0)
        pthread_detach(thread);
    else
        see_off(parting);
}

void children_await(void) {
    while (leaving > 0)
        poll(NULL, 0, 1);
}
