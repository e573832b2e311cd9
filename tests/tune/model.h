/* What the network and the weighted sum learn from, and the two models that make up the sum. */
#ifndef TTT_TUNE_MODEL_H
#define TTT_TUNE_MODEL_H

#include "games.h"

/** A position from self-play, with what a model should make of it. */
typedef struct {
    const position *board;
    float chance;    /* of the side to move, from 0 to 1 */
    int best_move;   /* NO_CELL if the order is not taught */
    cellset choices; /* among which it is the best */
} lesson;

/** The lesson of a position that was searched for `move`. */
lesson lesson_of(const position *board, const played_move *move, float chance);

/** Whether `nodes` find a win by fours. The search never asks for the value of such a position. */
bool wins_by_fours(position *board, uint64_t nodes);

/** The kind of step to `cell` from a side's last move. */
int step_to(const position *board, role who, int cell);

/** Adds one example's gradient to `gradient` and returns its loss. */
typedef double loss_function(size_t example, const float *parameters, float *gradient);

/** Minimises the mean loss with Adam, over shuffled batches, from `parameters` on. */
void minimise(loss_function *loss, size_t examples, float *parameters, size_t count, float rate,
              int epochs);

/** Keeps what the evaluation can learn from a position. */
void value_learn(const lesson *from);

/** Fits the evaluation to predict scores and results, by logistic regression. */
void value_fit(weights *out);

/** Keeps what the move order can learn from a position. */
void order_learn(const lesson *from);

/** Fits the move order to predict the search's choice, by softmax regression. */
void order_fit(weights *out);

#endif
