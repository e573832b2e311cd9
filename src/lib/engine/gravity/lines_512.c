/* Gravity with up to 512 lines. */
#define WORDS 8
#include "engine/gravity/prove.inc"

const gravity_size ttt_gravity_512 = {prove};
