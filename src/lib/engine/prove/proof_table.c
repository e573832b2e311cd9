#include "engine/prove/proof_table.h"

#include "rules/allocate.h"

#include <stdatomic.h>
#include <string.h>

/** What is known of "can the attacker win within so many moves?". 0 in a bound is nothing. */
typedef struct {
    uint16_t wins_within;  /* it can with this many, or more */
    uint16_t fails_within; /* it cannot with this many, or fewer */
    int16_t move;          /* the move that settled it */
    uint16_t effort;       /* the logarithm of the nodes that it took; 0 if nothing is known */
} proof;

/** `check` is the key XOR the data, so a slot that two threads tear matches no key. */
typedef struct proof_slot {
    _Atomic uint64_t check, data;
} proof_slot;

enum { BUCKET_SLOTS = 4, BUCKET_BYTES = BUCKET_SLOTS * sizeof(proof_slot), FIRST_BUCKETS = 256 };

bool ttt_proof_table_init(proof_table *table, size_t bytes) {
    size_t buckets = 1;
    while (buckets <= bytes / BUCKET_BYTES / 2)
        buckets *= 2;
    char *memory = ttt_allocate((buckets + 1) * BUCKET_BYTES);
    *table = (proof_table){.memory = memory,
                           .buckets = buckets < FIRST_BUCKETS ? buckets : FIRST_BUCKETS,
                           .most_buckets = buckets};
    if (memory)
        table->slots = (void *)(memory + -(uintptr_t)memory % BUCKET_BYTES);
    return memory != NULL;
}

static proof_slot *bucket_of(const proof_table *table, uint64_t key) {
    return &table->slots[(key & (table->buckets - 1)) * BUCKET_SLOTS];
}

static proof read_slot(const proof_slot *slot, uint64_t *key) {
    const uint64_t data = atomic_load_explicit(&slot->data, memory_order_relaxed);
    *key = atomic_load_explicit(&slot->check, memory_order_relaxed) ^ data;
    proof entry;
    memcpy(&entry, &data, sizeof entry);
    return entry;
}

static void write_slot(proof_slot *slot, uint64_t key, proof entry) {
    uint64_t data = 0;
    memcpy(&data, &entry, sizeof data);
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
    atomic_store_explicit(&slot->check, key ^ data, memory_order_relaxed);
}

/* One more bit of the key now counts; entries that have it move to the new half. */
static void grow(proof_table *table) {
    const size_t half = table->buckets * BUCKET_SLOTS;
    for (size_t slot = 0; slot < half; slot++) {
        uint64_t key = 0;
        const proof entry = read_slot(&table->slots[slot], &key);
        if (key & table->buckets) {
            write_slot(&table->slots[half + slot], key, entry);
            write_slot(&table->slots[slot], 0, (proof){0});
        }
    }
    table->buckets *= 2;
}

void ttt_proof_table_share(proof_table *table) {
    while (table->buckets < table->most_buckets)
        grow(table);
}

answer ttt_proof_find(const proof_table *table, uint64_t key, int moves, int *move) {
    const proof_slot *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        uint64_t held = 0;
        const proof known = read_slot(&bucket[i], &held);
        if (held != key || known.effort == 0)
            continue;
        *move = known.move;
        if (known.wins_within > 0 && known.wins_within <= moves)
            return YES;
        return known.fails_within >= moves ? NO : UNKNOWN;
    }
    *move = -1;
    return UNKNOWN;
}

static proof merged(proof old, proof entry) {
    if (entry.wins_within == 0)
        entry.wins_within = old.wins_within;
    if (entry.fails_within < old.fails_within)
        entry.fails_within = old.fails_within;
    if (entry.move < 0)
        entry.move = old.move;
    if (entry.effort < old.effort)
        entry.effort = old.effort;
    return entry;
}

void ttt_proof_keep(proof_table *table, uint64_t key, int moves, answer found, int move,
                    uint64_t nodes) {
    if (found == UNKNOWN) /* a search cut short proves nothing */
        return;
    if (table->buckets < table->most_buckets && ++table->stored > table->buckets * BUCKET_SLOTS / 2)
        grow(table);
    const proof entry = {(uint16_t)(found == YES ? moves : 0), (uint16_t)(found == NO ? moves : 0),
                         (int16_t)move, (uint16_t)(64 - __builtin_clzll(nodes | 1))};
    proof_slot *bucket = bucket_of(table, key);
    int cheapest = 0;
    for (int i = 0, least = UINT16_MAX; i < BUCKET_SLOTS; i++) {
        uint64_t held = 0;
        const proof old = read_slot(&bucket[i], &held);
        if (held == key && old.effort > 0) {
            write_slot(&bucket[i], key, merged(old, entry));
            return;
        }
        if (old.effort < least) {
            least = old.effort;
            cheapest = i;
        }
    }
    write_slot(&bucket[cheapest], key, entry);
}
