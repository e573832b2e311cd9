/* What the terminal sends, as keys, clicks and pastes. */
#ifndef TTT_UI_TUI_CONTROLLER_INPUT_H
#define TTT_UI_TUI_CONTROLLER_INPUT_H

#include "app/os/system.h"

typedef enum { INPUT_NONE, INPUT_KEY, INPUT_CLICK, INPUT_WHEEL, INPUT_PASTE } input_kind;

typedef struct {
    input_kind kind;
    int key;          /* a byte or a PRESS_ code; the wheel gives PRESS_UP or PRESS_DOWN */
    int y, x;         /* of the mouse */
    const char *text; /* of a paste, with its line ends and tabs; NULL if it was too long to keep */
} input;

/** Takes an input that is waiting; false if there is none. Some, such as a resize, are INPUT_NONE.
 */
bool input_take(input *out);

/** Adds the moment at which a paste that has not been closed is taken to be whole. */
void input_watch(watch_list *list);

#endif
