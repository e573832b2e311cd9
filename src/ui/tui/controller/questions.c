/* Errors that must be read, and questions that must be answered, before play goes on. */
#include "ui/tui/controller/controller.h"

static bool is_yes(int key) {
    return key == 'y' || key == PRESS_ENTER || key == ' ';
}

static bool is_no(int key) {
    return key == 'n' || key == PRESS_ESCAPE;
}

static message complaint_line(const ui *self, int index) {
    const message lines[] = {self->complaint,
                             {""},
                             say("Your game is kept."),
                             say("Let hard play %c instead? (y/n)", side_at(look_at(self)->actor))};
    return lines[index];
}

static void dismiss(ui *self, int key) {
    if (is_yes(key) || is_no(key))
        dialog_close(self);
}

void error_open(ui *self, message text) {
    static const dialog ERROR = {.title = "Error",
                                 .line = complaint_line,
                                 .press = dismiss,
                                 .keys = {{PRESS_ESCAPE, "close"}, {'q', "quit"}}};
    self->complaint = text;
    dialog_open(self, &ERROR, 1);
}

static void answer_failure(ui *self, int key) {
    game_setup setup = look_at(self)->setup;
    setup.players[look_at(self)->actor] = player_at_level(TTT_LEVELS);
    if (is_yes(key))
        referee_seat(self->play->judge, setup.players, &self->notice);
    if (is_yes(key) || key == 'r')
        referee_let_play(self->play->judge, true);
    dismiss(self, key == 'r' ? 'y' : key);
}

void failure_open(ui *self, message text) {
    static const dialog FAILURE = {
        .title = "No move",
        .line = complaint_line,
        .press = answer_failure,
        .keys = {{'y', "hard plays"}, {'r', "retry"}, {'n', "wait"}, {'q', "quit"}}};
    self->complaint = text;
    dialog_open(self, &FAILURE, 4);
}

static void answer_resign(ui *self, int key) {
    dismiss(self, key);
    if (key == 'y')
        act(self, (command){ACTION_RESIGN, ""});
}

void resign_open(ui *self) {
    static const dialog RESIGN = {.title = "Resign",
                                  .line = complaint_line,
                                  .press = answer_resign,
                                  .keys = {{'y', "resign"}, {'n', "play on"}}};
    self->complaint = say("Give this game up? (y/n)");
    dialog_open(self, &RESIGN, 1);
}
