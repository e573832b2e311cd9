/*
 * The networks that judge four, five and six in a row, in whole numbers. tests/tune/train.c trains
 * them.
 *
 *   each kind of line  ->  a row of channels, half of them for X's view and half for O's
 *   each empty cell    ->  the sum of its four lines' rows, with negative sums made 0
 *   the board          ->  the sum of its cells' squares, which a move changes in only a few places
 *   that, and links    ->  two small layers  ->  the value (links.h says what a link is)
 *   the first of them  ->  a weight for each channel and signal  ->  how good a move each cell is
 */
#ifndef TTT_ENGINE_EVALUATE_NETWORK_H
#define TTT_ENGINE_EVALUATE_NETWORK_H

#include "engine/evaluate/kernels.h"

/** A layer's weights go by block, pair of inputs, output and input, as processors multiply. */
typedef struct {
    int16_t shapes[16][16][VIEW_CHANNELS]; /* by own shape, then the enemy's */
    int16_t rule_rows[RULE_CASES][VIEW_CHANNELS];
    int16_t along[16][16][VIEW_SIGNALS], across[16][16][VIEW_SIGNALS];
    int16_t first[INPUTS * HIDDEN], first_bias[HIDDEN];
    int16_t second[HIDDEN * BLOCK], second_bias[BLOCK];
    int16_t value[BLOCK];
    int16_t policy[HIDDEN * WEIGHINGS], policy_bias[WEIGHINGS];
    int16_t step[ROLES][STEP_KINDS]; /* in ORDER_SCALE */
} network_layers;

/** A file of weights: a signed byte for each window and channel, then the layers, low byte first.
 */
enum {
    WINDOW_BYTES = WINDOWS * VIEW_CHANNELS,
    NETWORK_BYTES = WINDOW_BYTES + sizeof(network_layers)
};

/** The weights in use for this K, from network_K.bin; NULL if it has none. */
const uint8_t *ttt_network_for(int k);

/** What has been worked out for one position on the board's history. */
typedef struct {
    uint64_t pool_key, hidden_key; /* inverted, so that 0 is no position */
    channels pool;
    int16_t hidden[HIDDEN];
} pool_level;

/** A search meets about half of its positions again. */
typedef struct {
    uint32_t check; /* the top of the position's key, inverted */
    int32_t value;
} known_value;

enum { KNOWN_VALUES = 1 << 15 };

/** A network at work on one position. */
typedef struct {
    const int8_t *windows;
    const kernels *run;
    network_layers layers;
    line_kinds kinds; /* where that position must number its lines */
    int rows_made;
    uint64_t web_key; /* of the position that `web` is of, inverted */
    /* These two start on cache lines, within `room`. */
    channels *rows; /* by kind */
    links *web;
    pool_level levels[2 * TTT_MAX_CELLS + 2];
    known_value values[KNOWN_VALUES];
    char room[(MOST_KINDS + 1) * sizeof(channels) + sizeof(links)];
} network;

/** Makes a network from a file's bytes, which must outlive it. NULL if memory is short. */
network *ttt_network_new(const uint8_t *bytes);

/** How well the side to move stands, in VALUE_SCALE. */
int ttt_network_value(network *net, const position *board);

/** Says how promising each of `count` empty cells is, in ORDER_SCALE. */
void ttt_network_order(network *net, const position *board, const int16_t *cells, int count,
                       int32_t *orders);

/** What the rule asks of a side and of its enemy, as a number below RULE_CASES. */
int ttt_rule_case(const position *board, side_id side);

/** The inputs that are counted rather than learnt: threats, the room left, and the rule. */
void ttt_board_facts(const position *board, int16_t facts[BOARD_FACTS]);

#endif
