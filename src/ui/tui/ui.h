/* What the controller keeps and the view draws, beside the referee's game. */
#ifndef TTT_UI_TUI_UI_H
#define TTT_UI_TUI_UI_H

#include "app/referee/referee.h"
#include "ui/tui/layout.h"
#include "ui/tui/terminal.h"

typedef struct ui ui;

enum { MOST_DIALOG_LINES = 20 };

/** What a dialog shows. Long lines are wrapped. */
typedef struct {
    const char *title;
    message lines[MOST_DIALOG_LINES];
    int count;
    int focus;       /* the line that must be in view */
    bool highlights; /* that line is drawn reversed */
    bool types;      /* the cursor stands at its end */
} dialog_text;

/** A box over the board, which takes the keys while it is open. */
typedef struct {
    void (*describe)(const ui *self, dialog_text *out);
    void (*press)(ui *self, int key);
    const char *keys; /* as draw_keys takes them */
    bool takes_text;  /* so q is a letter, not quit */
} dialog;

/** The options panel's values, which count only once they are accepted. */
typedef struct {
    ttt_rules rules;
    const char *names[SEATS];
    int field;
    int typed; /* the number being typed into the field; 0 if none */
} options_form;

struct ui {
    referee *judge;
    layout plan;
    ttt_cell cursor;
    message notice; /* the answer to the latest key */
    message hint;   /* shown until the first move */
    bool quitting;
    int64_t next_move_at; /* paces a game between two computers */

    const dialog *open; /* or NULL */
    int help_line;
    options_form form;
    const char *engines[SEATS]; /* as named at the start, so that options can offer them again */
    message typed_path, saved_path;
    message complaint; /* the text of a question or an error */
    message failure;   /* why the computer cannot move, until that has been shown */

    bool follows_review; /* the board goes to the deciding move once that is found */
    bool shows_better;
    bool paused_before_review;
};

/* The controller. */

/** Whether a key places a mark or accepts. */
bool is_accept_key(int key);

/** An arrow for a vi key; any other key as it is. */
int as_arrow(int key);

/** Acts on a key or click in play. */
void play_press(ui *self, keypress pressed);

/** Starts a game, with the cursor in the middle. */
void start_new_game(ui *self, ttt_rules rules, const char *const names[SEATS]);

/** Puts the cursor where a game starts it. */
void centre_cursor(ui *self);

/** Starts the review. */
void review_open(ui *self);

/** Acts on a key or click in review; false if play is to have it. */
bool review_press(ui *self, keypress pressed);

/** Goes to the deciding move, if the review has found it and the user has not moved on. */
void review_follow(ui *self);

/** Opens the list of keys. */
void help_open(ui *self);

/** Opens the options panel. */
void options_open(ui *self);

/** Asks for a file name. */
void save_open(ui *self);

/** Shows an error that is too important for a passing notice. */
void error_open(ui *self, message text);

/** Says why the computer cannot move, and offers `hard` in its place. */
void failure_open(ui *self, message text);

/** Adds a line to a dialog. */
static inline void dialog_add(dialog_text *text, message line) {
    text->lines[text->count++] = line;
}

#endif
