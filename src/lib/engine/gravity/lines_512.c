/* Gravity with up to 512 lines. */
#define WORDS 8
#define SIZE ttt_gravity_512
#include "engine/gravity/size.inc"
