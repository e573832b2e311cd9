/* Written by tests/tune/proof_order.c. tests/bench/README.md says how to fit it again. */
#include "engine/prove/order.h"

const proof_order ttt_proof_order = {{
    {{{274, {0, 0}}, {64, {26, 0}}, {16, {0, 0}}, {20, {0, 0}}, {10, {0, 0}}},
     {{46, {-30, 0}}, {26, {-6, 0}}, {3, {0, 0}}, {6, {0, 0}}, {3, {0, 0}}}},
    {{{118, {8, 0}}, {64, {-5, 0}}, {40, {0, 0}}, {18, {0, 0}}, {9, {0, 0}}},
     {{75, {80, 0}}, {34, {49, 0}}, {8, {0, 0}}, {13, {0, 0}}, {6, {0, 0}}}},
}};
