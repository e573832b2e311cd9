#include "engine/prove/claims.h"

/* One thread goes on alone for as long as it would take to grow the table, or to start the rest. */
enum { NODES_TO_GROW_TABLE = 100000, NODES_TO_START_THREADS = 2000 };

typedef struct {
    member_prover *prove;
    const void *memory;
    const question *asked;
    reply replies[TTT_MAX_THREADS];
    claims busy;
} shared_proof;

static void prove_as_member(void *context, int member, budget *work) {
    shared_proof *shared = context;
    question own = *shared->asked;
    own.work = work;
    shared->replies[member] = shared->prove(shared->memory, &own, member, &shared->busy);
}

reply ttt_prove_together(member_prover *prove, const void *memory, int threads,
                         const question *asked) {
    shared_proof shared = {.prove = prove, .memory = memory, .asked = asked};
    ttt_proof_table_share(asked->table);
    ttt_team_run(threads, prove_as_member, &shared, asked->work);
    int finder = threads - 1;
    while (finder > 0 && shared.replies[finder].found == UNKNOWN)
        finder--;
    return shared.replies[finder];
}

reply ttt_prove_on_threads(member_prover *prove, const void *memory, int threads,
                           const question *asked) {
    const bool has_grown = asked->table->buckets == asked->table->most_buckets;
    const uint64_t nodes_alone = has_grown ? NODES_TO_START_THREADS : NODES_TO_GROW_TABLE;
    const limit whole = ttt_budget_slice(asked->work, threads > 1 ? nodes_alone : ALL_NODES);
    const reply alone = prove(memory, asked, 0, NULL);
    const bool was_cut_short = alone.found == UNKNOWN && asked->work->stopped;
    ttt_budget_restore(asked->work, whole);
    return was_cut_short && !asked->work->stopped
               ? ttt_prove_together(prove, memory, threads, asked)
               : alone;
}
