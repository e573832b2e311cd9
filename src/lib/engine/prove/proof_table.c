#include "engine/prove/proof_table.h"

#include "rules/allocate.h"

enum { BUCKET_SLOTS = 4, FIRST_BUCKETS = 256 };

bool ttt_proof_table_init(proof_table *table, size_t bytes) {
    size_t buckets = 1;
    while (buckets <= bytes / (2 * sizeof(proof) * BUCKET_SLOTS))
        buckets *= 2;
    *table = (proof_table){.slots = ttt_allocate(buckets * BUCKET_SLOTS * sizeof(proof)),
                           .buckets = buckets < FIRST_BUCKETS ? buckets : FIRST_BUCKETS,
                           .most_buckets = buckets};
    return table->slots != NULL;
}

void ttt_proof_table_free(proof_table *table) {
    ttt_release(table->slots);
    *table = (proof_table){0};
}

static proof *bucket_of(const proof_table *table, uint64_t key) {
    return &table->slots[(key & (table->buckets - 1)) * BUCKET_SLOTS];
}

/* One more bit of the key now counts; entries that have it move to the new half. */
static void grow(proof_table *table) {
    const size_t half = table->buckets * BUCKET_SLOTS;
    for (size_t slot = 0; slot < half; slot++)
        if (table->slots[slot].key & table->buckets) {
            table->slots[half + slot] = table->slots[slot];
            table->slots[slot] = (proof){0};
        }
    table->buckets *= 2;
}

const proof *ttt_proof_find(const proof_table *table, uint64_t key) {
    const proof *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++)
        if (bucket[i].key == key && bucket[i].effort > 0)
            return &bucket[i];
    return NULL;
}

proof *ttt_proof_keep(proof_table *table, uint64_t key, uint64_t nodes) {
    if (table->stored > table->buckets * BUCKET_SLOTS / 2 && table->buckets < table->most_buckets)
        grow(table);
    proof *bucket = bucket_of(table, key);
    proof *slot = bucket;
    for (int i = 1; i < BUCKET_SLOTS && slot->key != key; i++)
        if (bucket[i].key == key || bucket[i].effort < slot->effort)
            slot = &bucket[i];
    if (slot->key != key || slot->effort == 0) {
        *slot = (proof){.key = key, .move = -1};
        table->stored++;
    }
    const uint16_t effort = (uint16_t)(64 - __builtin_clzll(nodes | 1));
    if (effort > slot->effort)
        slot->effort = effort;
    return slot;
}
