/* What the keys and the dialogs both need: carrying out a command, the cursor, and typed text. */
#ifndef TTT_UI_TUI_CONTROLLER_ACT_H
#define TTT_UI_TUI_CONTROLLER_ACT_H

#include "ui/tui/state.h"

/** Carries out a command. Its reply becomes the notice, and the cursor follows the board. */
void act(ui *self, command asked);

/** Puts the cursor where a game starts it. */
void centre_cursor(ui *self);

/** Moves it as an arrow key does. */
void move_cursor(ui *self, int key);

/** Puts it on the last move, if there is one. */
void follow_last_move(ui *self);

/** Shows the position after `ply` moves, with the cursor on the last. */
void show_ply(ui *self, int ply);

/** Opens a review, which goes to the deciding move. */
void start_review(ui *self);

/** Opens a dialog of so many lines. */
void dialog_open(ui *self, const dialog *kind, int line_count);

/** Closes the dialog, if there is one. */
void dialog_close(ui *self);

/** Adds text to what is being typed, if there is room for all of it. */
void type_text(ui *self, const char *text);

/** Acts on a key that edits what is being typed; false if it is another. */
bool type_key(ui *self, int key);

/** What has been typed, without blanks at its ends. */
const char *typed_text(ui *self);

#endif
