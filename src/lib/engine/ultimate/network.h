/*
 * Ultimate's evaluation. A position has eleven parts: each small board, the large one, and the one
 * to play in. A part's features add up to a row, which is remembered, and the rows to a sum, which
 * follows the parts that change. Products of the sum's halves feed one hidden layer.
 */
#ifndef TTT_ENGINE_ULTIMATE_NETWORK_H
#define TTT_ENGINE_ULTIMATE_NETWORK_H

#include "engine/engine.h"
#include "engine/evaluate/kernels.h"
#include "engine/ultimate/boards.h"

enum {
    LARGE_PART = NINE,
    SENT_PART,
    PARTS,
    MOST_FEATURES_OF_A_PART = 12,
    /* What a small board is to one side: see prospect. Two more kinds are the won ones. */
    PROSPECTS = 5,
    BOARD_KINDS = PROSPECTS * PROSPECTS + 2,
    /* Each board and the one to play in have a kind, and a use to each side of each empty cell. */
    CELL_FEATURES = (NINE + 1) * NINE * 3 * 3,
    KIND_FEATURES = 2 * NINE * BOARD_KINDS,
    /* An open board's use to each side, and how many lines of boards are left to each. */
    LARGE_FEATURES = NINE * 4 * 4 + 2 * NINE,
    ULTIMATE_FEATURES = CELL_FEATURES + KIND_FEATURES + LARGE_FEATURES + 1, /* and a free move */
    WIDTH = 192,
    PRODUCTS = WIDTH / 2,
    /* What stands for 1 in a sum. Products and the layers are scaled as kernels.h says. */
    SUM_ONE = 128,
    SUM_LIMIT = 255,
    ROWS_KEPT = 1 << 11,
    /* A file holds a signed byte for each feature and channel, then these, low byte first. */
    FACTORS_AT = 0,
    BIAS_AT = FACTORS_AT + PRODUCTS * BLOCK,
    OUTPUT_AT = BIAS_AT + BLOCK,
    LAYER_WORDS = OUTPUT_AT + BLOCK,
    ROW_BYTES = ULTIMATE_FEATURES * WIDTH,
    ULTIMATE_NETWORK_BYTES = ROW_BYTES + 2 * LAYER_WORDS
};

/** The weights that tests/tune/ultimate.sh has trained. */
extern const uint8_t ttt_ultimate_bytes[];
/** How many bytes they are. */
extern const size_t ttt_ultimate_size;

typedef struct {
    _Alignas(CACHE_LINE) int16_t at[WIDTH];
} wide_row;

typedef struct {
    int16_t layers[LAYER_WORDS];
    wide_row rows[ROWS_KEPT];
    wide_row sums[2];              /* for each side to move */
    uint64_t summed[2][SENT_PART]; /* the parts that they hold */
    uint64_t row_parts[ROWS_KEPT];
    const uint8_t *bytes;
    const kernels *loops;
} ultimate_network;

/** Sets up a zeroed network. `bytes` must outlive it. */
void ttt_ultimate_network_init(ultimate_network *net, const uint8_t *bytes);

/** Lists all the features of a position, and returns their number. */
int ttt_ultimate_features(const nine_boards *boards, int features[PARTS * MOST_FEATURES_OF_A_PART]);

/** The score for the side to move. It is quickest for a position like the last. */
int ttt_ultimate_evaluate(ultimate_network *net, const nine_boards *boards);

#endif
