#include "engine/position/line_kinds.h"

/* Counts in base three with the digits 1 to 3, so that lines of every length differ. */
static int half_line(uint64_t own, uint64_t enemy, int at, int step) {
    int number = 0;
    for (int bit = at + step, left = KIND_REACH; left > 0; bit += step, left--) {
        const int digit = (int)((own >> bit & 1) + 2 * (enemy >> bit & 1));
        if (digit == 3)
            break;
        number = 3 * number + digit + 1;
    }
    return number;
}

static uint16_t window_of(uint64_t own, uint64_t enemy, int at) {
    const int a = half_line(own, enemy, at, -1);
    const int b = half_line(own, enemy, at, 1);
    return (uint16_t)(a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a);
}

uint16_t ttt_line_kind(line_kinds *known, uint64_t x, uint64_t o, int at, uint8_t shapes) {
    const uint16_t window = window_of(x, o, at);
    uint16_t *link = &known->first[window];
    while (*link != 0 && known->kinds[*link].shapes != shapes)
        link = &known->kinds[*link].next;
    if (*link == 0 && known->count + 1 < MOST_KINDS) {
        *link = (uint16_t)++known->count;
        known->kinds[*link] = (line_kind){{window, window_of(o, x, at)}, 0, shapes};
    }
    return *link;
}
