#include <ttt/strategy.h>

#include "engine/bits.h"

uint32_t ttt_random_below(uint64_t *seed, uint32_t bound) {
    *seed = scramble(*seed);
    return (uint32_t)((*seed >> 32) * bound >> 32);
}
