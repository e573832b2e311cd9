/* One position of self-play, as self_play writes it and fit reads it. */
#ifndef TTT_TUNE_SAMPLE_H
#define TTT_TUNE_SAMPLE_H

#include <stdint.h>

enum { TUNE_SIDE = 15, TUNE_K = 5, TUNE_CELLS = TUNE_SIDE * TUNE_SIDE };

/** A game is its header, then a sample for each move. */
typedef struct {
    int16_t length;
    int16_t x_result; /* 1, 0 or -1 */
} game_header;

typedef struct {
    int16_t cell;
    int16_t score;    /* the search's, for the side to move */
    int16_t searched; /* 0 for a random or forced move, which teaches nothing */
} sample;

#endif
