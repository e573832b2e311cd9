/* Errors that must be read before play goes on. */
#include "ui/tui/ui.h"

static void describe_error(const ui *self, dialog_text *out) {
    out->title = "Error";
    dialog_add(out, self->complaint);
}

static void dismiss(ui *self, int key) {
    if (key == KEY_ESCAPE || is_accept_key(key))
        self->open = NULL;
}

void error_open(ui *self, message text) {
    static const dialog ERROR = {describe_error, dismiss, "Esc=close|q=quit", false};
    self->complaint = text;
    self->open = &ERROR;
}

static void describe_failure(const ui *self, dialog_text *out) {
    out->title = "No move";
    dialog_add(out, self->complaint);
    dialog_add(out, (message){0});
    dialog_add(out, say("Your game is kept."));
    dialog_add(out, say("Let hard play %c instead? (y/n)", ttt_game_turn(self->judge->now.game)));
}

static void answer_failure(ui *self, int key) {
    referee *judge = self->judge;
    if (key == 'y' || key == 'Y' || is_accept_key(key)) {
        const char *names[SEATS] = {judge->now.names[SEAT_X], judge->now.names[SEAT_O]};
        names[seat_of(ttt_game_turn(judge->now.game))] = HARD;
        referee_seat(judge, names, &self->notice);
        judge->paused = false;
    } else if (key == 'r') {
        judge->paused = false;
    } else if (key != 'n' && key != 'N' && key != KEY_ESCAPE) {
        return;
    }
    self->open = NULL;
}

void failure_open(ui *self, message text) {
    static const dialog FAILURE = {describe_failure, answer_failure,
                                   "y=hard plays|r=retry|n=wait|q=quit", false};
    self->complaint = text;
    self->open = &FAILURE;
}
