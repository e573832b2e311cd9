/* Gravity with up to 128 lines. */
#define WORDS 2
#define SIZE ttt_gravity_128
#include "engine/gravity/size.inc"
