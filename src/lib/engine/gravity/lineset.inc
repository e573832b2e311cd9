/*
 * A set of lines, a bit for each, in a vector on which &, | and ~ work. A line in an even word has
 * its mirror image at the same bit of the next word.
 *
 * The including file defines WORDS, and USUAL if it is for ttt_gravity_usual.
 */
#include "engine/gravity/gravity.h"

#ifdef USUAL
#define UNROLLED _Pragma("GCC unroll 64")
#define HOT __attribute__((flatten, noinline))
#define IF_USUAL(constant, otherwise) (1 ? (constant) : (otherwise))
#else
#define UNROLLED
#define HOT __attribute__((noinline))
#define IF_USUAL(constant, otherwise) (otherwise)
#endif

typedef uint64_t lineset __attribute__((vector_size(8 * WORDS), aligned(16)));

static inline lineset only(int line) {
    lineset lines = {0};
    lines[line / 64] = bit_of(line);
    return lines;
}

/** `lines` or none, with no branch to guess wrong. */
static inline lineset lines_if(bool wanted, lineset lines) {
    return lines & -(uint64_t)wanted;
}

static inline bool any(lineset lines) {
    uint64_t bits = 0;
    for (int word = 0; word < WORDS; word++)
        bits |= lines[word];
#ifdef USUAL
    bits = !_mm_testz_si128((__m128i)lines, (__m128i)lines);
#endif
    return bits != 0;
}

/** Takes the first of `lines`, which are not none, out of it. */
static inline int take_first(lineset *lines) {
#ifdef USUAL
    const uint64_t low = (*lines)[0], high = (*lines)[1];
    *lines &= (lineset){low - 1, high - (low == 0)};
    return (int)(_tzcnt_u64(low) + (_tzcnt_u64(high) & -(uint64_t)(low == 0)));
#else
    int word = 0;
    while ((*lines)[word] == 0)
        word++;
    const int line = 64 * word + lowest_bit((*lines)[word]);
    (*lines)[word] ^= bit_of(line);
    return line;
#endif
}

/* A sketch is enough of a set to guess by. One word holds all but the highest upright lines. */
#ifdef USUAL
typedef uint64_t sketch;

static inline sketch sketch_of(lineset lines) {
    return (sketch)_mm_cvtsi128_si64(_mm_shuffle_epi32((__m128i)lines, _MM_SHUFFLE(0, 0, 2, 0)));
}

static inline int count_of(sketch lines) {
    return __builtin_popcountll(lines);
}
#else
typedef lineset sketch;

static inline sketch sketch_of(lineset lines) {
    return lines;
}

static inline int count_of(sketch lines) {
    int count = 0;
    for (int word = 0; word < WORDS; word++)
        count += lines[word] ? count_bits(lines[word]) : 0;
    return count;
}
#endif
