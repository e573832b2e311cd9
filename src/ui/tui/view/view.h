/* The view: state in, characters out. It reads the ui and the session, and changes neither. */
#ifndef TTT_UI_TUI_VIEW_VIEW_H
#define TTT_UI_TUI_VIEW_VIEW_H

#include "ui/tui/state.h"

/** Sets up colours, once the terminal is open. */
void view_prepare(void);

/** The size of the screen. */
area view_size(void);

/** Works out the picture by `self->plan`, without showing it. */
void view_lay_out(const ui *self, picture *out);

/** Works it out and shows it. Curses sends only what has changed. */
void view_draw(const ui *self, picture *out);

/** Makes the next draw send everything. */
void view_start_afresh(void);

#endif
