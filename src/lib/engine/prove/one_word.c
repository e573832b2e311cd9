/* The prover for up to 64 live cells. */
#define CELLSET_WORDS 1
#define SIZED_PROVER ttt_prove_64
#include "engine/prove/root.inc"
