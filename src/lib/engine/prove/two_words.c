/* The prover for up to 128 live cells. */
#define CELLSET_WORDS 2
#define SIZED_PROVER ttt_prove_128
#include "engine/prove/root.inc"
