/* The prover for any board. */
#define CELLSET_WORDS 11
#define SIZED_PROVER ttt_prove_any
#include "engine/prove/root.inc"
