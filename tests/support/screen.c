#include "support/screen.h"

#include "app/os/system.h"
#include "support/emulator.h"
#include "support/games.h"

#include <ctype.h>
#include <stdlib.h>

enum { WIDEST = 500, TALLEST = 160 };

/** Where the middles of the cells in view are; -1 for those out of view. */
typedef struct {
    int ys[TTT_MAX_SIDE], xs[TTT_MAX_SIDE];
    int reach; /* from a cell's middle to its top */
} board_map;

pty terminal;
static int width, height;
static char text[TALLEST * (WIDEST + 1) + 1];
static int64_t deadline;

void screen_start(int new_width, int new_height, const char *command) {
    if (terminal.pid != 0)
        pty_close(&terminal);
    emulator_start(width = new_width, height = new_height);
    pty_start(&terminal, width, height, command);
    terminal.listener = emulator_feed;
}

void screen_play(const char *arguments) {
    screen_start(80, 24, text_of("exec tictactoe %s", arguments));
    AWAIT_TEXT("q quit");
}

void press(const char *keys) {
    pty_type(&terminal, keys);
}

void screen_resize(int new_width, int new_height) {
    emulator_resize(width = new_width, height = new_height);
    pty_resize(&terminal, width, height);
}

void screen_quit(void) {
    press("q");
    const int status = pty_finish(&terminal);
    if (status != 0)
        FAIL("it ended with %d; the output ends\n%s", status, terminal.seen);
    CHECK(pty_is_restored(&terminal) && !screen_is_taken_over());
}

const char *screen_text(void) {
    char *to = text;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            *to++ = emulator_char(y, x, NULL);
        *to++ = '\n';
    }
    *to = '\0';
    return text;
}

bool screen_has(const char *wanted) {
    return strstr(screen_text(), wanted) != NULL;
}

static char at(int y, int x) {
    return (char)(y >= 0 && y < height && x >= 0 && x < width ? text[y * (width + 1) + x] : ' ');
}

/* A row's label is a number and a space before the grid's left edge. */
static bool is_row_label(int y, int edge) {
    return isdigit(at(y, edge - 2)) && at(y, edge - 1) == ' ' && strchr("|<>#", at(y, edge));
}

static board_map find_board(void) {
    board_map map;
    memset(&map, -1, sizeof map);
    screen_text();
    int edge = 0;
    int top = height;
    for (int i = width * height - 1; i >= 0; i--)
        if (is_row_label(i / width, i % width)) {
            top = i / width;
            edge = i % width;
        }
    for (int y = top; y < height; y++) {
        const int row = atoi(text_of("%c%c", at(y, edge - 3), at(y, edge - 2))) - 1;
        if (is_row_label(y, edge) && row >= 0 && row < TTT_MAX_SIDE)
            map.ys[row] = y;
    }
    int letters = top;
    while (letters > 0 && strchr("+|<#", at(letters, edge)))
        letters--;
    map.reach = top - letters > 2 ? top - letters - 2 : 0;
    int right = edge; /* a # is an edge in a heavy frame, and not in a graph */
    for (int x = edge; x < width; x++)
        right = strchr(strstr(text, "#=") ? "|>#" : "|>", at(top, x)) ? x : right;
    for (int x = edge; x < right; x++)
        if (islower(at(letters, x)))
            map.xs[at(letters, x) - 'a'] = x;
    return map;
}

const char *screen_board(void) {
    const board_map map = find_board();
    char position[TTT_POSITION_CAPACITY + 1] = "";
    int length = 0;
    for (int row = 0; row < TTT_MAX_SIDE; row++) {
        if (map.ys[row] < 0)
            continue;
        position[length++] = '/';
        for (int column = 0; column < TTT_MAX_SIDE; column++) {
            /* A large O is hollow, so look at its top. */
            const bool x = at(map.ys[row], map.xs[column]) == 'X';
            const bool o = at(map.ys[row] - map.reach, map.xs[column]) == 'O';
            if (map.xs[column] >= 0)
                position[length++] = ".XO"[x ? 1 : 2 * o];
        }
    }
    return text_of("%s", position + 1);
}

const char *screen_cursor(void) {
    const board_map map = find_board();
    int y = 0;
    int x = 0;
    emulator_cursor(&y, &x);
    ttt_cell cell = {-1, -1};
    for (int i = 0; i < TTT_MAX_SIDE; i++) {
        cell.row = map.ys[i] == y ? i : cell.row;
        cell.column = map.xs[i] == x ? i : cell.column;
    }
    return text_of("%s", ttt_cell_name(cell).text);
}

void place_marks(const char *names) {
    while (*names) {
        char name[8];
        const size_t length = strcspn(names, " ");
        memcpy(name, names, length);
        name[length] = '\0';
        names += length + (names[length] == ' ');
        ttt_cell from;
        AWAIT(ttt_cell_parse(screen_cursor(), &from) == TTT_OK && !pty_read(&terminal, 0));
        const ttt_cell to = cell_named(name);
        for (int i = abs(to.row - from.row); i > 0; i--)
            press(to.row < from.row ? UP : DOWN);
        for (int i = abs(to.column - from.column); i > 0; i--)
            press(to.column < from.column ? LEFT : RIGHT);
        AWAIT_CURSOR(name);
        press(ENTER);
    }
}

void click_cell(const char *name) {
    const board_map map = find_board();
    click_at(map.ys[cell_named(name).row], map.xs[cell_named(name).column]);
}

void click_text(const char *wanted) {
    AWAIT_TEXT(wanted);
    const int place = (int)(strstr(text, wanted) - text + (long)strlen(wanted) - 1);
    click_at(place / (width + 1), place % (width + 1));
}

look cell_look(const char *name) {
    const board_map map = find_board();
    look style;
    emulator_char(map.ys[cell_named(name).row], map.xs[cell_named(name).column], &style);
    return style;
}

void screen_begin_wait(void) {
    deadline = milliseconds() + PATIENCE_MS;
}

void screen_wait_more(const char *file, int line, const char *condition) {
    if (milliseconds() > deadline)
        check_fail(file, line, "never came true: %s\n%s", condition, screen_text());
    for (int limit_ms = 10; pty_read(&terminal, limit_ms);)
        limit_ms = 0;
}
