/* The network's links in floating point, with their gradient. links.h describes them. */
#ifndef TTT_TESTS_TUNE_FLOAT_LINKS_H
#define TTT_TESTS_TUNE_FLOAT_LINKS_H

#include "engine/evaluate/links.h"

/** By own shape, then the enemy's. */
typedef struct {
    float along[16][16][VIEW_SIGNALS], across[16][16][VIEW_SIGNALS];
} link_weights;

/** A cell that sends signals. They have the mover's view first. */
typedef struct {
    _Alignas(32) float sent[DIRECTIONS][SIGNALS];
    float heard[DIRECTIONS][SIGNALS]; /* the sum of each signal's partners within reach */
    float linked[SIGNALS];            /* each signal times that, over all directions */
    float slopes[SIGNALS];            /* of the loss, by `linked` */
    int cell;
} sender;

/** Two senders that hear each other. */
typedef struct {
    int16_t senders[2], direction;
} link_ends;

/** The links of one position. */
typedef struct {
    sender senders[TTT_MAX_CELLS];
    link_ends pairs[TTT_MAX_CELLS * DIRECTIONS * LINK_REACH];
    int count, pair_count;
} link_pass;

/** Holds the weights to what the engine can keep, and rounds them into `rounded` as it would. */
void links_round(link_weights *exact, link_weights *rounded);

/** Works out the links on a board. */
void links_forward(const link_weights *model, const position *board, link_pass *now);

/** Takes the senders' `slopes` back to the weights. */
void links_backward(const position *board, const link_pass *now, link_weights *gradient);

#endif
