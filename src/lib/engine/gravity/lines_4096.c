/* Gravity with up to 4096 lines. */
#define WORDS 64
#include "engine/gravity/prove.inc"

const gravity_size ttt_gravity_4096 = {prove};
