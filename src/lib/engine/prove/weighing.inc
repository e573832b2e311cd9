/* Two theorems about how much a cell matters: that of Erdős and Selfridge, and domination. */
#ifndef TTT_ENGINE_PROVE_WEIGHING_INC
#define TTT_ENGINE_PROVE_WEIGHING_INC

#include "engine/prove/line_list.inc"

/** A complete line weighs this, and each mark that a line lacks halves its weight. */
static const uint64_t WHOLE_LINE = (uint64_t)1 << TTT_MAX_SIDE;

/**
 * A defender who always takes the heaviest cell never lets the total weight grow. So if it is under
 * one whole line even after the attacker's best move, there is no win.
 */
__attribute__((noinline)) static bool too_light_to_win(const line_list *attack) {
    uint64_t total = 0;
    for (int i = 0; i < attack->count; i++)
        total += WHOLE_LINE >> attack->lines[i].missing;
    if (total >= WHOLE_LINE)
        return false;
    uint32_t weights[MAX_CELLS] = {0};
    int cell = NO_CELL;
    for (const line *each = attack->lines; each < attack->lines + attack->count; each++)
        for (cell_walk gaps = walk(&each->gaps); next_cell(&gaps, &cell);)
            if (total + (weights[cell] += (uint32_t)(WHOLE_LINE >> each->missing)) >= WHOLE_LINE)
                return false;
    return true;
}

/** The cells on either side's lines. */
static inline cellset live_cells(const line_list lists[PARTIES]) {
    cellset live = {{0}};
    for (const line_list *list = lists; list < lists + PARTIES; list++)
        for (int i = 0; i < list->count; i++)
            live = set_or(live, list->lines[i].gaps);
    return live;
}

/**
 * If every line through one cell also passes through another, the other is at least as good a move
 * for either side. Returns the live cells that are left.
 */
__attribute__((noinline)) static cellset undominated(const line_list lists[PARTIES]) {
    const cellset live = live_cells(lists);
    cellset companions[MAX_CELLS]; /* the cells that are on every line through each */
    int cell = NO_CELL;
    for (cell_walk each = walk(&live); next_cell(&each, &cell);)
        companions[cell] = live;
    for (const line_list *list = lists; list < lists + PARTIES; list++)
        for (int i = 0; i < list->count; i++) {
            const cellset gaps = list->lines[i].gaps;
            for (cell_walk each = walk(&gaps); next_cell(&each, &cell);)
                companions[cell] = set_and(companions[cell], gaps);
        }
    cellset cells = live;
    for (cell_walk each = walk(&live); next_cell(&each, &cell);)
        if (set_has_two(set_and(companions[cell], cells)))
            set_remove(&cells, cell);
    return cells;
}

#endif
