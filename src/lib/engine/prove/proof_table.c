#include "engine/prove/proof_table.h"

#include "rules/allocate.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

/** `check` is the key XOR the data, so a slot that two threads tear matches no key. */
typedef struct proof_slot {
    _Atomic uint64_t check, data;
} proof_slot;

enum { BUCKET_SLOTS = 4, BUCKET_BYTES = BUCKET_SLOTS * sizeof(proof_slot), FIRST_BUCKETS = 256 };
enum { HUGE_PAGE = 2 << 20, MOST_EFFORT = 64 };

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

/* Lookups miss the cache of addresses less often. A small table is not worth a page so large. */
static void ask_for_huge_pages(const proof_table *table) {
#ifdef MADV_HUGEPAGE
    char *start = (char *)table->slots + table->buckets * BUCKET_BYTES;
    char *end = (char *)table->slots + table->most_buckets * BUCKET_BYTES;
    start += -(uintptr_t)start % HUGE_PAGE;
    if (table->buckets * BUCKET_BYTES == HUGE_PAGE && start < end)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
#else
    (void)table;
#endif
}

/* One more bit of the key now counts; entries that have it move to the new half. */
static void grow(proof_table *table) {
    ask_for_huge_pages(table);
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

void ttt_proof_prefetch(const proof_table *table, uint64_t key) {
    __builtin_prefetch(bucket_of(table, key));
}

proof ttt_proof_read(const proof_table *table, uint64_t key) {
    const proof_slot *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        uint64_t held = 0;
        const proof known = read_slot(&bucket[i], &held);
        if (held == key && known.effort > 0)
            return known;
    }
    return (proof){.move = -1};
}

answer ttt_proof_find(const proof_table *table, uint64_t key, int moves, int *move) {
    const proof known = ttt_proof_read(table, key);
    *move = known.move;
    if (known.wins_within > 0 && known.wins_within <= moves)
        return YES;
    return known.effort > 0 && known.fails_within >= moves ? NO : UNKNOWN;
}

static proof merged(proof old, proof entry, bool is_guess) {
    if (is_guess && old.wins_within > 0)
        return old;
    if (entry.wins_within == 0)
        entry.wins_within = old.wins_within;
    if (entry.fails_within < old.fails_within && !is_guess)
        entry.fails_within = old.fails_within;
    if (entry.move < 0)
        entry.move = old.move;
    if (entry.effort < old.effort)
        entry.effort = old.effort;
    return entry;
}

static void store(proof_table *table, uint64_t key, proof entry, bool is_guess) {
    if (table->buckets < table->most_buckets && ++table->stored > table->buckets * BUCKET_SLOTS / 2)
        grow(table);
    proof_slot *bucket = bucket_of(table, key);
    int cheapest = 0;
    for (int i = 0, least = UINT16_MAX; i < BUCKET_SLOTS; i++) {
        uint64_t held = 0;
        const proof old = read_slot(&bucket[i], &held);
        if (held == key && old.effort > 0) {
            write_slot(&bucket[i], key, merged(old, entry, is_guess));
            return;
        }
        if (old.effort < least) {
            least = old.effort;
            cheapest = i;
        }
    }
    write_slot(&bucket[cheapest], key, entry);
}

static uint16_t effort_of(uint64_t nodes) {
    return (uint16_t)(64 - __builtin_clzll(nodes | 1));
}

void ttt_proof_keep(proof_table *table, uint64_t key, int moves, answer found, int move,
                    uint64_t nodes) {
    const proof entry = {(uint16_t)(found == YES ? moves : 0), (uint16_t)(found == NO ? moves : 0),
                         (int16_t)move, effort_of(nodes)};
    if (found != UNKNOWN) /* a search cut short proves nothing */
        store(table, key, entry, false);
}

void ttt_proof_guess(proof_table *table, uint64_t key, uint16_t guess, uint64_t nodes) {
    store(table, key, (proof){0, guess, -1, effort_of(nodes)}, true);
}

void ttt_proof_table_export(const proof_table *table, size_t most, entry_taker *take,
                            void *context) {
    const size_t slots = table->buckets * BUCKET_SLOTS;
    size_t counts[MOST_EFFORT + 1] = {0};
    uint64_t key = 0;
    for (size_t slot = 0; slot < slots; slot++)
        counts[read_slot(&table->slots[slot], &key).effort]++;
    int least = MOST_EFFORT + 1;
    for (; least > 1 && counts[least - 1] <= most; least--)
        most -= counts[least - 1];
    for (size_t slot = 0; slot < slots; slot++)
        if (read_slot(&table->slots[slot], &key).effort >= least)
            take(context, key, atomic_load(&table->slots[slot].data));
}

void ttt_proof_table_import(proof_table *table, uint64_t key, uint64_t data) {
    proof entry;
    memcpy(&entry, &data, sizeof entry);
    if (entry.effort > 0 && entry.effort <= MOST_EFFORT)
        store(table, key, entry, false);
}
