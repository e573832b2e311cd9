/* What the controller keeps and the view draws, beside the referee's game. */
#ifndef TTT_UI_TUI_STATE_H
#define TTT_UI_TUI_STATE_H

#include "app/storage/game_folder.h"
#include "ui/controls.h"
#include "ui/tui/layout.h"

typedef struct ui ui;

enum { MOST_TARGETS = 256, MOST_DIALOG_KEYS = 4, CELEBRATION_FRAMES = 10 };

/** A key in the footer. */
typedef struct {
    int key;
    const char *label;
} key_hint;

/** A line that is being typed. */
typedef struct {
    char text[4096];
} text_field;

typedef enum {
    DIALOG_BOX,   /* over the board */
    DIALOG_PAGE,  /* in its place */
    DIALOG_PROMPT /* one line under it */
} dialog_shape;

/** Something that takes the keys while it is open. */
typedef struct {
    dialog_shape shape;
    const char *title;
    bool selects; /* one line is chosen; otherwise they wrap, and scroll */
    message (*line)(const ui *self, int index);
    void (*press)(ui *self, int key);
    key_hint keys[MOST_DIALOG_KEYS];
} dialog;

/** What the options hold until they are accepted. */
typedef struct {
    game_setup setup;
    settings prefs;
    int friend; /* which of the choices about another machine */
    int typed;  /* the number being typed into the field; 0 if none */
} options_form;

typedef enum { TARGET_KEY, TARGET_PLY, TARGET_CELL, TARGET_LINE } target_kind;

/** A place that answers to a click. */
typedef struct {
    area place;
    target_kind kind;
    int value; /* a key, a ply, a line of the analysis, or a line of the dialog */
} click_target;

/** What the controller must know of the picture that was last drawn. */
typedef struct {
    click_target targets[MOST_TARGETS];
    int target_count;
    int first_line; /* of the dialog, in view */
    area caret;     /* where the cursor stands in it */
    bool has_more;  /* below the last in view */
} picture;

struct ui {
    controls *play;
    layout plan;
    picture drawn;
    ttt_rules rules; /* of the board that the cursor is on */
    ttt_cell cursor;
    message notice;    /* the answer to the latest key */
    bool notice_stays; /* until the next key, and not only the next move */
    message hint;      /* shown until the first move */
    bool quitting;
    int wins_seen;
    int64_t won_at;  /* or 0 once a key has cut the celebration short */
    int celebration; /* the frame on show, from 1; or 0 */

    const dialog *open; /* or NULL */
    int line_count, focus;
    bool is_typing; /* the line in focus ends in `typed` */
    text_field typed, last_command;
    options_form form;
    player_id engines[SEATS]; /* as named at the start, so that options can offer them again */
    game_list kept;
    message save_path, saved_path;
    message complaint; /* the text of a question or an error */
    message failure;   /* why the computer cannot move, until that has been shown */

    bool follows_review; /* the board goes to the deciding move once that is found */
    bool shows_better;
};

/** How things stand. */
static inline const snapshot *look_at(const ui *self) {
    return referee_look(self->play->judge);
}

#endif
