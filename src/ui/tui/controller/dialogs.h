/* The ways to open a dialog. Its state, keys and lines are private to the file that opens it. */
#ifndef TTT_UI_TUI_CONTROLLER_DIALOGS_H
#define TTT_UI_TUI_CONTROLLER_DIALOGS_H

#include "ui/tui/controller/act.h"

/** Opens the prompt, with `text` typed into it. */
void prompt_open(ui *self, const char *text);

/** Types a paste into the open text field, or else the prompt. NULL is one that was too long. */
void take_paste(ui *self, const char *text);

/** Opens the comment on the move on show, to be read and added to. */
void comment_open(ui *self);

/** Saves under a name, or asks for one if that is empty. */
void save_as(ui *self, const char *typed);

/** Says why the computer cannot move, and offers `hard` in its place. */
void failure_open(ui *self, message text);

/** Asks whether to resign. */
void resign_open(ui *self);

/** Opens the list of keys and terms. */
void help_open(ui *self, bool at_terms);

/** Opens the list of the games that there are to play. */
void chooser_open(ui *self);

/** Opens the list of kept games. */
void games_open(ui *self);

/** Opens the list of this game's moves. */
void moves_open(ui *self);

/** Opens the page of progress. */
void stats_open(ui *self);

/** Opens the list of lessons. */
void lessons_open(ui *self);

/** Opens the options. */
void options_open(ui *self);

#endif
