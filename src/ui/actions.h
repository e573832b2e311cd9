/* The one table of what a player can do. Keys, words, the footer, clicks and help all come from it.
 */
#ifndef TTT_UI_ACTIONS_H
#define TTT_UI_ACTIONS_H

#include "app/referee/snapshot.h"

/** Keys that are not characters, whatever the terminal sends for them. */
enum {
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN
};

typedef enum {
    ACTION_CURSOR,
    ACTION_PLACE,
    ACTION_PLAY_ON,
    ACTION_RETRY,
    ACTION_TAKE_X,
    ACTION_TAKE_O,
    ACTION_PLACE_TWO,
    ACTION_YES,
    ACTION_NO,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_BACK,
    ACTION_FORWARD,
    ACTION_START,
    ACTION_END,
    ACTION_BRANCH,
    ACTION_BRANCH_BACK,
    ACTION_NEW,
    ACTION_REVIEW,
    ACTION_MISTAKE,
    ACTION_BETTER,
    ACTION_OPTIONS,
    ACTION_EASIER,
    ACTION_HARDER,
    ACTION_LEVEL,
    ACTION_TIP,
    ACTION_ANALYSIS,
    ACTION_ANALYSE,
    ACTION_PUZZLE,
    ACTION_GAMES,
    ACTION_OPEN,
    ACTION_SAVE,
    ACTION_RESIGN,
    ACTION_NUMBERS,
    ACTION_PROMPT,
    ACTION_BOARD,
    ACTION_ROW,
    ACTION_COLUMN,
    ACTION_MOVES,
    ACTION_SCORE,
    ACTION_SET,
    ACTION_HOST,
    ACTION_JOIN,
    ACTION_LEAVE,
    ACTION_CLOSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTIONS
} action_id;

/** What the player is in the middle of: the referee's mode, and within play what it waits for. */
typedef enum {
    IN_PLAY = 1 << 0,
    IN_WATCHING = 1 << 1,
    IN_GAME_OVER = 1 << 2,
    IN_BROWSING = 1 << 3,
    IN_REVIEW = 1 << 4,
    IN_PUZZLE = 1 << 5,
    IN_CHOICE = 1 << 6,
    IN_QUESTION = 1 << 7
} context;

typedef struct {
    int key;             /* on screen; or 0 */
    const char *word;    /* in line mode and at the prompt; or NULL */
    const char *operand; /* what may follow the word; or NULL */
    const char *help;
    const char *label; /* in the footer */
    unsigned works_in; /* the contexts in which its key does this */
    unsigned shown_in; /* those in which the footer has it */
} action_info;

/** Every action, in the order of the footer and the help. */
extern const action_info ACTION_TABLE[ACTIONS];

/** A typed line, understood. */
typedef struct {
    action_id action; /* ACTION_PLACE, with the whole line, if it begins with no word of ours */
    const char *operand;
} command;

/** The context of a snapshot. */
context context_of(const snapshot *now);

/** What a key does in a context; ACTIONS if nothing. */
action_id action_for_key(int key, context where);

/** Whether the footer should offer an action that its context has. */
bool is_on_offer(action_id action, const snapshot *now);

/** Understands a line that has no blanks at either end. */
command command_parse(const char *line);

/** A key's name, such as "Enter". */
message key_in_words(int key);

#endif
