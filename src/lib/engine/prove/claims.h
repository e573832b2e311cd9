/* Which moves other threads are trying. A wrong answer only wastes time, so there are no locks. */
#ifndef TTT_ENGINE_PROVE_CLAIMS_H
#define TTT_ENGINE_PROVE_CLAIMS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { CLAIM_SLOTS = 4096 };

typedef struct {
    _Atomic uint64_t keys[CLAIM_SLOTS];
} claims;

/** Notes that the move with this key is being tried. False if it was already. */
static inline bool claim(claims *busy, uint64_t key) {
    return atomic_exchange_explicit(&busy->keys[key % CLAIM_SLOTS], key, memory_order_relaxed) !=
           key;
}

/** Notes that it no longer is. */
static inline void release(claims *busy, uint64_t key) {
    atomic_store_explicit(&busy->keys[key % CLAIM_SLOTS], 0, memory_order_relaxed);
}

#endif
