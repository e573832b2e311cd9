/* Several threads on one question, which they share out by telling each other what they try. */
#ifndef TTT_ENGINE_PROVE_CLAIMS_H
#define TTT_ENGINE_PROVE_CLAIMS_H

#include "engine/prove/question.h"

enum { CLAIM_SLOTS = 4096 };

/** Which moves other threads are trying. A wrong answer only wastes time, so there are no locks. */
typedef struct {
    _Atomic uint64_t keys[CLAIM_SLOTS];
} claims;

/** Whether the move with this key is being tried. */
static inline bool is_claimed(const claims *busy, uint64_t key) {
    return atomic_load_explicit(&busy->keys[key % CLAIM_SLOTS], memory_order_relaxed) == key;
}

/** Notes that the move with this key is being tried. False if it was already. */
static inline bool claim(claims *busy, uint64_t key) {
    return atomic_exchange_explicit(&busy->keys[key % CLAIM_SLOTS], key, memory_order_relaxed) !=
           key;
}

/** Notes that it no longer is. */
static inline void release(claims *busy, uint64_t key) {
    atomic_store_explicit(&busy->keys[key % CLAIM_SLOTS], 0, memory_order_relaxed);
}

/** One thread's part of a proof. `busy` is NULL if it is the only one. */
typedef reply member_prover(const void *memory, const question *asked, int member, claims *busy);

/** Answers on all the threads at once. */
reply ttt_prove_together(member_prover *prove, const void *memory, int threads,
                         const question *asked);

/** Answers on one thread, and on all of them if the question proves to be long. */
reply ttt_prove_on_threads(member_prover *prove, const void *memory, int threads,
                           const question *asked);

#endif
