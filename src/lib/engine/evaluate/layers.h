/* The sizes of the network, and its weights as a file has them. */
#ifndef TTT_ENGINE_EVALUATE_LAYERS_H
#define TTT_ENGINE_EVALUATE_LAYERS_H

#include "engine/position/position.h"

#include <stddef.h>

enum {
    VIEW_CHANNELS = 32,
    CHANNELS = SIDES * VIEW_CHANNELS,
    BOARD_FACTS = 16, /* see ttt_board_facts */
    INPUTS = CHANNELS + BOARD_FACTS,
    HIDDEN = 32,
    RULE_CASES = 8, /* see ttt_rule_case */
    /* What stands for 1 in a row, in a layer's inputs and outputs, and in its weights. */
    ROW_ONE = 64,
    LAYER_ONE = 256,
    WEIGHT_SHIFT = 9,
    /* The board's sum is divided by 16 on its way into the first layer. */
    POOL_SHIFT = 2
};

/** A layer's weights go by pairs of inputs, then output, then input, as processors multiply. */
typedef struct {
    int16_t shapes[16][16][VIEW_CHANNELS]; /* by own shape, then the enemy's */
    int16_t rule_rows[RULE_CASES][VIEW_CHANNELS];
    int16_t first[INPUTS * HIDDEN], first_bias[HIDDEN];
    int16_t second[HIDDEN * HIDDEN], second_bias[HIDDEN];
    int16_t value[HIDDEN];
    int16_t policy[HIDDEN * CHANNELS], policy_bias[CHANNELS];
    int16_t step[ROLES][STEP_KINDS]; /* in ORDER_SCALE */
} network_layers;

/** A file of weights: a signed byte for each window and channel, then the layers, low byte first.
 */
enum {
    WINDOW_BYTES = WINDOWS * VIEW_CHANNELS,
    NETWORK_BYTES = WINDOW_BYTES + sizeof(network_layers)
};

#endif
