/* The dialogs that ask for something: a command, a name to save under, or a yes or no. */
#include "ui/tui/controller/dialogs.h"

#include "app/os/words.h"
#include "app/storage/saving.h"
#include "ui/board_actions.h"
#include "ui/study_actions.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TYPED_PASTE = 4000 };

static text_field last_command;
static bool has_cursor_letter; /* a letter, which is no part of a row and column that follow */
static message save_path, complaint;
/* A record needs its line ends, and may be longer than the prompt, which shows its beginning. */
static struct {
    char *whole;
    text_field shown;
} pasted;

static void press_in_prompt(ui *self, int key) {
    const ttt_game *game = look_at(self)->game;
    command asked;
    if (key == PRESS_UP) /* a line that was refused can be mended */
        self->typed = last_command;
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        dialog_close(self);
    if (key != PRESS_ENTER || !typed_text(self)[0])
        return;
    last_command = self->typed;
    const char *line = last_command.text + strspn(last_command.text, " ");
    line += has_cursor_letter && ttt_cell_parse(line + 1, &(ttt_cell){0}) == TTT_OK;
    if (pasted.whole && strcmp(last_command.text, pasted.shown.text) == 0)
        act(self, (command){.run = open_record, .needs = DEED_OTHER_GAME, .text = pasted.whole});
    else if (command_parse(game, line, &asked, &self->notice))
        act(self, asked);
}

static const dialog PROMPT = {.shape = DIALOG_PROMPT,
                              .press = press_in_prompt,
                              .keys = {{PRESS_ENTER, "run"}, {PRESS_ESCAPE, "close"}}};

void prompt_open(ui *self, const char *text) {
    dialog_open(self, &PROMPT, 1);
    self->is_typing = true;
    has_cursor_letter = strlen(text) == 2;
    type_text(self, text);
}

void take_paste(ui *self, const char *text) {
    const bool is_record =
        text && holds_record(text) &&
        (!self->open || (self->open == &PROMPT &&
                         (!self->typed.text[0] || strcmp(self->typed.text, "open ") == 0)));
    if (!text || (strlen(text) > LONGEST_TYPED_PASTE && !is_record)) {
        self->notice = say("That paste is too long, and nothing of it is used.");
        return;
    }
    char line[LONGEST_TYPED_PASTE + 1];
    snprintf(line, sizeof line, "%s", text);
    for (char *blank = line; (blank = strpbrk(blank, "\t\r\n"));)
        *blank = ' ';
    if (!self->open)
        prompt_open(self, "");
    if (self->is_typing)
        type_text(self, line);
    else
        self->notice = say("There is no place for text here.");
    if (!is_record)
        return;
    typed_text(self);
    free(pasted.whole);
    pasted.whole = strdup(text);
    pasted.shown = self->typed;
    self->notice = say("Enter opens this record.");
}

static message complaint_line(const ui *self, int index) {
    const message lines[] = {complaint,
                             {""},
                             say("Your game is kept."),
                             say("Let hard play %c instead? (y/n)", mark_of(look_at(self)->actor))};
    return lines[index];
}

static void dismiss(ui *self, int key) {
    if (key == 'y' || key == 'n' || key == PRESS_ENTER || key == ' ' || key == PRESS_ESCAPE)
        dialog_close(self);
}

/* It opens unasked, so Enter and Space may have been meant for the board, and are no answer. */
static void answer_failure(ui *self, int key) {
    game_setup setup = look_at(self)->open.setup;
    setup.players[look_at(self)->actor] = player_at_level(TTT_LEVELS);
    if (key == 'y')
        referee_set_players(self->app->judge, setup.players, &self->notice);
    if (key == 'y' || key == 'r')
        referee_set_play(self->app->judge, PLAY_GOES_ON);
    if (key == 'y' || key == 'r' || key == 'n' || key == PRESS_ESCAPE)
        dialog_close(self);
}

void failure_open(ui *self, message text) {
    static const dialog FAILURE = {
        .title = "No move",
        .line = complaint_line,
        .press = answer_failure,
        .keys = {{'y', "hard plays"}, {'r', "retry"}, {'n', "wait"}, {'q', "quit"}}};
    complaint = text;
    dialog_open(self, &FAILURE, 4);
}

static void answer_resign(ui *self, int key) {
    dismiss(self, key);
    if (key == 'y')
        act(self, (command){.run = resign, .needs = DEED_RESIGN});
}

void resign_open(ui *self) {
    static const dialog RESIGN = {.title = "Resign",
                                  .line = complaint_line,
                                  .press = answer_resign,
                                  .keys = {{'y', "resign"}, {'n', "play on"}}};
    complaint = say("Give this game up? (y/n)");
    dialog_open(self, &RESIGN, 1);
}

static message replace_line(const ui *self, int index) {
    (void)self;
    return index == 0 ? say("%s.", complaint.text) : say("Replace it? (y/n)");
}

static void answer_replace(ui *self, int key);

static void save(ui *self, bool consent) {
    static const dialog REPLACE = {.title = "Replace the file?",
                                   .line = replace_line,
                                   .press = answer_replace,
                                   .keys = {{'y', "replace"}, {'n', "keep it"}}};
    static const dialog ERROR = {.title = "Error",
                                 .line = complaint_line,
                                 .press = dismiss,
                                 .keys = {{PRESS_ESCAPE, "close"}, {'q', "quit"}}};
    const save_outcome outcome = saving_save_as(self->app, save_path.text, consent, &complaint);
    dialog_close(self);
    if (outcome == SAVE_DONE)
        self->notice = say("Saved to %s.", save_path.text);
    else
        dialog_open(self, outcome == SAVE_FAILED ? &ERROR : &REPLACE,
                    outcome == SAVE_FAILED ? 1 : 2);
}

static void answer_replace(ui *self, int key) {
    if (key == 'y') {
        save(self, true);
    } else if (key == 'n' || key == PRESS_ESCAPE) {
        dialog_close(self);
        self->notice = say("Not saved.");
    }
}

static const char *suggested_path(const ui *self) {
    return saving_file(self->app)[0] ? saving_file(self->app) : "game.sgf";
}

static message name_line(const ui *self, int index) {
    return index == 0 ? say("File name (%s if empty):", suggested_path(self)) : (message){0};
}

static void press_in_name(ui *self, int key) {
    if (key == PRESS_ENTER)
        save_as(self, typed_text(self)[0] ? typed_text(self) : suggested_path(self));
    else if (key == PRESS_ESCAPE)
        dialog_close(self);
}

void save_as(ui *self, const char *typed) {
    static const dialog NAME = {.title = "Save as",
                                .line = name_line,
                                .press = press_in_name,
                                .keys = {{PRESS_ENTER, "save"}, {PRESS_ESCAPE, "cancel"}}};
    save_path = unquoted(typed);
    if (strlen(typed) >= sizeof save_path.text) {
        self->notice = say("That name is too long.");
    } else if (said(&save_path)) {
        save(self, false);
    } else {
        dialog_open(self, &NAME, 2);
        self->focus = 1;
        self->is_typing = true;
    }
}
