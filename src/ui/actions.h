/* The one table of what a player can do. Keys, words, the footer, clicks and help all come from it.
 */
#ifndef TTT_UI_ACTIONS_H
#define TTT_UI_ACTIONS_H

#include "app/command.h"

/** Keys that are not characters, whatever the terminal sends for them. */
enum {
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256, /* in the table, any arrow */
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN
};

/** What each front end does in its own way. It is the value of the command. */
typedef enum {
    OWN_HELP,
    OWN_OPTIONS,
    OWN_GAMES,
    OWN_STATS,
    OWN_LESSONS,
    OWN_MOVES,
    OWN_BOARD,
    OWN_REPEAT,
    OWN_SAVE,
    OWN_COMMENT,
    OWN_REVIEW,
    OWN_BETTER,
    OWN_ANALYSIS,
    OWN_ANALYSE,
    OWN_QUIT,
    OWN_CURSOR, /* these have only keys */
    OWN_NEXT_GROUP,
    OWN_PROMPT,
    OWN_CHOOSER,
    OWN_RESIGN
} own_action;

typedef struct {
    int key;             /* on screen; or 0 */
    const char *word;    /* in line mode and at the prompt; or NULL */
    const char *operand; /* what may follow the word; or NULL */
    handler *run;
    int value;
    deed needs;
    const char *help;
    const char *label; /* in the footer */
    unsigned works_in; /* the contexts in which its key does this, unless an earlier row has it */
    unsigned shown_in; /* those in which the footer has it */
} action;

/** Every action, in the order of the footer and the help. The last has no handler. */
extern const action ACTION_TABLE[];

/** What a key does in those contexts; NULL if nothing. */
const action *action_for_key(int key, unsigned where);

/** The action that has this word; NULL if none. */
const action *action_named(const char *word);

/** An action as a command, with no operand. */
command command_for(const action *row);

/** Understands a line that has no blanks at either end. One with no word of ours is moves. */
bool command_parse(const ttt_game *game, const char *line, command *out, message *why);

/** Carries out a command, if the mode and the services allow it. */
handler perform;

/** A key's name, such as "Enter". */
message key_in_words(int key);

#endif
