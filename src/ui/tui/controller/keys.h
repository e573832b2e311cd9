/* From a key or a click to the command that it stands for. */
#ifndef TTT_UI_TUI_CONTROLLER_KEYS_H
#define TTT_UI_TUI_CONTROLLER_KEYS_H

#include "ui/tui/controller/input.h"
#include "ui/tui/state.h"

/** Acts on a key, a click or a paste. */
void take_input(ui *self, input event);

#endif
