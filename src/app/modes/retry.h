/* A move of a review, tried again. It is ordinary play, but the new move is graded. */
#ifndef TTT_APP_MODES_RETRY_H
#define TTT_APP_MODES_RETRY_H

#include "app/jobs/coach.h"

typedef struct {
    ttt_cell cell; /* of the second */
    ttt_graded_move first, second;
} two_tries;

/** Goes back to before move `index`. `first` is its grade, or NULL. */
bool retry_open(session *app, int index, const ttt_graded_move *first, message *why);

/** Whether it is in charge. */
bool is_retrying(const session *app);

/** What NEWS_RETRY is about. */
const two_tries *retry_result(const session *app);

#endif
