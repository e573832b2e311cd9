/*
 * Numbers each kind of line that an empty cell can lie on, as the network sees it: the four cells
 * to either side, whichever way round, and the shapes that the rule makes of them.
 */
#ifndef TTT_ENGINE_POSITION_LINE_KINDS_H
#define TTT_ENGINE_POSITION_LINE_KINDS_H

#include <stdint.h>

enum {
    KIND_REACH = 4,
    /* Up to four cells before the edge, each empty or one side's: 1 + 3 + 9 + 27 + 81. */
    HALF_LINES = 121,
    WINDOWS = HALF_LINES * (HALF_LINES + 1) / 2,
    /* More than all the rules have between them; a test counts. */
    MOST_KINDS = 1 << 15
};

typedef struct {
    uint16_t window[2]; /* the cells, as X and as O see them */
    uint16_t next;      /* another kind with the same cells, or 0 */
    uint8_t shapes;     /* X's in the low four bits, O's in the high */
} line_kind;

/** Zeroed, it is empty. Numbers are given out from 1, as kinds are met. */
typedef struct {
    int count;
    uint16_t first[WINDOWS];
    line_kind kinds[MOST_KINDS];
} line_kinds;

/** The number of the line around bit `at`. A cell off the board is set in both `x` and `o`. */
uint16_t ttt_line_kind(line_kinds *known, uint64_t x, uint64_t o, int at, uint8_t shapes);

#endif
