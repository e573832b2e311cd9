/* The numbers that self-play has fitted. tests/tune writes weights.c. */
#ifndef TTT_ENGINE_EVALUATE_WEIGHTS_H
#define TTT_ENGINE_EVALUATE_WEIGHTS_H

#include "engine/position/shape.h"

/** A side as seen by the one to move. */
typedef enum { MOVER, WAITER, ROLES } role;

enum {
    /* A pattern is described by its six pairs of shapes and by its threat. */
    SHAPE_PAIRS = SHAPES * (SHAPES + 1) / 2,
    FEATURES = SHAPE_PAIRS + THREATS,
    FEATURES_OF_A_PATTERN = 7,
    /* A lead of this much makes the odds of winning e to 1. */
    VALUE_SCALE = 200,
    /* An order this much higher makes a move e times as likely to be the best. */
    ORDER_SCALE = 8,
    /* Weights of patterns have this much more precision than the sums made of them. */
    WEIGHT_PRECISION = 16,
    /* Kinds of step from a recent move to a candidate: see step_kind. */
    STEP_KINDS = 10,
    STEP_REACH = 4
};

typedef struct {
    int16_t value[ROLES][FEATURES];   /* what an empty cell adds to the evaluation */
    int16_t presence[ROLES][THREATS]; /* added once if the side has such a threat to play */
    int16_t tempo;                    /* for being the one to move */
    int16_t order[ROLES][FEATURES];   /* how promising a move in the cell is */
    int16_t step[ROLES][STEP_KINDS];  /* and how it lies to each side's last move */
} weights;

/** The weights in use. */
extern const weights ttt_weights;

/** Lists the features of a pattern. One may occur more than once. */
static inline void pattern_features(pattern shapes, int features[FEATURES_OF_A_PATTERN]) {
    int count = 0;
    for (int first = 0; first < DIRECTIONS; first++)
        for (int second = first + 1; second < DIRECTIONS; second++) {
            const int a = (int)shape_in(shapes, first);
            const int b = (int)shape_in(shapes, second);
            features[count++] = a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a;
        }
    features[count] = SHAPE_PAIRS + (int)ttt_pattern_threat(shapes);
}

/** 0 for a long step; else 1 to 4 straight, 5 to 8 diagonal by length, 9 for a knight's move. */
static inline int step_kind(int rows, int columns) {
    rows = rows < 0 ? -rows : rows;
    columns = columns < 0 ? -columns : columns;
    if (rows > STEP_REACH || columns > STEP_REACH)
        return 0;
    if (rows == 0 || columns == 0)
        return rows + columns;
    if (rows == columns)
        return 4 + rows;
    return rows + columns == 3 ? 9 : 0;
}

#endif
