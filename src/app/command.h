/* What a player has asked for, by a key, a click or a line; and the shape of what carries it out.
 */
#ifndef TTT_APP_COMMAND_H
#define TTT_APP_COMMAND_H

#include "app/session.h"

typedef struct command command;

/** What came of a command. The first two are false and true. */
typedef enum {
    REFUSED, /* nothing has changed */
    DONE,
    PLACED, /* from here on, another position is on show */
    UNDONE,
    SHOWN,
    OPENED /* a kept game */
} outcome_kind;

/** Checks a command whole, and then carries it out. A refusal always has a `reply`. */
typedef outcome_kind handler(session *app, const command *asked, message *reply);

struct command {
    handler *run;
    deed needs;
    int value;        /* tells apart the commands that share a handler */
    const char *text; /* what followed its word; "" if nothing did */
    int key;          /* that was pressed, or 0 */
    int count;        /* of `cells`: those that were typed, or the one under the cursor */
    ttt_cell cells[TTT_MAX_CELLS];
    void *front; /* the front end, and how it does the things that each does in its own way */
    void (*in_own_way)(void *front, const command *asked);
};

#endif
