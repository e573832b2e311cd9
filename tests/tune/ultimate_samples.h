/* What ultimate_play writes, and ultimate_train learns from. */
#ifndef TTT_TESTS_TUNE_ULTIMATE_SAMPLES_H
#define TTT_TESTS_TUNE_ULTIMATE_SAMPLES_H

#include "engine/ultimate/search.h"
#include "games.h"

#include <stdlib.h>

typedef struct {
    uint16_t marks[2][NINE]; /* of the side to move, and of the other */
    uint16_t allowed;
    float target; /* the expected score of the side to move */
} sample;

/** The weights in a file, or an exit. */
static inline uint8_t *ultimate_network_read(const char *path) {
    uint8_t *bytes = checked(malloc(ULTIMATE_NETWORK_BYTES + 1));
    FILE *file = fopen(path, "rb");
    if (!file || fread(bytes, 1, ULTIMATE_NETWORK_BYTES + 1, file) != ULTIMATE_NETWORK_BYTES) {
        fprintf(stderr, "%s is not a file of weights\n", path);
        exit(1);
    }
    fclose(file);
    return bytes;
}

#endif
