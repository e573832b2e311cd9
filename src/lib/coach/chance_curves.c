#include "coach/chance.h"
#define C                                                                                          \
    { 0, 30, 90, 180, 270, 350, 440, 500, 560, 650, 730, 820, 910, 970, 1000 }
const int16_t ttt_chance_curves[FAMILIES][KNOTS] = {C, C, C, C, C};
