/* The lists that take the board's place: the help, the kept games, and the moves. */
#include "ui/tui/controller/controller.h"

#include "app/cell_names.h"
#include "ui/wording.h"

#include <stdlib.h>

static const char *const LEGEND[] = {"", "[ ] cursor        (X) last move",
                                     "*X* winning line  ?X? mistake",
                                     " !  forbidden      1  a line's move"};

enum { LEGEND_LINES = sizeof LEGEND / sizeof *LEGEND };

/* Action number `index` of those that have a key; or, past them, NULL and how far past. */
static const action_info *action_in_help(const ui *self, int *index) {
    const context where = context_of(look_at(self));
    for (const action_info *action = ACTION_TABLE; action < ACTION_TABLE + ACTIONS; action++)
        if (action->works_in & where && (*index)-- == 0)
            return action;
    return NULL;
}

static message help_line(const ui *self, int index) {
    const action_info *action = action_in_help(self, &index);
    if (action)
        return say(
            "%-10s %s",
            say("%s %s", key_in_words(action->key).text, action->word ? action->word : "").text,
            action->help);
    if (index-- == 0)
        return has_digit_cells(look_at(self)->game) ? say("%-10s %s", "1 to 9", "mark that cell")
                                                    : (message){0};
    if (index < LEGEND_LINES)
        return say("%s", LEGEND[index]);
    message words = say("After a colon, type a word above,");
    for (action = ACTION_TABLE; action < ACTION_TABLE + ACTIONS; action++)
        if (!action->key)
            say_more(&words, " %s,", action->word);
    return index == LEGEND_LINES ? (message){0} : say("%s or a cell.", words.text);
}

static void press_in_help(ui *self, int key) {
    if (key == PRESS_ESCAPE || key == '?' || key == PRESS_ENTER || key == ' ')
        dialog_close(self);
}

void help_open(ui *self) {
    static const dialog HELP = {DIALOG_PAGE,   "Help",
                                false,         help_line,
                                press_in_help, {{PRESS_ESCAPE, "close"}, {'q', "quit"}}};
    int left = ACTIONS;
    action_in_help(self, &left);
    dialog_open(self, &HELP, ACTIONS - left + LEGEND_LINES + 3);
}

static message game_line(const ui *self, int index) {
    enum { WIDE = 76 };
    return kept_game_in_words(&self->kept.games[index], self->plan.width < WIDE);
}

static void press_in_games(ui *self, int key) {
    const listed_game chosen = self->kept.games[self->focus];
    const bool opens = key == PRESS_ENTER || key == ' ';
    if (opens || key == PRESS_ESCAPE || key == 'g')
        dialog_close(self);
    if (opens && referee_open_kept(self->play->judge, game_slot(chosen.folder, chosen.name).text,
                                   &self->notice)) {
        centre_cursor(self);
        if (chosen.folder == FINISHED)
            review_open(self);
    }
}

void games_open(ui *self) {
    static const dialog GAMES = {
        DIALOG_PAGE,    "Your games",
        true,           game_line,
        press_in_games, {{PRESS_UP, "choose"}, {PRESS_ENTER, "open"}, {PRESS_ESCAPE, "close"}}};
    const game_list kept = list_kept_games();
    if (kept.count > 0)
        dialog_open(self, &GAMES, kept.count);
    else
        self->notice = say("No game is kept yet.");
    self->kept = kept;
}

static message move_line(const ui *self, int index) {
    const ttt_game *game = look_at(self)->game;
    return say("%3d. %c %s", index + 1, ttt_game_mover(game, index),
               name_of(game, ttt_game_move(game, index)).text);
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
        press_in_moves, {{PRESS_UP, "choose"}, {PRESS_ENTER, "go there"}, {PRESS_ESCAPE, "close"}}};
    if (look_at(self)->played > 0)
        dialog_open(self, &MOVES, look_at(self)->played);
    else
        self->notice = say("No move yet.");
}
