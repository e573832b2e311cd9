/* The prover for up to 128 live cells. */
#define CELLSET_WORDS 2
#include "engine/prove/root.inc"

reply ttt_prove_128(prover *memory, const question *asked) {
    return prove(memory, asked);
}
