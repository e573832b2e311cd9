/* What the search has learnt about positions. These are estimates; proofs have their own table. */
#ifndef TTT_ENGINE_SEARCH_SCORE_TABLE_H
#define TTT_ENGINE_SEARCH_SCORE_TABLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** What a stored score says of the true one. */
typedef enum { BOUND_NONE = 0, BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = 3 } bound;

typedef struct {
    int score, move, depth;
    bound bound;
} score_entry;

/** An entry is packed in one word, so threads share the table without locks. */
typedef struct {
    _Atomic uint64_t *slots; /* for its owner to release */
    size_t mask;
    unsigned generation; /* counts searches, so that old entries give way */
} score_table;

/** Makes a table of at most `bytes`. False if memory is short. */
bool ttt_score_table_init(score_table *table, size_t bytes);

/** A table in `count` zeroed slots, which is a power of two. */
score_table ttt_score_table_over(_Atomic uint64_t *slots, size_t count);

/** The entry for `key`; if there is none, one with BOUND_NONE and the move -1. */
score_entry ttt_score_find(const score_table *table, uint64_t key);

/** Stores an entry. One without a move keeps the move that `key` had. */
void ttt_score_store(const score_table *table, uint64_t key, score_entry entry);

#endif
