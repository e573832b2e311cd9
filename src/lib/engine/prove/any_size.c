/* The prover for any board. */
#define CELLSET_WORDS 11
#include "engine/prove/root.inc"

reply ttt_prove_any(prover *memory, const question *asked) {
    return prove(memory, asked);
}
