/*
 * What a mark in an empty cell would make: a shape along each direction, and from the four of
 * them a threat. The names are gomoku's, but they count down from K, whatever K is: a "five" is a
 * whole line, a "four" lacks one mark, a "three" lacks two.
 */
#ifndef TTT_ENGINE_POSITION_SHAPE_H
#define TTT_ENGINE_POSITION_SHAPE_H

#include "rules/board.h"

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
    SHAPES,
    SHAPE_FOUL = SHAPES /* XXX*XX or X.XX*.X, for X under renju */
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

/** A whole row, column or diagonal as one side sees it, a bit for each cell. */
typedef struct {
    uint64_t own, enemy, walls;
} track_view;

/** The shape at bit `at` of a track. */
shape ttt_shape_at(const line_rule *rule, track_view view, int at);

/** The shape that `side` makes in a cell of a game. The engine's own board is far quicker. */
shape ttt_shape_in_game(const ttt_game *game, ttt_mark side, ttt_cell cell, int direction);

/** The cells of that track that would complete a line, once `at` is played. */
uint64_t ttt_shape_completions(const line_rule *rule, track_view view, int at);

/** The foul that four shapes look like. An overline counts as two fours; a three may be false. */
ttt_foul ttt_pattern_foul(pattern shapes);

/** What four shapes add up to. */
threat ttt_pattern_threat(pattern shapes);

#endif
