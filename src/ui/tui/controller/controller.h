/* The controller: keys in, actions out. It changes the ui, and asks the referee for the rest. */
#ifndef TTT_UI_TUI_CONTROLLER_CONTROLLER_H
#define TTT_UI_TUI_CONTROLLER_CONTROLLER_H

#include "ui/tui/controller/input.h"
#include "ui/tui/state.h"

/* keys.c */

/** Acts on a key, a click or a paste. */
void take_input(ui *self, input event);

/** Carries out a command, from a key or from the prompt. */
void act(ui *self, command asked);

/** Puts the cursor where a game starts it. */
void centre_cursor(ui *self);

/** Shows the position after `ply` moves, with the cursor on the last. */
void show_ply(ui *self, int ply);

/** Opens a dialog of so many lines. */
void dialog_open(ui *self, const dialog *kind, int line_count);

/** Closes the dialog, if there is one. */
void dialog_close(ui *self);

/* review.c */

/** Starts the review. */
void review_open(ui *self);

/** Goes to the deciding move, if the review has found it and the user has not moved on. */
void review_follow(ui *self);

/** Turns from the line that punishes the move on show to the better one, or back. */
void review_show_better(ui *self);

/* typing.c */

/** Adds text to what is being typed, if there is room for all of it. */
void type_text(ui *self, const char *text);

/** Acts on a key that edits what is being typed; false if it is another. */
bool type_key(ui *self, int key);

/** What has been typed, without blanks at its ends. */
const char *typed_text(ui *self);

/** Opens the prompt. */
void prompt_open(ui *self);

/** Saves under a name, or asks for one if that is empty. */
void save_as(ui *self, const char *typed);

/* pages.c */

/** Opens the list of keys. */
void help_open(ui *self);

/** Opens the list of kept games. */
void games_open(ui *self);

/** Opens the list of this game's moves. */
void moves_open(ui *self);

/* options.c */

/** Opens the options. */
void options_open(ui *self);

/* questions.c */

/** Shows an error that is too important for a passing notice. */
void error_open(ui *self, message text);

/** Says why the computer cannot move, and offers `hard` in its place. */
void failure_open(ui *self, message text);

/** Asks whether to resign. */
void resign_open(ui *self);

#endif
