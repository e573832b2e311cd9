/* Line mode's conversation: reading lines, and printing the board and the news while it waits. */
#ifndef TTT_UI_LINE_DIALOGUE_H
#define TTT_UI_LINE_DIALOGUE_H

#include "app/os/line_reader.h"
#include "ui/actions.h"

typedef struct {
    session *app;
    line_reader input;
    text_line held;   /* a move that was read too soon; or empty */
    bool with_person; /* someone is there to answer questions */
    bool spoken;
    int variant; /* whose rule was told last */
    bool quitting;
    bool has_told_result; /* of the game that is over */
    message failure;      /* why play cannot go on */
} dialogue;

/** Whether the words are for a person, rather than the lines that scripts have always had. */
static inline bool is_for_people(const dialogue *talk) {
    return talk->with_person || talk->spoken;
}

/** What to type for a move, in a sentence. */
message how_to_move(const ttt_game *game);

/** Prints the rule of the game on show. A script is told only that of a variant. */
void tell_rule(dialogue *talk);

/** Prints the board, drawn or in words. */
void show_board(const dialogue *talk);

/** Prints the record's comment, labels and marks for the position on show. */
void show_notes(const dialogue *talk);

/** Prints the position on show, unless it is to be spoken, and anything that must be known of it.
 */
void show_position(dialogue *talk);

/** Prints the news. Returns whether there was any. */
bool print_news(dialogue *talk);

/** Sleeps until the session has done something or, if it `listens`, input has come. Returns whether
 * it printed news. */
bool wait_once(dialogue *talk, bool listens);

/** Waits until the job that is due has been done. */
void wait_for_job(dialogue *talk);

/** Prints a prompt, which may be empty, and reads a line. False at the end of input, or if news
 * came first. */
bool ask(dialogue *talk, message prompt, text_line *answer);

/** Prints the lessons, a line each, and which are done. */
void print_lessons(session *app);

/** Prints them, and asks until one has begun or the input ends. */
void choose_lesson(dialogue *talk);

/** Carries out a line, and prints what came of it. */
void obey(dialogue *talk, const char *line);

#endif
