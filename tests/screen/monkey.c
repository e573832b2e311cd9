/* Random keys, clicks and resizes. EVENTS and SEED in the environment make a longer run. */
#include "support/emulator.h"
#include "support/games.h"

#include "app/os/system.h"
#include "ui/tui/layout.h"

#include <ttt/variant.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum { EVENTS_A_RUN = 750, EVENTS_A_CHECK = 250, SETTLE_EVERY_MS = 200 };

static const char *const KEYS[] = {
    UP,     DOWN,        LEFT,       RIGHT, UP,
    DOWN,   LEFT,        RIGHT,      "h",   "j",
    "k",    "l",         ENTER,      ENTER, ENTER,
    ENTER,  ENTER,       ENTER,      " ",   " ",
    "u",    "r",         ",",        ".",   HOME,
    END,    ESCAPE,      ESCAPE,     "t",   "a",
    "v",    "b",         "m",        "y",   "?",
    "s",    "o",         "1",        "7",   "\177",
    "\t",   "\f",        "\025",     "%",   "\xc3\xa9",
    "\xff", "\033[1;5A", "\033[99~", "]",   "x",
    "p",    "#",         ":",        "-",   "\033[200~b2 c3\033[201~",
    "w",    "e",         "c"};

static const char *const GAMES[] = {"",
                                    "4 -O easy",
                                    "6 -k 4",
                                    "--gomoku",
                                    "--rule renju --opening swap2",
                                    "26 -k 5 -O human",
                                    "1x9 -k 2 -X hard",
                                    "7x3 -k 3 -O engine:pbrain-tictactoe",
                                    "gravity --clock 600+9",
                                    "gravity 20x12 -O human",
                                    "ultimate -O random",
                                    "cube",
                                    "cube 5 -X easy",
                                    "misere 4"};

/* The options can host a game or join one, and a test must not reach the network. */
static bool forbid_sockets(void) {
#if defined(__linux__) && defined(SYS_socket)
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(steps), steps}) ==
               0;
#else
    return false;
#endif
}

static bool may_open_options;

static void random_event(uint64_t *seed, int *width, int *height) {
    const int roll = random_between(seed, 0, 199);
    if (roll < 3) {
        const int scale = roll == 0 ? 1 : 4;
        *width = random_between(seed, 1, 500 / scale);
        *height = random_between(seed, 1, 160 / scale);
        pty_resize(&terminal, *width, *height);
    } else if (roll < 25 && may_open_options) {
        const int x = random_between(seed, 1, *width);
        const int y = random_between(seed, 1, *height);
        press(text_of("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y));
    } else {
        const char *key = roll == 25 ? "n" : KEYS[random_between(seed, 0, COUNT(KEYS) - 1)];
        press(key[0] != 'o' || may_open_options ? key : "");
    }
}

/* Keeps the monkey from running far ahead, so that the computer gets to move in between. */
static void catch_up(void) {
    int waiting = 0;
    for (const int64_t end = milliseconds() + PATIENCE_MS;
         ioctl(terminal.slave, FIONREAD, &waiting) == 0 && waiting > 0; pty_read(&terminal, 1))
        if (milliseconds() > end)
            FAIL("the game has stopped reading; its output ends\n%s", terminal.seen);
    while (pty_read(&terminal, 0))
        continue;
}

/* A small board that is won or full is drawn as a whole, which hides its cells. */
static bool is_hidden(const ttt_game *game, ttt_cell cell) {
    const ttt_rules group = ttt_game_group(game);
    const ttt_cell corner = corner_of(group, cell);
    bool is_full = group.rows < ttt_game_rules(game).rows;
    for (int i = 0; i < group.rows * group.columns; i++)
        is_full &= ttt_game_at(game, (ttt_cell){corner.row + i / group.columns,
                                                corner.column + i % group.columns}) != TTT_EMPTY;
    return is_full || ttt_game_group_winner(game, cell) != TTT_EMPTY;
}

static bool screen_matches_file(void) {
    if (!screen_has("? help"))
        return false;
    const char *board = screen_board();
    if (board[0] && !strpbrk(board, "XO")) /* an empty game is not added to the file */
        return true;
    const char *text = file_text("kept.sgf");
    const ttt_record_choice last = {.index = occurrences(text, "(;FF") - 1};
    ttt_record record;
    if (ttt_record_parse(text, strlen(text), last, &record, NULL) != TTT_OK)
        return false;
    const char *saved = position_of(record.game);
    const int width = ttt_game_rules(record.game).columns + 1;
    bool same = strcspn(saved, "@") == strlen(board);
    for (int i = 0; same && board[i]; i++)
        same = board[i] == saved[i] || is_hidden(record.game, (ttt_cell){i / width, i % width});
    ttt_game_free(record.game);
    return same;
}

/* Closes what is open, and stops the computer at the end of the game. Returns false, for AWAIT. */
static bool settle(int64_t *last_try) {
    if (milliseconds() - *last_try > SETTLE_EVERY_MS) {
        press(ESCAPE ESCAPE ESCAPE ":set style classic\r:set numbers no\r:set rows-from top\r");
        press(*last_try > 0 ? "u" END "\f"
                            : END "\f"); /* the undo makes a branch on show the game's own */
        *last_try = milliseconds();
    }
    return false;
}

static void check_saved_game(int width, int height) {
    /* The emulator only listens here: it cannot follow output meant for another size. */
    pty_resize(&terminal, width, height);
    catch_up();
    emulator_start(width, height);
    terminal.listener = emulator_feed;
    int64_t last_try = 0;
    AWAIT(screen_matches_file() || settle(&last_try));
    terminal.listener = NULL;
}

TEST(a_monkey_cannot_break_the_game_and_the_saved_game_matches_the_screen) {
    const long events =
        setting("EVENTS") ? strtol(setting("EVENTS"), NULL, 10) : COUNT(GAMES) * (long)EVENTS_A_RUN;
    uint64_t seed = setting("SEED") ? strtoull(setting("SEED"), NULL, 10) : 1;
    uint64_t next_game = seed;
    may_open_options = forbid_sockets();
    for (long done = 0; done < events;) {
        remove("stop");
        remove(".config/tictactoe/config");
        int width = 120;
        int height = 60;
        const char *game = GAMES[next_game++ % COUNT(GAMES)];
        /* A click on the footer may quit, and the game then starts again. */
        screen_start(width, height,
                     text_of("until test -e stop; do rm -f kept.sgf; tictactoe %s --save kept.sgf "
                             "--time %d --grace 30000 || exit; done",
                             game, random_between(&seed, 0, 2) * 5));
        AWAIT_TEXT("q quit");
        terminal.listener = NULL;
        do {
            random_event(&seed, &width, &height);
            if (++done % 4 == 0)
                catch_up();
            if (done % EVENTS_A_CHECK == 0)
                check_saved_game(width = 120, height = 60);
        } while (done % EVENTS_A_RUN != 0);
        terminal.listener = emulator_feed;
        write_file("stop", "");
        press(ESCAPE);
        screen_quit();
    }
}
