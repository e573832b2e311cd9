#include "ui/line/output.h"

#include "app/cell_names.h"
#include "ui/line/groups.h"
#include "ui/line/tell.h"
#include "ui/wording.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    WIDEST_BARE_BOARD = 4,
    TALLEST_RULED_BOARD = 10,
    LARGEST_SMALL_BOARD = 25,
    PROGRESS_WIDTH = 70
};

static atomic_bool interrupted;

void print_error(message text) {
    fflush(stdout);
    fprintf(stderr, "tictactoe: %s\n", text.text);
}

void print_bare_board(const ttt_game *game) {
    char text[4 * TTT_MAX_CELLS];
    ttt_board_to_string(ttt_game_board(game), text, sizeof text);
    tell_line(text);
}

void print_board(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    if (has_groups(game) || rules.columns <= WIDEST_BARE_BOARD) {
        (has_groups(game) ? print_groups : print_bare_board)(game);
        return;
    }
    const bool ruled = rules.rows <= TALLEST_RULED_BOARD;
    tell("  ");
    for (int column = 0; column < rules.columns; column++)
        tell(" %c", 'a' + column);
    for (int row = 0; row < rules.rows; row++) {
        for (int column = 0; column < rules.columns && ruled && row > 0; column++)
            tell("%s", column == 0 ? "\n   -" : "+-");
        tell("\n%2d", as_counted(game, (ttt_cell){row, 0}).row + 1);
        for (int column = 0; column < rules.columns; column++) {
            const ttt_mark mark = ttt_game_at(game, (ttt_cell){row, column});
            tell("%c%c", ruled && column > 0 ? '|' : ' ',
                 mark == TTT_EMPTY && !ruled ? '.' : (char)mark);
        }
    }
    tell_line("");
}

void print_board_in_words(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    const bool by_columns = ttt_game_marks_fall(game);
    if (has_groups(game)) {
        print_groups_in_words(game);
        return;
    }
    tell("%d row%s by %d column%s%s\n", rules.rows, plural(rules.rows), rules.columns,
         plural(rules.columns), has_marks(game) ? "." : ", all empty.");
    for (int number = 0; number < (by_columns ? rules.columns : rules.rows); number++) {
        const ttt_cell first =
            by_columns ? (ttt_cell){0, number} : as_counted(game, (ttt_cell){number, 0});
        const message words = marks_in_words(game, first, by_columns);
        if (!strstr(words.text, "empty"))
            tell_line(words.text);
    }
    ttt_cell cells[TTT_MAX_CELLS];
    const int empty = ttt_game_empty_cells(game, cells);
    if (rules.rows * rules.columns > LARGEST_SMALL_BOARD || !has_marks(game) || empty == 0)
        return;
    tell("Empty:");
    for (int i = 0; i < empty; i++)
        tell(" %s%s", name_of(game, cells[i]).text, i + 1 < empty ? "," : ".\n");
}

const char *text_mark(const char *text) {
    return strchr("=+-@\"", text[strspn(text, " ")]) ? "'" : "";
}

void print_progress(message text) {
    static int shown;
    if (!isatty(STDERR_FILENO) || (shown == 0 && !said(&text)))
        return;
    fprintf(stderr, "\r%-*.*s%s", shown, PROGRESS_WIDTH, text.text, said(&text) ? "" : "\r");
    shown = said(&text) ? PROGRESS_WIDTH : 0;
}

bool flush_output(void) {
    static bool failed;
    if (!failed && (fflush(stdout) != 0 || ferror(stdout))) {
        failed = true;
        if (errno != EPIPE) /* a reader that has seen enough is no news */
            print_error(say("cannot write the output: %s", strerror(errno)));
    }
    return !failed;
}

static void note_interrupt(int number) {
    interrupted = number != 0;
}

void catch_interrupt(void) {
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

bool was_interrupted(void *unused) {
    (void)unused;
    return interrupted;
}
