#include "engine/search/searcher.h"

const int ttt_sum_margins[MARGINS] = {6,  40, 94, 106, 26,  35, 27, 8,  15, 9,  8, 14,
                                      47, 15, 18, -1,  135, 12, 12, 28, 12, 22, 0};

const int ttt_network_margins[MARGINS] = {7,  64, 104, 160, 32,  22, 45, 7,  11, 11, 2, 17,
                                          80, 18, 21,  -9,  126, 16, 15, 25, 12, 30, 14};
