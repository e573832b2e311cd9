/*
 * What a cell's own lines cannot tell the network: that one threat leads to another. Each cell
 * where a side can make an open three or better sends signals along its lines. A link is a signal
 * of one cell times its partner's in another, within four steps along a line.
 */
#ifndef TTT_ENGINE_EVALUATE_LINKS_H
#define TTT_ENGINE_EVALUATE_LINKS_H

#include "engine/position/position.h"

enum {
    VIEW_LINKS = 8,
    LINKS = SIDES * VIEW_LINKS,
    VIEW_SIGNALS = 2 * VIEW_LINKS, /* signal i is the partner of signal i ^ VIEW_LINKS */
    SIGNALS = SIDES * VIEW_SIGNALS,
    LINK_REACH = SLOT_GAP,
    SIGNAL_ONE = 16,
    MOST_SIGNAL = 31, /* so that the sum of a cell's neighbours fits a byte */
    /* The sum of the links is divided by 8 on its way into the first layer. */
    LINK_SHIFT = 3
};

/** X's view, then O's. */
typedef struct {
    int8_t at[SIGNALS];
} signals;

/** The links of the position that was last followed. Sums wrap around at 16 bits. */
typedef struct {
    /* What a line adds to a cell's signals along all its lines, and to that along itself alone. */
    signals to_all[256], to_own[256];      /* by shapes_along */
    signals sent[MAX_SLOTS];               /* by slot */
    uint32_t patterns[64 * CELLSET_WORDS]; /* 0 where a cell sends nothing */
    int16_t sums[LINKS];
} links;

/** Whether a cell with these patterns sends signals: it has a shape above a closed three. */
static inline bool sends_signals(uint32_t patterns) {
    return (patterns & THREATENING_SHAPES & ((patterns & LOW_SHAPE_BITS) + LOW_SHAPE_BITS)) != 0;
}

/** X's shape along `direction`, and O's in the four bits above it. */
static inline unsigned shapes_along(uint32_t patterns, int direction) {
    return (patterns >> 4 * direction & 0xf) | (patterns >> (12 + 4 * direction) & 0xf0);
}

#endif
