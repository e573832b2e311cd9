/* Bit counting and hashing that the whole engine shares. */
#ifndef TTT_ENGINE_BITS_H
#define TTT_ENGINE_BITS_H

#include <stdbool.h>
#include <stdint.h>

/** The position of the lowest set bit; `word` is not 0. */
static inline int lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

/** The number of set bits. Written out, as the portable build may not assume an instruction. */
static inline int count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)(word * 0x0101010101010101U >> 56);
}

/** The word whose lowest `count` bits are set; `count` is below 64. */
static inline uint64_t low_bits(int count) {
    return ((uint64_t)1 << count) - 1;
}

/** Spreads a change in any bit over all of them, one to one. The constants are SplitMix64's. */
static inline uint64_t scramble(uint64_t word) {
    word += 0x9e3779b97f4a7c15U;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9U;
    word = (word ^ word >> 27) * 0x94d049bb133111ebU;
    return word ^ word >> 31;
}

/** The smaller of two numbers. */
static inline int min_of(int a, int b) {
    return a < b ? a : b;
}

/** The larger of two numbers. */
static inline int max_of(int a, int b) {
    return a > b ? a : b;
}

#endif
