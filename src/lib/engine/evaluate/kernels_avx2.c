/* kernels_plain.c says the same in fewer words. */
#include "engine/evaluate/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))
#define UNROLLED _Pragma("GCC unroll 8")

enum { LANES = 16, VECTORS = CHANNELS / LANES, SUMS = BLOCK / 8 };

AVX2 static inline __m256i load(const void *from, int vector) {
    return _mm256_loadu_si256((const __m256i_u *)from + vector);
}

AVX2 static inline void store(void *to, int vector, __m256i value) {
    _mm256_storeu_si256((__m256i_u *)to + vector, value);
}

AVX2 static inline __m256i positive(__m256i value) {
    return _mm256_max_epi16(value, _mm256_setzero_si256());
}

AVX2 static inline __m256i squared(__m256i value) {
    return _mm256_mulhrs_epi16(value, value);
}

AVX2 static inline int32_t total_of(__m256i sum) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32)));
}

/* The sum of all of a cell's rows but that along `left_out`. */
AVX2 static inline __m256i three_rows(const channels *rows, uint64_t kinds, int left_out,
                                      int vector) {
    return _mm256_add_epi16(_mm256_add_epi16(load(row_along(rows, kinds, left_out ^ 1), vector),
                                             load(row_along(rows, kinds, left_out ^ 2), vector)),
                            load(row_along(rows, kinds, left_out ^ 3), vector));
}

AVX2 static inline __m256i cell_channels(const channels *rows, uint64_t kinds, int vector) {
    return positive(_mm256_add_epi16(three_rows(rows, kinds, 0, vector),
                                     load(row_along(rows, kinds, 0), vector)));
}

AVX2 static void add_cell(channels *pool, const channels *rows, uint64_t kinds, int sign) {
    for (int v = 0; v < VECTORS; v++) {
        const __m256i cell = _mm256_sign_epi16(squared(cell_channels(rows, kinds, v)),
                                               _mm256_set1_epi16((int16_t)sign));
        store(pool->at, v, _mm256_add_epi16(load(pool->at, v), cell));
    }
}

AVX2 static void add_changes(channels *pool, const channels *rows, const change *changes,
                             const uint8_t counts[DIRECTIONS]) {
    __m256i sums[VECTORS];
    UNROLLED for (int v = 0; v < VECTORS; v++) sums[v] = load(pool->at, v);
    UNROLLED for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (const change *end = changes + counts[direction]; changes < end; changes++) {
            UNROLLED for (int v = 0; v < VECTORS; v++) {
                const __m256i rest = three_rows(rows, changes->kinds, direction, v);
                const __m256i before =
                    _mm256_add_epi16(rest, load(row_along(rows, changes->kinds, direction), v));
                const __m256i after = _mm256_add_epi16(rest, load(rows[changes->kind].at, v));
                sums[v] = _mm256_add_epi16(
                    sums[v], _mm256_sub_epi16(squared(positive(after)), squared(positive(before))));
            }
        }
    }
    UNROLLED for (int v = 0; v < VECTORS; v++) store(pool->at, v, sums[v]);
}

AVX2 static void weigh_cells(const channels *weighing, const channels *rows, const uint64_t *kinds,
                             const int16_t *cells, int count, int32_t *sums) {
    for (int n = 0; n < count; n++) {
        const uint64_t lines = kinds[cells[n]];
        __m256i sum = _mm256_setzero_si256();
        UNROLLED for (int v = 0; v < VECTORS; v++) {
            sum = _mm256_add_epi32(
                sum, _mm256_madd_epi16(cell_channels(rows, lines, v), load(weighing->at, v)));
        }
        sums[n] = total_of(sum);
    }
}

AVX2 static inline __m256i heard_at(const signals *slot) {
    __m256i sum = _mm256_setzero_si256();
    UNROLLED for (int step = 1; step <= LINK_REACH; step++) {
        sum = _mm256_add_epi8(sum, _mm256_add_epi8(load(slot, step), load(slot, -step)));
    }
    return sum;
}

AVX2 static inline __m256i relink(links *web, const position *board, int cell) {
    const uint32_t patterns = web->patterns[cell];
    const __m256i most = _mm256_set1_epi8(patterns ? MOST_SIGNAL : 0);
    __m256i all = _mm256_setzero_si256();
    UNROLLED for (int direction = 0; direction < DIRECTIONS; direction++) {
        all = _mm256_add_epi8(all, load(&web->to_all[shapes_along(patterns, direction)], 0));
    }
    __m256i gain = _mm256_setzero_si256();
    UNROLLED for (int direction = 0; direction < DIRECTIONS; direction++) {
        signals *slot = &web->sent[board->places[cell][direction].slot];
        __m256i sent =
            _mm256_add_epi8(all, load(&web->to_own[shapes_along(patterns, direction)], 0));
        sent = _mm256_min_epi8(_mm256_max_epi8(sent, _mm256_setzero_si256()), most);
        const __m256i more = _mm256_sub_epi8(sent, load(slot, 0));
        const __m256i heard = heard_at(slot);
        store(slot, 0, sent);
        /* Partners are set side by side, in opposite orders, and their products added. */
        gain = _mm256_add_epi16(
            gain, _mm256_maddubs_epi16(_mm256_unpacklo_epi8(_mm256_bsrli_epi128(heard, 8), heard),
                                       _mm256_unpacklo_epi8(more, _mm256_bsrli_epi128(more, 8))));
    }
    return gain;
}

/* The patterns of those cells that send signals, and 0 for the others. */
AVX2 static inline __m256i only_senders(__m256i patterns) {
    const __m256i low = _mm256_set1_epi32((int32_t)LOW_SHAPE_BITS);
    const __m256i carries = _mm256_add_epi32(_mm256_and_si256(patterns, low), low);
    const __m256i high_shapes = _mm256_and_si256(_mm256_andnot_si256(low, patterns), carries);
    return _mm256_andnot_si256(_mm256_cmpeq_epi32(high_shapes, _mm256_setzero_si256()), patterns);
}

AVX2 static void follow_links(links *web, const position *board) {
    __m256i sums = load(web->sums, 0);
    for (int first = 0; first < board->cell_count; first += 64) {
        uint64_t same = 0;
        UNROLLED for (int v = 0; v < 8; v++) {
            const __m256i sending = only_senders(load(&board->patterns[first], v));
            same |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(
                        _mm256_cmpeq_epi32(sending, load(&web->patterns[first], v))))
                    << 8 * v;
            store(&web->patterns[first], v, sending);
        }
        for (uint64_t rest = ~same; rest; rest &= rest - 1)
            sums = _mm256_add_epi16(sums, relink(web, board, first + lowest_bit(rest)));
    }
    store(web->sums, 0, sums);
}

AVX2 static int32_t weigh_links(const int16_t weighing[SIGNALS], const links *web,
                                const position *board, int cell) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i low = zero;
    __m256i high = zero;
    UNROLLED for (int direction = 0; direction < DIRECTIONS; direction++) {
        const signals *slot = &web->sent[board->places[cell][direction].slot];
        const __m256i heard = heard_at(slot);
        low = _mm256_add_epi16(low, _mm256_mullo_epi16(_mm256_unpacklo_epi8(load(slot, 0), zero),
                                                       _mm256_unpackhi_epi8(heard, zero)));
        high = _mm256_add_epi16(high, _mm256_mullo_epi16(_mm256_unpackhi_epi8(load(slot, 0), zero),
                                                         _mm256_unpacklo_epi8(heard, zero)));
    }
    return total_of(_mm256_add_epi32(
        _mm256_madd_epi16(_mm256_permute2x128_si256(low, high, 0x20), load(weighing, 0)),
        _mm256_madd_epi16(_mm256_permute2x128_si256(low, high, 0x31), load(weighing, 1))));
}

AVX2 static void layer(const int16_t *inputs, int count, const int16_t *factors,
                       const int16_t bias[BLOCK], int16_t least, int16_t outputs[BLOCK]) {
    __m256i sums[SUMS] = {{0}};
    for (int pair = 0; pair < count; pair += 2, factors += (size_t)2 * BLOCK) {
        int32_t both = 0;
        memcpy(&both, &inputs[pair], sizeof both);
        UNROLLED for (int s = 0; s < SUMS; s++) {
            sums[s] = _mm256_add_epi32(
                sums[s], _mm256_madd_epi16(_mm256_set1_epi32(both), load(factors, s)));
        }
    }
    UNROLLED for (int s = 0; s < SUMS; s++) {
        const __m128i own_bias = _mm_loadu_si128((const __m128i_u *)(const void *)bias + s);
        sums[s] = _mm256_add_epi32(_mm256_srai_epi32(sums[s], WEIGHT_SHIFT),
                                   _mm256_cvtepi16_epi32(own_bias));
    }
    UNROLLED for (int s = 0; s < SUMS; s += 2) {
        /* Packing interleaves the two halves, and the permutation undoes that. */
        const __m256i packed =
            _mm256_permute4x64_epi64(_mm256_packs_epi32(sums[s], sums[s + 1]), 0xd8);
        store(outputs, s / 2, _mm256_max_epi16(packed, _mm256_set1_epi16(least)));
    }
}

#endif

const kernels *ttt_fastest_kernels(void) {
#ifdef __x86_64__
    static const kernels WITH_AVX2 = {add_cell,     add_changes, weigh_cells,
                                      follow_links, weigh_links, layer};
    if (__builtin_cpu_supports("avx2"))
        return &WITH_AVX2;
#endif
    return &ttt_plain_kernels;
}
