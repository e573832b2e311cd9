/* The prover for any board. */
#define CELLSET_WORDS 11
#include "engine/prove/root.inc"

reply ttt_prove_any(const prover *memory, const question *asked, int member, claims *busy) {
    return prove(memory, asked, member, busy);
}
