#include "engine/search/score_table.h"

#include "rules/allocate.h"

bool ttt_score_table_init(score_table *table, size_t bytes) {
    size_t slots = 2;
    while (slots <= bytes / (2 * sizeof(score_entry)))
        slots *= 2;
    *table = (score_table){ttt_allocate(slots * sizeof(score_entry)), slots - 2, 0};
    return table->slots != NULL;
}

void ttt_score_table_free(score_table *table) {
    ttt_release(table->slots);
}

static bool holds(const score_entry *slot, uint64_t key) {
    return slot->check == (uint32_t)(key >> 32) && slot->bound != BOUND_NONE;
}

score_entry ttt_score_find(const score_table *table, uint64_t key) {
    const score_entry *pair = &table->slots[key & table->mask];
    if (holds(&pair[0], key))
        return pair[0];
    return holds(&pair[1], key) ? pair[1] : (score_entry){.move = -1};
}

static int worth(const score_table *table, const score_entry *slot) {
    const bool current = slot->bound != BOUND_NONE && slot->generation == table->generation;
    return slot->depth + (current ? INT16_MAX : 0);
}

void ttt_score_store(score_table *table, uint64_t key, score_entry entry) {
    score_entry *pair = &table->slots[key & table->mask];
    const bool second = !holds(&pair[0], key) &&
                        (holds(&pair[1], key) || worth(table, &pair[1]) < worth(table, &pair[0]));
    score_entry *slot = &pair[second];
    if (holds(slot, key) && entry.move < 0)
        entry.move = slot->move;
    entry.check = (uint32_t)(key >> 32);
    entry.generation = table->generation;
    *slot = entry;
}
