/* Typed text: the prompt, and the name to save under. */
#include "ui/tui/controller/controller.h"

#include <string.h>

enum { CONTROL_U = 21 };

void type_text(ui *self, const char *text) {
    const size_t length = strlen(self->typed.text);
    if (length + strlen(text) < sizeof self->typed.text)
        memcpy(self->typed.text + length, text, strlen(text) + 1);
    else
        self->notice = say("There is no room for more.");
}

bool type_key(ui *self, int key) {
    char *text = self->typed.text;
    size_t length = strlen(text);
    if (key == PRESS_BACKSPACE) { /* takes all the bytes of a UTF-8 character */
        while (length > 0 && ((unsigned char)text[--length] & 0xc0U) == 0x80U)
            continue;
        text[length] = '\0';
    } else if (key == CONTROL_U) {
        text[0] = '\0';
    } else if (key >= ' ' && key < PRESS_UP) {
        type_text(self, (const char[]){(char)key, '\0'});
    } else {
        return false;
    }
    return true;
}

const char *typed_text(ui *self) {
    char *text = self->typed.text;
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
    return text + strspn(text, " ");
}

static void press_in_prompt(ui *self, int key) {
    if (key == PRESS_UP) /* a line that was refused can be mended */
        self->typed = self->last_command;
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        dialog_close(self);
    if (key == PRESS_ENTER && typed_text(self)[0]) {
        self->last_command = self->typed;
        act(self, command_parse(self->last_command.text + strspn(self->last_command.text, " ")));
    }
}

void prompt_open(ui *self) {
    static const dialog PROMPT = {.shape = DIALOG_PROMPT,
                                  .press = press_in_prompt,
                                  .keys = {{PRESS_ENTER, "run"}, {PRESS_ESCAPE, "close"}}};
    dialog_open(self, &PROMPT, 1);
    self->is_typing = true;
}

static message replace_line(const ui *self, int index) {
    return index == 0 ? say("%s.", self->complaint.text) : say("Replace it? (y/n)");
}

static void answer_replace(ui *self, int key);

static void save(ui *self, bool consent) {
    static const dialog REPLACE = {.title = "Replace the file?",
                                   .line = replace_line,
                                   .press = answer_replace,
                                   .keys = {{'y', "replace"}, {'n', "keep it"}}};
    const save_outcome outcome =
        referee_save_as(self->play->judge, self->save_path.text, consent, &self->complaint);
    dialog_close(self);
    if (outcome == SAVE_NEEDS_CONSENT)
        dialog_open(self, &REPLACE, 2);
    if (outcome == SAVE_FAILED)
        error_open(self, self->complaint);
    if (outcome == SAVE_DONE) {
        self->saved_path = self->save_path;
        self->notice = say("Saved to %s.", self->save_path.text);
    }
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
    return said(&self->saved_path) ? self->saved_path.text : "game.sgf";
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
    self->save_path = unquoted(typed);
    if (strlen(typed) >= sizeof self->save_path.text) {
        self->notice = say("That name is too long.");
    } else if (said(&self->save_path)) {
        save(self, false);
    } else {
        dialog_open(self, &NAME, 2);
        self->focus = 1;
        self->is_typing = true;
    }
}
