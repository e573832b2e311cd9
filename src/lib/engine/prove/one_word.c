/* The prover for up to 64 live cells. */
#define CELLSET_WORDS 1
#include "engine/prove/root.inc"

reply ttt_prove_64(const prover *memory, const question *asked, int member, claims *busy) {
    return prove(memory, asked, member, busy);
}
