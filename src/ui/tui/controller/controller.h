/* What the loop hands on: input to keys.c, and the rest to screen_ways.c. */
#ifndef TTT_UI_TUI_CONTROLLER_CONTROLLER_H
#define TTT_UI_TUI_CONTROLLER_CONTROLLER_H

#include "ui/tui/controller/act.h"
#include "ui/tui/controller/input.h"

/** Acts on a key, a click or a paste. */
void take_input(ui *self, input event);

/** Carries out a command whose value is an `own_action`, for a `ui`. */
void on_screen(void *front, const command *asked);

/** Takes the session's news. `failure` keeps why the computer cannot move, until that is shown. */
void take_news(ui *self, message *failure);

#endif
