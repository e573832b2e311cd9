#include "ui/tui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25 };

static const int OWN_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

static SCREEN *screen;
static sigset_t usual_mask;
static volatile sig_atomic_t ending_signal, asked_to_stop;
static bool hung_up, is_unicode, is_ansi;

/* Asked before newterm, which accepts a dumb terminal and leaks on an unknown one. */
static bool can_move_cursor(void) {
    const char *name = getenv("TERM");
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !name || !name[0] ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    const bool can = cursor_address != NULL;
    is_ansi = can && strncmp(cursor_address, "\033[", 2) == 0;
    del_curterm(cur_term);
    return can;
}

/* A UTF-8 locale that is named but not installed still says what the terminal takes. */
static bool use_unicode(void) {
#ifdef WIDE_CURSES
    const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *named = "";
    for (size_t i = 0; i < sizeof variables / sizeof *variables && !named[0]; i++) {
        const char *value = getenv(variables[i]);
        named = value ? value : "";
    }
    if (!setlocale(LC_CTYPE, "") && (strstr(named, "UTF-8") || strstr(named, "utf8")))
        setlocale(LC_CTYPE, "C.UTF-8");
#endif
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool terminal_is_unicode(void) {
    return is_unicode;
}

static void note_signal(int number) {
    if (number == SIGTSTP)
        asked_to_stop = 1;
    else
        ending_signal = number;
}

/* Signals arrive only inside terminal_wait, so none can slip in just before it and be missed. */
static void hold_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (size_t i = 0; i < sizeof OWN_SIGNALS / sizeof *OWN_SIGNALS; i++)
        sigaddset(&held, OWN_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask);
}

static void let_signals_in(void) {
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, &usual_mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
}

/* A signal that is ignored, as nohup arranges, stays so. */
static void handle_signals(void (*handler)(int)) {
    for (size_t i = 0; i < sizeof OWN_SIGNALS / sizeof *OWN_SIGNALS; i++) {
        struct sigaction action;
        sigaction(OWN_SIGNALS[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            sigaction(OWN_SIGNALS[i], &action, NULL);
        }
    }
}

/* Clicks, in the form that has no limit on the column, and brackets around a paste. */
static void ask_for_reports(bool wanted) {
    const char *request =
        wanted ? "\033[?1000h\033[?1006h\033[?2004h" : "\033[?2004l\033[?1006l\033[?1000l";
    if (is_ansi)
        write_all(STDOUT_FILENO, request, strlen(request));
}

static void set_up_input(void) {
    cbreak();
    noecho();
    nonl();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    typeahead(-1);
    const char *delay = getenv("ESCDELAY");
    if (!delay || !delay[0])
        set_escdelay(ESCAPE_DELAY_MS);
    keyok(KEY_MOUSE, FALSE); /* curses takes a mouse's eighth button for its first */
    ask_for_reports(true);
}

bool terminal_open(void) {
    if (!can_move_cursor())
        return false;
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        unsetenv("LINES"); /* curses would keep to these through every resize */
        unsetenv("COLUMNS");
    }
    is_unicode = use_unicode();
    handle_signals(note_signal);
    hold_signals();
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        terminal_close();
        return false;
    }
    /* Until it has been left once, curses writes after every cursor motion, not once a frame. */
    endwin();
    set_up_input();
    return true;
}

static void give_back(void) {
    ask_for_reports(false);
    move(LINES - 1, 0); /* without an alternate screen, what is printed next lands here */
    clrtoeol();
    refresh();
    endwin();
}

static void stop_until_continued(void) {
    asked_to_stop = 0;
    give_back();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    let_signals_in();
    handle_signals(note_signal);
    refresh();
    ask_for_reports(true);
}

/* getch cannot tell the end of input from no key yet, and the loop would spin on it. */
static bool input_has_ended(void) {
    int waiting = 0;
    return wait_for_input(STDIN_FILENO, 0) &&
           (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
}

void terminal_wait(const watch_list *list) {
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(STDIN_FILENO, &readable);
    int highest = STDIN_FILENO;
    for (const struct pollfd *each = list->fds; each < list->fds + list->count; each++) {
        if (each->events & POLLIN)
            FD_SET(each->fd, &readable);
        if (each->events & POLLOUT)
            FD_SET(each->fd, &writable);
        highest = each->fd > highest ? each->fd : highest;
    }
    const struct timespec limit = {list->limit_ms / 1000, list->limit_ms % 1000 * 1000000L};
    const int ready = pselect(highest + 1, &readable, &writable, NULL,
                              list->limit_ms < 0 ? NULL : &limit, &usual_mask);
    let_signals_in(); /* pselect leaves them pending if input is ready, as in a flood of keys */
    if (ready > 0 && FD_ISSET(STDIN_FILENO, &readable))
        hung_up = input_has_ended();
    if (asked_to_stop)
        stop_until_continued();
}

bool terminal_gone(void) {
    return ending_signal != 0 || hung_up;
}

int terminal_close(void) {
    if (screen) {
        give_back();
        signal(SIGWINCH, SIG_DFL); /* curses' handler must not outlive its screen */
        delscreen(screen);
        screen = NULL;
    }
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
    handle_signals(SIG_DFL);
    return ending_signal;
}
