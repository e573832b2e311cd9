#include "engine/evaluate/kernels.h"

static inline channels cell_channels(const channels *rows, uint64_t kinds) {
    const int16_t *row[DIRECTIONS] = {row_along(rows, kinds, 0), row_along(rows, kinds, 1),
                                      row_along(rows, kinds, 2), row_along(rows, kinds, 3)};
    channels cell;
    for (int i = 0; i < CHANNELS; i++) {
        const int16_t sum = (int16_t)(row[0][i] + row[1][i] + row[2][i] + row[3][i]);
        cell.at[i] = (int16_t)(sum > 0 ? sum : 0);
    }
    return cell;
}

static inline void add_cell(channels *pool, const channels *rows, uint64_t kinds, int sign) {
    const channels cell = cell_channels(rows, kinds);
    for (int i = 0; i < CHANNELS; i++)
        pool->at[i] = (int16_t)(pool->at[i] + sign * ((cell.at[i] * cell.at[i] + (1 << 14)) >> 15));
}

static void add_changes(channels *pool, const channels *rows, const change *changes,
                        const uint8_t counts[DIRECTIONS]) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (const change *end = changes + counts[direction]; changes < end; changes++) {
            add_cell(pool, rows, changes->kinds, -1);
            add_cell(pool, rows, kinds_after(*changes, direction), 1);
        }
}

static void weigh_cells(const channels *weighing, const channels *rows, const uint64_t *kinds,
                        const int16_t *cells, int count, int32_t *sums) {
    for (int n = 0; n < count; n++) {
        const channels cell = cell_channels(rows, kinds[cells[n]]);
        uint32_t sum = 0;
        for (int i = 0; i < CHANNELS; i++)
            sum += (uint32_t)(cell.at[i] * weighing->at[i]);
        sums[n] = (int32_t)sum;
    }
}

static void layer(const int16_t *inputs, int count, const int16_t *factors,
                  const int16_t bias[BLOCK], int16_t least, int16_t outputs[BLOCK]) {
    uint32_t sums[BLOCK] = {0};
    for (int pair = 0; pair < count; pair += 2, factors += (size_t)2 * BLOCK)
        for (size_t i = 0; i < BLOCK; i++)
            sums[i] += (uint32_t)(inputs[pair] * factors[2 * i]) +
                       (uint32_t)(inputs[pair + 1] * factors[2 * i + 1]);
    for (int i = 0; i < BLOCK; i++)
        outputs[i] =
            (int16_t)max_of(least, min_of(((int32_t)sums[i] >> WEIGHT_SHIFT) + bias[i], INT16_MAX));
}

const kernels ttt_plain_kernels = {add_cell, add_changes, weigh_cells, layer};
