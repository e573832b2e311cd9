/* Save as: the name, and the question whether to replace a file. */
#include "ui/tui/ui.h"

#include <curses.h>
#include <string.h>

enum { CONTROL_U = 21, BYTES = 256 };

static const char *suggested_path(const ui *self) {
    return said(&self->saved_path) ? self->saved_path.text : "game.sgf";
}

static void describe_question(const ui *self, dialog_text *out) {
    out->title = "Replace the file?";
    dialog_add(out, say("%s.", self->complaint.text));
    dialog_add(out, say("Replace it? (y/n)"));
}

static void answer_question(ui *self, int key);

static void save(ui *self, bool consent) {
    static const dialog QUESTION = {describe_question, answer_question, "y=replace|n=keep it",
                                    false};
    const message name =
        say("%s", said(&self->typed_path) ? self->typed_path.text : suggested_path(self));
    const save_outcome outcome = referee_save_as(self->judge, name.text, consent, &self->complaint);
    self->open = outcome == SAVE_NEEDS_CONSENT ? &QUESTION : NULL;
    if (outcome == SAVE_FAILED)
        error_open(self, self->complaint);
    if (outcome == SAVE_DONE) {
        self->saved_path = name;
        self->notice = say("Saved to %s.", name.text);
    }
}

static void answer_question(ui *self, int key) {
    if (key == 'y' || key == 'Y') {
        save(self, true);
    } else if (key == 'n' || key == 'N' || key == KEY_ESCAPE) {
        self->open = NULL;
        self->notice = say("Not saved.");
    }
}

static void describe(const ui *self, dialog_text *out) {
    out->title = "Save as";
    dialog_add(out, say("File name (%s if empty):", suggested_path(self)));
    dialog_add(out, self->typed_path);
    out->focus = 1;
    out->types = true;
}

static void press(ui *self, int key) {
    char *text = self->typed_path.text;
    size_t length = strlen(text);
    if (key == KEY_ENTER) {
        save(self, false);
    } else if (key == KEY_ESCAPE) {
        self->open = NULL;
    } else if (key == CONTROL_U) {
        length = 0;
    } else if (key == KEY_BACKSPACE) { /* takes all the bytes of a UTF-8 character */
        while (length > 0 && ((unsigned char)text[--length] & 0xc0U) == 0x80U)
            continue;
    } else if (key >= ' ' && key < BYTES && length < sizeof self->typed_path.text / 2) {
        text[length++] = (char)key;
    }
    text[length] = '\0';
}

void save_open(ui *self) {
    static const dialog SAVE = {describe, press, "Enter=save|Esc=cancel", true};
    self->typed_path = (message){0};
    self->open = &SAVE;
}
