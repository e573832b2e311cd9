/*
 * What a cell's own lines cannot tell the network: that one threat leads to another. Each cell where
 * a side can make a three or better sends signals along its lines. A link is a signal of one cell
 * times its partner's in another, near enough for a line to hold both.
 */
#ifndef TTT_ENGINE_EVALUATE_LINKS_H
#define TTT_ENGINE_EVALUATE_LINKS_H

#include "engine/position/position.h"

enum {
    VIEW_LINKS = 8,
    LINKS = SIDES * VIEW_LINKS,
    VIEW_SIGNALS = 2 * VIEW_LINKS, /* signal i is the partner of signal i ^ VIEW_LINKS */
    SIGNALS = SIDES * VIEW_SIGNALS,
    LINK_REACH = 4,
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
    /* What a line adds to a signal along it, and to those along the others; by shapes_along. */
    signals along[256], across[256];
    signals sent[(MAX_TRACKS + 1) * (TTT_MAX_SIDE + LINK_REACH)]; /* by slot_of */
    uint32_t patterns[64 * CELLSET_WORDS];                        /* 0 where a cell sends nothing */
    int16_t sums[LINKS];
} links;

/** Whether a cell with these patterns sends signals. */
static inline bool sends_signals(uint32_t patterns) {
    return (patterns & ((patterns & 0x77777777U) + 0x77777777U) & THREATENING_SHAPES) != 0;
}

/** X's shape along `direction`, and O's in the four bits above it. */
static inline unsigned shapes_along(uint32_t patterns, int direction) {
    return (patterns >> 4 * direction & 0xf) | (patterns >> (12 + 4 * direction) & 0xf0);
}

/** Where a cell lies when the tracks are laid end to end, just out of each other's reach. */
static inline int slot_of(const position *board, int cell, int direction) {
    const track_place place = board->places[cell][direction];
    return place.track * (max_of(board->rules.rows, board->rules.columns) + LINK_REACH) + place.bit;
}

#endif
