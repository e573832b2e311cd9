#include "engine/ultimate/network.h"

#include "engine/evaluate/weights.h"

#define UNROLLED _Pragma("GCC unroll 12")

/* A part is one word: four sets, its board, and its number from 1. The word 0 has no features. */
enum { BOARD_AT = 4 * NINE, NUMBER_AT = BOARD_AT + 4 };

static uint64_t both_sets(unsigned own, unsigned other) {
    return own | other << NINE;
}

static inline uint64_t part_of(const nine_boards *boards, int number) {
    const int own = boards->turn;
    const uint64_t part = (uint64_t)(number + 1) << NUMBER_AT;
    if (number == LARGE_PART)
        return part | both_sets(boards->won[own], boards->won[!own]) |
               both_sets(boards->hopeless[own], boards->hopeless[!own]) << 2 * NINE;
    if (number == SENT_PART && boards->allowed & (boards->allowed - 1))
        return part | (uint64_t)NINE << BOARD_AT;
    const int board = number == SENT_PART ? lowest_bit(boards->allowed) : number;
    return part | (uint64_t)board << BOARD_AT |
           both_sets(boards->marks[own][board], boards->marks[!own][board]);
}

/* What one side can still make of a board. */
typedef struct {
    unsigned with[3]; /* the places on a line that is not blocked, and holds that many of its own */
    int lines;
} outlook;

static outlook outlook_of(unsigned own, unsigned blocked) {
    outlook seen = {{0}, 0};
    for (int i = 0; i < LINES_OF_NINE; i++) {
        const unsigned line = ttt_lines_of_nine[i];
        const unsigned held = line & own;
        const bool is_live = !(line & blocked);
        seen.with[(held != 0) + ((held & (held - 1)) != 0)] |= is_live ? line & ~own : 0;
        seen.lines += is_live;
    }
    seen.with[1] |= seen.with[2];
    seen.with[0] |= seen.with[1];
    return seen;
}

/* 3 if a mark there makes a line, 2 if it threatens to, 1 if it may yet help, else 0. */
static int use_of(const outlook *seen, int place) {
    return (int)((seen->with[0] >> place & 1) + (seen->with[1] >> place & 1) +
                 (seen->with[2] >> place & 1));
}

/* The best use of any place, or 4 for two places that make a line. */
static int prospect(const outlook *seen) {
    return (seen->with[0] != 0) + (seen->with[1] != 0) + min_of(count_bits(seen->with[2]), 2);
}

static int features_of(uint64_t part, int *features) {
    const int number = (int)(part >> NUMBER_AT) - 1;
    const int board = (int)(part >> BOARD_AT & 15);
    const unsigned own = part & ALL_NINE;
    const unsigned other = part >> NINE & ALL_NINE;
    if (part == 0 || board == NINE) {
        features[0] = ULTIMATE_FEATURES - 1;
        return part != 0;
    }
    const bool is_large = number == LARGE_PART;
    const outlook mine = outlook_of(own, is_large ? part >> 2 * NINE & ALL_NINE : other);
    const outlook theirs = outlook_of(other, is_large ? part >> 3 * NINE & ALL_NINE : own);
    const int large = CELL_FEATURES + KIND_FEATURES;
    int count = 0;
    for (unsigned empty = ALL_NINE ^ (own | other); empty; empty &= empty - 1) {
        const int place = lowest_bit(empty);
        const int a = use_of(&mine, place);
        const int b = use_of(&theirs, place);
        const int cell = min_of(number, NINE) * NINE + place;
        features[count++] = is_large ? large + (place * 4 + a) * 4 + b
                                     : (cell * 3 + max_of(a - 1, 0)) * 3 + max_of(b - 1, 0);
    }
    if (is_large) {
        features[count++] = large + NINE * 4 * 4 + mine.lines;
        features[count++] = large + NINE * 4 * 4 + NINE + theirs.lines;
        return count;
    }
    const int kind = (own ^ other) == ALL_NINE && !(own && other)
                         ? PROSPECTS * PROSPECTS + (own == 0)
                         : prospect(&mine) * PROSPECTS + prospect(&theirs);
    features[count] = CELL_FEATURES + ((number == SENT_PART) * NINE + board) * BOARD_KINDS + kind;
    return count + 1;
}

int ttt_ultimate_features(const nine_boards *boards,
                          int features[PARTS * MOST_FEATURES_OF_A_PART]) {
    int count = 0;
    for (int number = 0; number < PARTS; number++)
        count += features_of(part_of(boards, number), features + count);
    return count;
}

void ttt_ultimate_network_init(ultimate_network *net, const uint8_t *bytes) {
    net->bytes = bytes;
    net->loops = ttt_fastest_kernels();
    for (size_t i = 0; i < LAYER_WORDS; i++)
        net->layers[i] = (int16_t)(bytes[ROW_BYTES + 2 * i] | bytes[ROW_BYTES + 2 * i + 1] << 8);
}

static wide_row add_up(const uint8_t *bytes, uint64_t part) {
    int features[MOST_FEATURES_OF_A_PART];
    wide_row row = {{0}};
    for (int n = features_of(part, features) - 1; n >= 0; n--) {
        const int8_t *own = (const int8_t *)bytes + (size_t)features[n] * WIDTH;
        for (int i = 0; i < WIDTH; i++)
            row.at[i] = (int16_t)(row.at[i] + own[i]);
    }
    return row;
}

/* It is good until the next call. */
static inline const wide_row *row_of(ultimate_network *net, uint64_t part) {
    const size_t slot = (size_t)(part * 0x9e3779b97f4a7c15U >> 40) % ROWS_KEPT;
    if (net->row_parts[slot] != part) {
        net->row_parts[slot] = part;
        net->rows[slot] = add_up(net->bytes, part);
    }
    return &net->rows[slot];
}

static inline void add_row(wide_row *restrict sum, const wide_row *restrict row, int sign) {
    UNROLLED for (int i = 0; i < WIDTH; i++) sum->at[i] = (int16_t)(sum->at[i] + sign * row->at[i]);
}

static inline uint16_t clipped(int16_t value) {
    const int16_t positive = (int16_t)(value > 0 ? value : 0);
    return (uint16_t)(positive < SUM_LIMIT ? positive : SUM_LIMIT);
}

__attribute__((always_inline)) static inline int evaluate(ultimate_network *net,
                                                          const nine_boards *boards) {
    wide_row *sum = &net->sums[boards->turn];
    uint64_t *summed = net->summed[boards->turn];
    UNROLLED for (int number = 0; number < SENT_PART; number++) {
        const uint64_t part = part_of(boards, number);
        if (part == summed[number])
            continue;
        add_row(sum, row_of(net, summed[number]), -1);
        add_row(sum, row_of(net, part), 1);
        summed[number] = part;
    }
    const wide_row *sent = row_of(net, part_of(boards, SENT_PART));
    int16_t products[PRODUCTS];
    for (int i = 0; i < PRODUCTS; i++) {
        const uint16_t product =
            (uint16_t)(clipped((int16_t)(sum->at[i] + sent->at[i])) *
                       clipped((int16_t)(sum->at[PRODUCTS + i] + sent->at[PRODUCTS + i])));
        products[i] = (int16_t)(product / (SUM_ONE * SUM_ONE / LAYER_ONE));
    }
    int16_t hidden[BLOCK];
    const int16_t *layers = net->layers;
    net->loops->layer(products, PRODUCTS, layers + FACTORS_AT, layers + BIAS_AT, 0, hidden);
    int32_t lead = 0;
    for (int i = 0; i < BLOCK; i++)
        lead += hidden[i] * layers[OUTPUT_AT + i];
    return lead / ((LAYER_ONE << WEIGHT_SHIFT) / SCORE_PER_LOGIT);
}

#ifdef __x86_64__
__attribute__((target("avx2")))
#endif
static int
evaluate_widely(ultimate_network *net, const nine_boards *boards) {
    return evaluate(net, boards);
}

int ttt_ultimate_evaluate(ultimate_network *net, const nine_boards *boards) {
    return net->loops == &ttt_plain_kernels ? evaluate(net, boards) : evaluate_widely(net, boards);
}
