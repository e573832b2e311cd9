/* The review: it grades the line on show, which is then only looked at. */
#ifndef TTT_APP_MODES_REVIEW_H
#define TTT_APP_MODES_REVIEW_H

#include "app/jobs/coach.h"

/** The grades of a line of play. Those from `from` to before `end` are ready. */
typedef struct {
    int from, end;
    bool is_own[SIDES]; /* by the parity of a move's index: a person made it */
    ttt_graded_move moves[TTT_MAX_CELLS];
} review;

/** Takes the grades that the coach has of a game's first `end` moves. */
void review_gather(const ttt_coach *coach, int end, review *out);

/** A move's grade, if the review has come to it; else NULL, as it is with no review. */
const ttt_graded_move *graded_move(const review *grades, int index);

/** Says whose moves a review is about: those of the people among the `players`, or else all. */
void review_set_people(review *grades, const ttt_game *game, const player_id players[SIDES]);

/** The same, going by what a record says of its players. */
void review_set_people_of_record(review *grades, const ttt_tree *tree);

/** Whether one move is worse than another. Of equals the later is, as it was not made good. */
bool is_worse(const review *grades, int index, int other);

/** The people's worst move; if they made no mistake, anybody's; else -1. */
int worst_move(const review *grades);

/**
 * Opens a review, with `time_ms` or else a move's time for each move. If it `leads`, the board goes
 * to the worst move once that is found.
 */
bool review_open(session *app, int time_ms, bool leads, message *why);

/** The grades, if a review is in charge; else NULL. */
const review *review_grades(const session *app);

/** The move that a review in charge is about: the worst one, until the player steps. */
int review_topic(const session *app);

/** Whether the player has not stepped since the review was opened. */
bool review_is_fresh(const session *app);

/** Shows the next mistake, a person's if there is one. It ends a second try. */
handler review_next_mistake;

/** Takes back the move that the review is about, so that another can be tried. */
handler review_retry;

#endif
