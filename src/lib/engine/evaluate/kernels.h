/* The network's sizes and inner loops, in plain C and for AVX2. Both give the very same numbers. */
#ifndef TTT_ENGINE_EVALUATE_KERNELS_H
#define TTT_ENGINE_EVALUATE_KERNELS_H

#include "engine/evaluate/links.h"

enum {
    VIEW_CHANNELS = 32,
    CHANNELS = SIDES * VIEW_CHANNELS,
    BOARD_FACTS = 16, /* see ttt_board_facts */
    INPUTS = CHANNELS + BOARD_FACTS + LINKS,
    WEIGHINGS = CHANNELS + SIGNALS,
    HIDDEN = 64,
    BLOCK = 32,     /* the outputs of one call of `layer`, and of the second layer */
    RULE_CASES = 8, /* see ttt_rule_case */
    /* What stands for 1 in a file's rows, in those at work, in a square, in a layer's inputs and
       outputs, and in its weights. */
    STORED_ONE = 64,
    ROW_ONE = 1024,
    SQUARE_ONE = ROW_ONE * ROW_ONE >> 15,
    LAYER_ONE = 256,
    WEIGHT_SHIFT = 9,
    /* The board's sum is divided by 16 on its way into the first layer. */
    POOL_SHIFT = 1
};

/** Sums in it wrap around at 16 bits. */
typedef struct {
    int16_t at[CHANNELS];
} channels;

typedef struct {
    /** Adds `sign`, 1 or -1, times the squared channels of a cell with these kinds of line. */
    void (*add_cell)(channels *pool, const channels *rows, uint64_t kinds, int sign);
    /** Follows a move's changes, of which `counts` lie along each direction in turn. */
    void (*add_changes)(channels *pool, const channels *rows, const change *changes,
                        const uint8_t counts[DIRECTIONS]);
    /** Multiplies the channels of each cell by `weighing`, and sums them. */
    void (*weigh_cells)(const channels *weighing, const channels *rows, const uint64_t *kinds,
                        const int16_t *cells, int count, int32_t *sums);
    /** Brings the links up to date with the board, from whatever position they were of. */
    void (*follow_links)(links *web, const position *board);
    /** Multiplies each signal of a cell by its partners nearby and by `weighing`, and sums them. */
    int32_t (*weigh_links)(const int16_t weighing[SIGNALS], const links *web, const position *board,
                           int cell);
    /** A layer with an even `count` of inputs. Outputs are held from `least` to INT16_MAX. */
    void (*layer)(const int16_t *inputs, int count, const int16_t *factors,
                  const int16_t bias[BLOCK], int16_t least, int16_t outputs[BLOCK]);
} kernels;

/** Loops of fixed length, which compilers turn into NEON or SSE2 by themselves. */
extern const kernels ttt_plain_kernels;

/** Those for AVX2 if this processor has it; else the plain ones. */
const kernels *ttt_fastest_kernels(void);

/** The row of the line along `direction`. */
static inline const int16_t *row_along(const channels *rows, uint64_t kinds, int direction) {
    return rows[kinds >> 16 * direction & UINT16_MAX].at;
}

#endif
