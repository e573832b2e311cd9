#include "engine/evaluate/kernels.h"

#include <string.h>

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

/* The sum of the signals within reach of a slot. */
static inline void listen(const signals *slot, uint8_t heard[SIGNALS]) {
    memset(heard, 0, SIGNALS);
    for (int step = 1; step <= LINK_REACH; step++)
        for (int i = 0; i < SIGNALS; i++)
            heard[i] = (uint8_t)(heard[i] + slot[step].at[i] + slot[-step].at[i]);
}

static inline signals signals_of(const links *web, uint32_t patterns, int direction) {
    signals sent = web->to_own[shapes_along(patterns, direction)];
    for (int line = 0; line < DIRECTIONS; line++)
        for (int i = 0; i < SIGNALS; i++)
            sent.at[i] = (int8_t)(sent.at[i] + web->to_all[shapes_along(patterns, line)].at[i]);
    for (int i = 0; i < SIGNALS; i++)
        sent.at[i] = (int8_t)max_of(0, min_of(sent.at[i], patterns ? MOST_SIGNAL : 0));
    return sent;
}

static void relink(links *web, signals *slot, signals sent) {
    uint8_t heard[SIGNALS];
    listen(slot, heard);
    for (int half = 0; half < SIGNALS; half += VIEW_LINKS) {
        int16_t *sums = &web->sums[(size_t)half / VIEW_SIGNALS * VIEW_LINKS];
        for (int i = 0; i < VIEW_LINKS; i++)
            sums[i] = (int16_t)(sums[i] + (sent.at[half + i] - slot->at[half + i]) *
                                              heard[(half ^ VIEW_LINKS) + i]);
    }
    *slot = sent;
}

static void follow_links(links *web, const position *board) {
    for (int cell = 0; cell < board->cell_count; cell++) {
        const uint32_t patterns = sends_signals(board->patterns[cell]) ? board->patterns[cell] : 0;
        if (patterns == web->patterns[cell])
            continue;
        web->patterns[cell] = patterns;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            relink(web, &web->sent[board->places[cell][direction].slot],
                   signals_of(web, patterns, direction));
    }
}

static int32_t weigh_links(const int16_t weighing[SIGNALS], const links *web, const position *board,
                           int cell) {
    uint32_t sum = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const signals *slot = &web->sent[board->places[cell][direction].slot];
        uint8_t heard[SIGNALS];
        listen(slot, heard);
        for (int i = 0; i < SIGNALS; i++)
            sum += (uint32_t)(slot->at[i] * heard[i ^ VIEW_LINKS] * weighing[i]);
    }
    return (int32_t)sum;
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

const kernels ttt_plain_kernels = {add_cell,     add_changes, weigh_cells,
                                   follow_links, weigh_links, layer};
