/* The prover for up to 128 live cells. */
#define CELLSET_WORDS 2
#include "engine/prove/root.inc"

reply ttt_prove_128(const prover *memory, const question *asked, int member, claims *busy) {
    return prove(memory, asked, member, busy);
}
