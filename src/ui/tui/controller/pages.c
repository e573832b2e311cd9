/* The lists that take the board's place: the help, the kept games, and the moves. */
#include "ui/tui/controller/dialogs.h"

#include "app/cell_names.h"
#include "app/storage/saving.h"
#include "ui/terms.h"
#include "ui/wording.h"

#include <stdlib.h>

static const char *const LEGEND[] = {
    "", "[ ] cursor        (X) last move", "*X* winning line  ?X? mistake",
    " !  forbidden      1  a line's move", "<X> named below the board"};

enum { LEGEND_LINES = sizeof LEGEND / sizeof *LEGEND, LINE_LEGEND = 2 };

static game_list kept;

/* Action number `index` of those that have a key here; or, past them, NULL and how far past. */
static const action *action_in_help(const ui *self, int *index) {
    const unsigned where = context_of(self->app);
    for (const action *row = ACTION_TABLE; row->run; row++)
        if (action_for_key(row->key, where) == row && (*index)-- == 0)
            return row;
    return NULL;
}

static message help_line(const ui *self, int index) {
    const ttt_game *game = look_at(self)->game;
    const action *row = action_in_help(self, &index);
    if (row)
        return say("%-10s %s",
                   say("%s %s", key_in_words(row->key).text, row->word ? row->word : "").text,
                   row->help);
    if (index-- == 0)
        return has_digit_cells(game)       ? say("%-10s %s", "1 to 9", "mark that cell")
               : ttt_game_marks_fall(game) ? say("%-10s %s", "1 to 9", "drop a mark in that column")
               : may_pass(game)            ? say("%-10s %s", ": pass", "pass; two in a row draw")
                                           : (message){0};
    if (index < LEGEND_LINES)
        return say("%s", index == LINE_LEGEND && ttt_game_line_loses(game)
                             ? "*X* losing line   ?X? mistake"
                             : LEGEND[index]);
    message words;
    if (index > LEGEND_LINES + 1 && term_line(game, index - LEGEND_LINES - 2, false, &words))
        return words;
    words = say("After a colon, type a word above,");
    for (row = ACTION_TABLE; row->run; row++)
        if (!row->key)
            say_more(&words, " %s,", row->word);
    return index == LEGEND_LINES ? (message){0} : say("%s or a cell.", words.text);
}

static void press_in_help(ui *self, int key) {
    if (key == PRESS_ESCAPE || key == '?' || key == PRESS_ENTER || key == ' ')
        dialog_close(self);
}

void help_open(ui *self, bool at_terms) {
    static const dialog HELP = {.shape = DIALOG_PAGE,
                                .title = "Help",
                                .line = help_line,
                                .press = press_in_help,
                                .keys = {{PRESS_ESCAPE, "close"}, {'q', "quit"}}};
    int left = INT_MAX;
    action_in_help(self, &left);
    const int keys = INT_MAX - left + LEGEND_LINES + 3;
    int terms = 0;
    while (term_line(look_at(self)->game, terms, false, &(message){0}))
        terms++;
    dialog_open(self, &HELP, keys + terms);
    self->focus = at_terms ? keys + 1 : 0;
}

static message game_line(const ui *self, int index) {
    enum { WIDE = 76 };
    return kept_game_in_words(&kept.games[index], self->plan.width < WIDE);
}

static void press_in_games(ui *self, int key) {
    const listed_game chosen = kept.games[self->focus];
    const bool opens = key == PRESS_ENTER || key == ' ';
    if (opens || key == PRESS_ESCAPE || key == 'g')
        dialog_close(self);
    if (opens && session_permits(self->app, DEED_OTHER_GAME, &self->notice) &&
        saving_open_kept(self->app, &chosen, &self->notice)) {
        centre_cursor(self);
        if (chosen.folder == FINISHED)
            start_review(self);
    }
}

static void forget_games(void) {
    free(kept.games);
}

void games_open(ui *self) {
    static const dialog GAMES = {
        DIALOG_PAGE,    "Your games",
        true,           game_line,
        press_in_games, {{PRESS_UP, "choose"}, {PRESS_ENTER, "open"}, {PRESS_ESCAPE, "close"}},
        forget_games,   NULL};
    kept = saving_kept_games(self->app);
    if (kept.count > 0)
        dialog_open(self, &GAMES, kept.count);
    else
        self->notice = say("No game is kept yet.");
}

static message move_line(const ui *self, int index) {
    return say("%3d. %s", index + 1, moves_in_words(look_at(self)->game, index, index + 1).text);
}

static void press_in_moves(ui *self, int key) {
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        dialog_close(self);
    if (key == PRESS_ENTER)
        show_ply(self, self->focus + 1);
}

void moves_open(ui *self) {
    static const dialog MOVES = {
        DIALOG_PAGE,    "Moves",
        true,           move_line,
        press_in_moves, {{PRESS_UP, "choose"}, {PRESS_ENTER, "go there"}, {PRESS_ESCAPE, "close"}},
        NULL,           NULL};
    if (look_at(self)->played > 0)
        dialog_open(self, &MOVES, look_at(self)->played);
    else
        self->notice = say("No move yet.");
}
