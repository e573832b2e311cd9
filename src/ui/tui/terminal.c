#include "ui/tui/terminal.h"

#include "app/os/system.h"
#include "ui/tui/paint.h"
#include "ui/tui/tui.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, DELETE = 127, MOST_CLICKS = 8 };

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* What terminals send, whatever their terminfo says. */
static const struct {
    const char *sequence;
    int key;
} SEQUENCES[] = {
    {"\033[A", KEY_UP},    {"\033[B", KEY_DOWN}, {"\033[C", KEY_RIGHT}, {"\033[D", KEY_LEFT},
    {"\033OA", KEY_UP},    {"\033OB", KEY_DOWN}, {"\033OC", KEY_RIGHT}, {"\033OD", KEY_LEFT},
    {"\033[H", KEY_HOME},  {"\033OH", KEY_HOME}, {"\033[1~", KEY_HOME}, {"\033[7~", KEY_HOME},
    {"\033[F", KEY_END},   {"\033OF", KEY_END},  {"\033[4~", KEY_END},  {"\033[8~", KEY_END},
    {"\033OM", KEY_ENTER},
};

static SCREEN *screen;
static sigset_t usual_mask;
static volatile sig_atomic_t ending_signal;
static bool hung_up;
static keypress clicks[MOST_CLICKS];
static int click_count;

/* Asked before newterm, which accepts a dumb terminal and leaks on an unknown one. */
static bool can_move_cursor(void) {
    const char *name = getenv("TERM");
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !name || !name[0] ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    const bool can = cursor_address != NULL;
    del_curterm(cur_term);
    return can;
}

static void note_ending(int number) {
    ending_signal = number;
}

/* Signals arrive only inside terminal_wait, so none can slip in just before it and be missed. */
static void hold_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++)
        sigaddset(&held, ENDING_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask);
}

/* A signal that is ignored, as nohup arranges, stays so. */
static void handle_endings(void (*handler)(int)) {
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        struct sigaction action;
        sigaction(ENDING_SIGNALS[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            sigaction(ENDING_SIGNALS[i], &action, NULL);
        }
    }
}

static void set_up_input(void) {
    cbreak();
    noecho();
    nonl();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    typeahead(-1);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    for (size_t i = 0; i < sizeof SEQUENCES / sizeof *SEQUENCES; i++)
        define_key(SEQUENCES[i].sequence, SEQUENCES[i].key);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
}

bool tui_open(void) {
    if (!can_move_cursor())
        return false;
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        unsetenv("LINES"); /* curses would keep to these through every resize */
        unsetenv("COLUMNS");
    }
    handle_endings(note_ending);
    hold_signals();
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        terminal_close();
        return false;
    }
    /* Until it has been left once, curses writes after every cursor motion, not once a frame. */
    endwin();
    set_up_input();
    paint_prepare();
    return true;
}

/* getch cannot tell the end of input from no key yet, and the loop would spin on it. */
static bool input_has_ended(void) {
    int waiting = 0;
    return wait_for_input(STDIN_FILENO, 0) &&
           (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
}

void terminal_wait(int other_fd, int limit_ms) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(other_fd, &readable);
    const struct timespec limit = {limit_ms / 1000, limit_ms % 1000 * 1000000L};
    if (pselect(other_fd + 1, &readable, NULL, NULL, limit_ms < 0 ? NULL : &limit, &usual_mask) < 0)
        return;
    /* pselect leaves signals pending when input is ready, and a flood of keys must not bar them. */
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, &usual_mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
    if (FD_ISSET(STDIN_FILENO, &readable))
        hung_up = input_has_ended();
}

/* Takes the rest of a sequence that curses does not know, whose letters must not act as keys. */
static bool skip_unknown_sequence(void) {
    int byte = getch();
    if (byte != '[' && byte != 'O') {
        if (byte != ERR)
            ungetch(byte);
        return false;
    }
    do
        byte = getch();
    while (byte >= ' ' && byte < '@');
    return true;
}

/* One KEY_MOUSE may stand for several clicks, and curses hands them out latest first. */
static void gather_clicks(void) {
    MEVENT event;
    while (click_count < MOST_CLICKS && getmouse(&event) == OK)
        if (event.bstate & BUTTON1_PRESSED)
            clicks[click_count++] = (keypress){KEY_MOUSE, event.y, event.x};
}

bool terminal_key(keypress *out) {
    while (click_count == 0) {
        int key = getch();
        if (key == ERR)
            return false;
        if (key == '\r' || key == '\n')
            key = KEY_ENTER;
        if (key == '\b' || key == DELETE)
            key = KEY_BACKSPACE;
        *out = (keypress){.key = key};
        if (key == KEY_MOUSE)
            gather_clicks();
        else if (key != KEY_ESCAPE || !skip_unknown_sequence())
            return true;
    }
    *out = clicks[--click_count];
    return true;
}

bool terminal_gone(void) {
    return ending_signal != 0 || hung_up;
}

int terminal_close(void) {
    if (screen) {
        move(LINES - 1, 0); /* without an alternate screen, what is printed next lands here */
        clrtoeol();
        refresh();
        endwin();
        signal(SIGTSTP, SIG_DFL); /* curses' handlers must not outlive its screen */
        signal(SIGWINCH, SIG_DFL);
        delscreen(screen);
        screen = NULL;
    }
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
    handle_endings(SIG_DFL);
    return ending_signal;
}
