/* Settled by SPSA on won positions from self-play. tests/bench/README.md says how. */
#include "engine/numbers/numbers.h"

const int ttt_cost_weights[COST_WEIGHTS] = {1333, 33,   28, -124, 18,  -80, 58,   17,   142,
                                            99,   1258, 55, 611,  143, 54,  -130, -703, 391};
