/*
 * A set of cells, a bit for each. It holds any board unless the including file first defines
 * CELLSET_WORDS; with one word, every loop here compiles to a single instruction.
 */
#ifndef TTT_ENGINE_CELLSET_H
#define TTT_ENGINE_CELLSET_H

#include "engine/bits.h"

#ifndef CELLSET_WORDS
#define CELLSET_WORDS 11
#endif

enum { NO_CELL = -1 };

typedef struct {
    uint64_t words[CELLSET_WORDS];
} cellset;

/** Which word holds a cell. */
static inline unsigned word_of(int cell) {
    return CELLSET_WORDS == 1 ? 0 : (unsigned)cell / 64;
}

/** A cell's bit within its word. */
static inline uint64_t bit_of(int cell) {
    return (uint64_t)1 << (unsigned)cell % 64;
}

/** Whether `set` holds `cell`. */
static inline bool set_has(const cellset *set, int cell) {
    return (set->words[word_of(cell)] & bit_of(cell)) != 0;
}

/** Puts `cell` in `set`. */
static inline void set_add(cellset *set, int cell) {
    set->words[word_of(cell)] |= bit_of(cell);
}

/** Takes `cell` out of `set`. */
static inline void set_remove(cellset *set, int cell) {
    set->words[word_of(cell)] &= ~bit_of(cell);
}

/** The cells in either set. */
static inline cellset set_or(cellset a, cellset b) {
    for (int i = 0; i < CELLSET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

/** The cells in both sets. */
static inline cellset set_and(cellset a, cellset b) {
    for (int i = 0; i < CELLSET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

/** The cells of `a` that are not in `b`. */
static inline cellset set_minus(cellset a, cellset b) {
    for (int i = 0; i < CELLSET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

/** `set` or no cell, with no branch to guess wrong. */
static inline cellset set_if(bool wanted, cellset set) {
    for (int i = 0; i < CELLSET_WORDS; i++)
        set.words[i] &= -(uint64_t)wanted;
    return set;
}

/** Whether `set` holds no cell. */
static inline bool set_is_empty(cellset set) {
    uint64_t any = 0;
    for (int i = 0; i < CELLSET_WORDS; i++)
        any |= set.words[i];
    return any == 0;
}

/** Whether every cell of `part` is in `whole`. */
static inline bool set_within(cellset part, cellset whole) {
    return set_is_empty(set_minus(part, whole));
}

/** The number of cells. */
static inline int set_count(cellset set) {
    int count = 0;
    for (int i = 0; i < CELLSET_WORDS; i++)
        count += count_bits(set.words[i]);
    return count;
}

/** Walks over a set, which must not change meanwhile. */
typedef struct {
    const cellset *set;
    uint64_t rest;
    int word;
} cell_walk;

/** Starts a walk: `for (cell_walk w = walk(&set); next_cell(&w, &cell);)`. */
static inline cell_walk walk(const cellset *set) {
    return (cell_walk){set, set->words[0], 0};
}

/** Gives the next cell, in rising order; false at the end. */
static inline bool next_cell(cell_walk *walker, int *cell) {
    while (walker->rest == 0) {
        if (++walker->word >= CELLSET_WORDS)
            return false;
        walker->rest = walker->set->words[walker->word];
    }
    *cell = (CELLSET_WORDS == 1 ? 0 : walker->word * 64) + lowest_bit(walker->rest);
    walker->rest &= walker->rest - 1;
    return true;
}

/** The lowest cell, or NO_CELL. */
static inline int set_first(cellset set) {
    cell_walk walker = walk(&set);
    int cell = NO_CELL;
    next_cell(&walker, &cell);
    return cell;
}

/** Takes the lowest cell out of `set`. An empty set gives the number past its last cell. */
static inline int set_pop(cellset *set) {
    int word = 0;
    while (word < CELLSET_WORDS - 1 && set->words[word] == 0)
        word++;
    const uint64_t bits = set->words[word];
    set->words[word] = bits & (bits - 1);
    return 64 * word + lowest_bit(bits | (uint64_t)1 << 63) + (bits == 0);
}

/** Whether `set` holds two cells or more. */
static inline bool set_has_two(cellset set) {
    if (CELLSET_WORDS == 1)
        return (set.words[0] & (set.words[0] - 1)) != 0;
    return set_count(set) >= 2;
}

#endif
