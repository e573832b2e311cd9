/* The screen's own ways: of doing what each front end does differently, and of telling the news. */
#ifndef TTT_UI_TUI_CONTROLLER_SCREEN_WAYS_H
#define TTT_UI_TUI_CONTROLLER_SCREEN_WAYS_H

#include "ui/tui/state.h"

/** Carries out a command whose value is an `own_action`, for a `ui`. */
void on_screen(void *front, const command *asked);

/** Takes the session's news. `failure` keeps why the computer cannot move, until that is shown. */
void take_news(ui *self, message *failure);

#endif
