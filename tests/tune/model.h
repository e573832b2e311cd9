/* The two models that fit trains, and the optimiser that they share. */
#ifndef TTT_TUNE_MODEL_H
#define TTT_TUNE_MODEL_H

#include "engine/search/search.h"

#include <stddef.h>

/** A position from self-play, with what the search made of it and how the game ended. */
typedef struct {
    const position *board;
    int best_move;
    int score;     /* for the side to move */
    double result; /* likewise: 1, 0.5 or 0 */
} lesson;

/** Adds one example's gradient to `gradient` and returns its loss. */
typedef double loss_function(size_t example, const float *parameters, float *gradient);

/** Minimises the mean loss with Adam, over shuffled batches, from `parameters` on. */
void minimise(loss_function *loss, size_t examples, float *parameters, size_t count, float rate,
              int epochs);

/** Makes room for one more element in a growing array, or exits. */
void *grown(void *array, size_t used, size_t *capacity, size_t size);

/** Keeps what the evaluation can learn from a position. */
void value_learn(const lesson *from);

/** Fits the evaluation to predict scores and results, by logistic regression. */
void value_fit(weights *out);

/** Keeps what the move order can learn from a position. */
void order_learn(const lesson *from);

/** Fits the move order to predict the search's choice, by softmax regression. */
void order_fit(weights *out);

#endif
