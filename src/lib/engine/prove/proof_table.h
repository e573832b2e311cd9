/* What has been proved so far, by position. It starts small and doubles up to its limit. */
#ifndef TTT_ENGINE_PROVE_PROOF_TABLE_H
#define TTT_ENGINE_PROVE_PROOF_TABLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** What is known of "can the attacker win within so many moves?". 0 in a bound is nothing. */
typedef struct {
    uint16_t wins_within;  /* it can with this many, or more */
    uint16_t fails_within; /* it cannot with this many, or fewer */
    int16_t move;          /* the move that settled it */
    uint16_t effort;       /* the logarithm of the nodes that it took; 0 if nothing is known */
} proof;

/** `check` is the key XOR the data, so a slot that two threads tear matches no key. */
typedef struct {
    _Atomic uint64_t check, data;
} proof_slot;

typedef struct {
    void *memory;
    proof_slot *slots; /* within `memory`, a bucket to a cache line */
    size_t buckets;    /* in use; a power of two */
    size_t most_buckets;
    size_t stored; /* entries made while it could grow */
} proof_table;

/** Reserves up to `bytes`, of which only the part in use is ever touched. False if it cannot. */
bool ttt_proof_table_init(proof_table *table, size_t bytes);

/** Frees the table and zeroes it. A zeroed table is allowed. */
void ttt_proof_table_free(proof_table *table);

/** Grows the table to its limit, after which threads may share it. */
void ttt_proof_table_share(proof_table *table);

/** The entry for `key`; a blank one if there is none. */
proof ttt_proof_find(const proof_table *table, uint64_t key);

/** Adds the bounds and the move of `entry` to what is known. The cheapest neighbour gives way. */
void ttt_proof_keep(proof_table *table, uint64_t key, proof entry, uint64_t nodes);

#endif
