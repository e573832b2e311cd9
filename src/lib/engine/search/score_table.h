/* What the search has learnt about positions. These are estimates; proofs have their own table. */
#ifndef TTT_ENGINE_SEARCH_SCORE_TABLE_H
#define TTT_ENGINE_SEARCH_SCORE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** What a stored score says of the true one. */
typedef enum { BOUND_NONE = 0, BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = 3 } bound;

typedef struct {
    uint32_t check; /* the half of the key that did not choose the slot */
    int16_t score;
    int16_t move;
    int16_t depth;
    uint8_t bound;
    uint8_t generation;
} score_entry;

typedef struct {
    score_entry *slots;
    size_t mask;
    uint8_t generation; /* counts searches, so that old entries give way */
} score_table;

/** Makes a table of at most `bytes`. False if memory is short. */
bool ttt_score_table_init(score_table *table, size_t bytes);

/** Frees a table. A zeroed one is allowed. */
void ttt_score_table_free(score_table *table);

/** The entry for `key`; if there is none, one with BOUND_NONE and the move -1. */
score_entry ttt_score_find(const score_table *table, uint64_t key);

/** Stores the score, move, depth and bound of `entry`. */
void ttt_score_store(score_table *table, uint64_t key, score_entry entry);

#endif
