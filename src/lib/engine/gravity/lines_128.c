/* Gravity with up to 128 lines. */
#define WORDS 2
#include "engine/gravity/prove.inc"

const gravity_size ttt_gravity_128 = {prove};
