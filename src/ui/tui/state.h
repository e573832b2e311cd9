/* What the controller keeps and the view draws, beside the session. */
#ifndef TTT_UI_TUI_STATE_H
#define TTT_UI_TUI_STATE_H

#include "ui/actions.h"
#include "ui/tui/layout.h"

typedef struct ui ui;

enum { MOST_TARGETS = 256, MOST_DIALOG_KEYS = 5, CELEBRATION_FRAMES = 10, CARD_ROWS = 3 };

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

/** A game, as the list of games shows it. */
typedef struct {
    message title, sentence;
    ttt_game *example;
} game_card;

/** Something that takes the keys while it is open. */
typedef struct {
    dialog_shape shape;
    const char *title;
    bool selects; /* one line is chosen; otherwise they wrap, and scroll */
    message (*line)(const ui *self, int index);
    void (*press)(ui *self, int key);
    key_hint keys[MOST_DIALOG_KEYS];
    void (*release)(void);               /* or NULL */
    const game_card *(*card)(int index); /* the first lines as cards, and then NULL; or NULL */
} dialog;

typedef enum { TARGET_KEY, TARGET_PLY, TARGET_CELL, TARGET_LINE } target_kind;

/** A place that answers to a click. */
typedef struct {
    area place;
    target_kind kind;
    int value; /* a key, a ply, a cell in reading order of the largest board, or a line of the
                  dialog */
} click_target;

/** What the controller must know of the picture that was last drawn. */
typedef struct {
    click_target targets[MOST_TARGETS];
    int target_count;
    int first_line; /* of the dialog, in view */
    area caret;     /* where the cursor stands in it */
    bool has_more;  /* below the last in view */
} picture;

/** Enough to tell a position from the one before it. */
typedef struct {
    int number, ply;
    ttt_cell last, first_legal;
} position_seen;

struct ui {
    session *app;
    void (*in_own_way)(void *front, const command *asked);
    game_setup at_start; /* so that the options can offer its engines again */
    layout plan;
    picture drawn;
    ttt_rules rules; /* of the board that the cursor is on */
    ttt_cell cursor;
    ttt_cell cursor_before;
    int last_key;         /* if no action has it; one of vi's has moved the cursor from there */
    bool has_just_set_up; /* by that key, which a digit makes a column's letter */
    message notice;       /* the answer to the latest key */
    bool notice_stays;    /* until the next key, and not only the next move */
    bool points_at_board; /* the cells that it names are picked out */
    message hint;         /* shown until the first move */
    bool quitting;
    int wins_seen;
    int64_t won_at;     /* or 0 once a key has cut the celebration short */
    int celebration;    /* the frame on show, from 1; or 0 */
    position_seen seen; /* the last that the cursor was brought to */
    struct {
        int marks, row; /* so many of the last moves have not landed, and the first is here */
        int64_t began;
    } fall;

    const dialog *open; /* or NULL */
    int line_count, focus;
    bool is_typing; /* the line in focus ends in `typed` */
    text_field typed;

    bool shows_better; /* than the move that is reviewed */
};

/** How things stand. */
static inline const snapshot *look_at(const ui *self) {
    return session_look(self->app);
}

/** Whether a mark at the cursor would be the next move. */
static inline bool is_aiming(const ui *self) {
    return !look_at(self)->is_over && is_turn_of(look_at(self), PLAYER_HUMAN) &&
           !(context_of(self->app) & IN_REVIEW);
}

/** Whether any of some contexts holds. */
static inline bool is_in(const ui *self, unsigned contexts) {
    return context_of(self->app) & contexts;
}

#endif
