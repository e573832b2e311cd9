/*
 * What a mark in an empty cell would make: a shape along each direction, and from the four of
 * them a threat. The names are gomoku's, but they count down from K, whatever K is: a "five" is a
 * whole line, a "four" lacks one mark, a "three" lacks two.
 */
#ifndef TTT_ENGINE_POSITION_SHAPE_H
#define TTT_ENGINE_POSITION_SHAPE_H

#include "rules/lines.h"

#include <stdint.h>

/** In the pictures, * is the cell, and # an enemy mark or the edge. */
typedef enum {
    SHAPE_DEAD,         /* #.*X.#     no room for a line */
    SHAPE_CLOSED_ONE,   /* #*....     */
    SHAPE_ONE,          /* #.*....    */
    SHAPE_WIDE_ONE,     /* ...*....   */
    SHAPE_CLOSED_TWO,   /* #X*...     */
    SHAPE_TWO,          /* .X..*.     */
    SHAPE_WIDE_TWO,     /* ..X.*..    */
    SHAPE_WIDEST_TWO,   /* ...X*...   */
    SHAPE_CLOSED_THREE, /* #XX*..     can become a four */
    SHAPE_THREE,        /* .XX.*.     can become an open four */
    SHAPE_WIDE_THREE,   /* ..XX*..    on either side */
    SHAPE_FOUR,         /* #XXX*.     must be blocked */
    SHAPE_OPEN_FOUR,    /* .XXX*.     cannot be */
    SHAPE_FIVE,         /* XXXX*      */
    SHAPES
} shape;

typedef enum {
    THREAT_NONE,
    THREAT_THREE,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,       /* and nothing to follow it */
    THREAT_FOUR_PLUS,  /* and a closed three, so another four can follow */
    THREAT_FOUR_THREE, /* and an open three */
    THREAT_OPEN_FOUR,  /* or two fours: two cells then win */
    THREAT_FIVE,
    THREATS
} threat;

/** The four shapes of a cell for one side, four bits each. */
typedef uint16_t pattern;

enum { PATTERNS = 1 << 16 };

/** One of the four shapes in a pattern. */
static inline shape shape_in(pattern shapes, int direction) {
    return (shape)(shapes >> 4 * direction & 15);
}

/** The shape at bit `at` of a row of cells, given as bits of own marks and of blocked cells. */
shape ttt_shape_at(uint64_t own, uint64_t blocked, int at, int k);

/** The cells of that row that would complete a line, once `at` is played. */
uint64_t ttt_shape_completions(uint64_t own, uint64_t blocked, int at, int k);

/** What four shapes add up to. */
threat ttt_pattern_threat(pattern shapes);

#endif
