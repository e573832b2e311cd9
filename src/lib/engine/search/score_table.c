#include "engine/search/score_table.h"

#include "engine/bits.h"
#include "rules/allocate.h"

/* Where each field of a slot begins. The top of the key, which did not choose it, comes last. */
enum { SCORE_AT = 0, MOVE_AT = 16, DEPTH_AT = 26, BOUND_AT = 36, AGE_AT = 38, CHECK_AT = 41 };

enum {
    BUCKET_SLOTS = 4,
    AGES = 1 << (CHECK_AT - AGE_AT),
    DEEPEST = (1 << (BOUND_AT - DEPTH_AT)) - 1
};

bool ttt_score_table_init(score_table *table, size_t bytes) {
    size_t slots = BUCKET_SLOTS;
    while (slots <= bytes / (2 * sizeof *table->slots))
        slots *= 2;
    *table = ttt_score_table_over(ttt_allocate(slots * sizeof *table->slots), slots);
    return table->slots != NULL;
}

score_table ttt_score_table_over(_Atomic uint64_t *slots, size_t count) {
    return (score_table){slots, count - BUCKET_SLOTS, 0};
}

static int field(uint64_t slot, int from, int end) {
    return (int)(slot >> from & low_bits(end - from));
}

static bool holds(uint64_t slot, uint64_t key) {
    return (slot ^ key) >> CHECK_AT == 0 && slot != 0;
}

static score_entry unpack(uint64_t slot) {
    return (score_entry){(int16_t)field(slot, SCORE_AT, MOVE_AT),
                         field(slot, MOVE_AT, DEPTH_AT) - 1, field(slot, DEPTH_AT, BOUND_AT),
                         (bound)field(slot, BOUND_AT, AGE_AT)};
}

score_entry ttt_score_find(const score_table *table, uint64_t key) {
    for (size_t i = 0; i < BUCKET_SLOTS; i++) {
        const uint64_t slot =
            atomic_load_explicit(&table->slots[(key & table->mask) + i], memory_order_relaxed);
        if (holds(slot, key))
            return unpack(slot);
    }
    return unpack(0);
}

void ttt_score_store(const score_table *table, uint64_t key, score_entry entry) {
    _Atomic uint64_t *bucket = &table->slots[key & table->mask];
    const unsigned age = table->generation % AGES;
    int chosen = 0;
    for (int i = 0, least = INT32_MAX; i < BUCKET_SLOTS; i++) {
        const uint64_t slot = atomic_load_explicit(&bucket[i], memory_order_relaxed);
        const bool current = slot != 0 && (unsigned)field(slot, AGE_AT, CHECK_AT) == age;
        const int worth = holds(slot, key) ? -1 : unpack(slot).depth + (current ? DEEPEST : 0);
        if (worth < 0 && entry.move < 0)
            entry.move = unpack(slot).move;
        if (worth < least) {
            least = worth;
            chosen = i;
        }
    }
    atomic_store_explicit(&bucket[chosen],
                          (uint64_t)(uint16_t)entry.score << SCORE_AT |
                              (uint64_t)(entry.move + 1) << MOVE_AT |
                              (uint64_t)max_of(0, min_of(entry.depth, DEEPEST)) << DEPTH_AT |
                              (uint64_t)entry.bound << BOUND_AT | (uint64_t)age << AGE_AT |
                              key >> CHECK_AT << CHECK_AT,
                          memory_order_relaxed);
}
