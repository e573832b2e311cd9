/* The review: it grades the line on show, which is then only looked at. */
#ifndef TTT_APP_MODES_REVIEW_H
#define TTT_APP_MODES_REVIEW_H

#include "app/jobs/coach.h"

/** The grades of a line of play. Those from `from` to before `end` are ready. */
typedef struct {
    int from, end;
    ttt_graded_move moves[TTT_MAX_CELLS];
} review;

/** Takes the grades that the coach has of a game's first `end` moves. */
void review_gather(const ttt_coach *coach, int end, review *out);

/** A move's grade, if the review has come to it; else NULL, as it is with no review. */
const ttt_graded_move *graded_move(const review *grades, int index);

/** How much of its chance a move gave away. */
int points_lost(const review *grades, int index);

/** The move that decided the game, or -1 if none gave much away. */
int deciding_move(const review *grades);

/**
 * Opens a review, with `time_ms` or else a move's time for each move. If it `leads`, the board goes
 * to the deciding move once that is found.
 */
bool review_open(session *app, int time_ms, bool leads, message *why);

/** The grades, if a review is in charge; else NULL. */
const review *review_grades(const session *app);

/** The move that a review in charge is about: the deciding one, until the player steps. */
int review_topic(const session *app);

/** Whether the player has not stepped since the review was opened. */
bool review_is_fresh(const session *app);

/** Shows the next mistake. From a move that is being tried again, it goes back to the review. */
handler review_next_mistake;

/** Takes back the move that the review is about, so that another can be tried. */
handler review_retry;

#endif
