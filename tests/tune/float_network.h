/* The engine's network in floating point, with its gradient. network.h describes the model. */
#ifndef TTT_TESTS_TUNE_FLOAT_NETWORK_H
#define TTT_TESTS_TUNE_FLOAT_NETWORK_H

#include "float_links.h"
#include "model.h"

/** Weights are by input, then output. */
typedef struct {
    float windows[WINDOWS][VIEW_CHANNELS];
    /* A window's row is its own plus those of its halves, which rare windows learn from. */
    float halves[HALF_LINES][VIEW_CHANNELS];
    float shapes[16][16][VIEW_CHANNELS];
    float rule_rows[RULE_CASES][VIEW_CHANNELS];
    link_weights links;
    float first[INPUTS][HIDDEN], first_bias[HIDDEN];
    float second[HIDDEN][BLOCK], second_bias[BLOCK];
    float value[BLOCK];
    float policy[HIDDEN][WEIGHINGS], policy_bias[WEIGHINGS];
    float step[ROLES][STEP_KINDS];
} parameters;

enum { PARAMETERS = sizeof(parameters) / sizeof(float) };

/** Sums of losses, and how many lessons each is over. */
typedef struct {
    double value, policy, values, policies, hits;
} losses;

/** Small random weights to start from. */
void network_randomise(parameters *model);

/** Starts a batch. Rows are rounded as the engine's will be, so training sees what that costs. */
void network_begin(parameters *model, const line_kinds *kinds);

/** Adds a lesson's losses to `total` and, unless it is NULL, its gradient to `gradient`. */
void network_learn(const parameters *model, const lesson *from, parameters *gradient,
                   losses *total);

/** Ends a batch: adds the gradient of the rows. */
void network_end(parameters *gradient);

/** Writes the file of weights to stdout. */
void network_write(parameters *model);

/** Starts from a file of weights. */
void network_load(parameters *model, const uint8_t *bytes);

#endif
