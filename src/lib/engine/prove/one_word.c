/* The prover for up to 64 live cells. */
#define CELLSET_WORDS 1
#include "engine/prove/root.inc"

reply ttt_prove_64(prover *memory, const question *asked) {
    return prove(memory, asked);
}
