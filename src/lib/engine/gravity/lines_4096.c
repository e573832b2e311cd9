/* Gravity with up to 4096 lines. */
#define WORDS 64
#define SIZE ttt_gravity_4096
#include "engine/gravity/size.inc"
