/* What has been proved so far, by position. It starts small and doubles up to its limit. */
#ifndef TTT_ENGINE_PROVE_PROOF_TABLE_H
#define TTT_ENGINE_PROVE_PROOF_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** YES and NO are proofs. An unfinished search says UNKNOWN, and a narrow one UNLIKELY. */
typedef enum { UNKNOWN, NO, YES, UNLIKELY } answer;

/** More moves than any game has. */
enum { ANY_NUMBER = 1000 };

/** What is known of "can the attacker win within so many moves?". 0 in a bound is nothing. */
typedef struct {
    uint16_t wins_within;  /* it can with this many, or more */
    uint16_t fails_within; /* it cannot with this many, or fewer */
    int16_t move;          /* the move that settled it */
    uint16_t effort;       /* the logarithm of the nodes that it took; 0 if nothing is known */
} proof;

typedef struct {
    void *memory;             /* for its owner to release */
    struct proof_slot *slots; /* within `memory`, a bucket to a cache line */
    size_t buckets;           /* in use; a power of two */
    size_t most_buckets;
    size_t stored; /* entries made while it could grow */
} proof_table;

/** Reserves up to `bytes`, of which only the part in use is ever touched. False if it cannot. */
bool ttt_proof_table_init(proof_table *table, size_t bytes);

/** Grows the table to its limit, after which threads may share it. */
void ttt_proof_table_share(proof_table *table);

/** Starts to fetch what is kept for `key`, for a lookup that is soon to come. */
void ttt_proof_prefetch(const proof_table *table, uint64_t key);

/** All that is kept for `key`. */
proof ttt_proof_read(const proof_table *table, uint64_t key);

/** What is known of a win within `moves`. Sets `move` either way: to -1 if none is kept. */
answer ttt_proof_find(const proof_table *table, uint64_t key, int moves, int *move);

/** Keeps an answer that took `nodes`. The cheapest neighbour gives way. */
void ttt_proof_keep(proof_table *table, uint64_t key, int moves, answer found, int move,
                    uint64_t nodes);

/** Keeps a guess about a position that is not won yet, in place of `fails_within`. */
void ttt_proof_guess(proof_table *table, uint64_t key, uint16_t guess, uint64_t nodes);

/** Takes an entry as two words, which mean nothing outside this version of the library. */
typedef void entry_taker(void *context, uint64_t key, uint64_t data);

/** Hands over the entries that took the most effort, up to `most` of them. */
void ttt_proof_table_export(const proof_table *table, size_t most, entry_taker *take,
                            void *context);

/** Keeps an entry that was exported. */
void ttt_proof_table_import(proof_table *table, uint64_t key, uint64_t data);

#endif
