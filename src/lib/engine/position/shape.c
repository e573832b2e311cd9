#include "engine/position/shape.h"

#include "engine/bits.h"

/* A line that lacks `missing` marks, with `room` ways of placing it that share all gaps but one. */
static shape name_shape(int missing, int room, int k) {
    switch (missing) {
    case 0:
        return SHAPE_FIVE;
    case 1:
        return room > 1 ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    case 2:
        return (shape)(SHAPE_CLOSED_THREE + min_of(room, 3) - 1);
    case 3:
        return (shape)(SHAPE_CLOSED_TWO + min_of(room, 4) - 1);
    case 4:
        return k > 5 ? SHAPE_WIDE_ONE : (shape)(SHAPE_CLOSED_ONE + min_of(room / 2, 2));
    default: /* far from a long line, all that matters is whether it has been begun */
        return missing < k - 1 ? SHAPE_ONE : SHAPE_CLOSED_ONE;
    }
}

shape ttt_shape_at(uint64_t own, uint64_t blocked, int at, int k) {
    own |= (uint64_t)1 << at;
    int fewest = k;
    int room = 0;
    uint64_t last_gaps = 0;
    for (int start = max_of(at - k + 1, 0); start <= at; start++) {
        const uint64_t window = low_bits(k) << start;
        if (window & blocked)
            continue;
        const uint64_t gaps = window & ~own;
        const int missing = count_bits(gaps);
        if (missing > fewest)
            continue;
        room = missing < fewest ? 1 : room + (count_bits(gaps ^ last_gaps) == 2);
        fewest = missing;
        last_gaps = gaps;
    }
    return room > 0 ? name_shape(fewest, room, k) : SHAPE_DEAD;
}

uint64_t ttt_shape_completions(uint64_t own, uint64_t blocked, int at, int k) {
    own |= (uint64_t)1 << at;
    uint64_t cells = 0;
    for (int start = max_of(at - k + 1, 0); start <= at; start++) {
        const uint64_t window = low_bits(k) << start;
        const uint64_t gaps = window & ~own;
        if (!(window & blocked) && !(gaps & (gaps - 1)))
            cells |= gaps;
    }
    return cells;
}

threat ttt_pattern_threat(pattern shapes) {
    int count[16] = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count[shape_in(shapes, direction)]++;
    const int threes = count[SHAPE_THREE] + count[SHAPE_WIDE_THREE];
    if (count[SHAPE_FIVE] > 0)
        return THREAT_FIVE;
    if (count[SHAPE_OPEN_FOUR] > 0 || count[SHAPE_FOUR] > 1)
        return THREAT_OPEN_FOUR;
    if (count[SHAPE_FOUR] > 0 && threes > 0)
        return THREAT_FOUR_THREE;
    if (count[SHAPE_FOUR] > 0)
        return count[SHAPE_CLOSED_THREE] > 0 ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (threes > 1)
        return THREAT_DOUBLE_THREE;
    return threes > 0 ? THREAT_THREE : THREAT_NONE;
}
