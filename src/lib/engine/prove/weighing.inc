/* How much each cell matters: for the Erdős–Selfridge proof, for domination and for move order. */
#ifndef TTT_ENGINE_PROVE_WEIGHING_INC
#define TTT_ENGINE_PROVE_WEIGHING_INC

#include "engine/prove/line_list.inc"

/** A complete line weighs this, and each mark that a line lacks halves its weight. */
static const uint64_t WHOLE_LINE = (uint64_t)1 << TTT_MAX_SIDE;

typedef struct {
    cellset live;
    uint64_t weight[MAX_CELLS];    /* of the lines through each live cell */
    cellset companions[MAX_CELLS]; /* the cells that are on every one of those lines */
} scales;

/** Makes ready to weigh the lines of both lists. */
static inline void clear_scales(scales *out, const line_list *first, const line_list *second) {
    cellset live = {{0}};
    for (int i = 0; i < first->count; i++)
        live = set_or(live, first->lines[i].gaps);
    for (int i = 0; i < second->count; i++)
        live = set_or(live, second->lines[i].gaps);
    out->live = live;
    int cell = NO_CELL;
    for (cell_walk each = walk(&live); next_cell(&each, &cell);) {
        out->weight[cell] = 0;
        out->companions[cell] = live;
    }
}

/** Adds `share` times the weight of each line to its cells. */
static inline void weigh_lines(scales *out, const line_list *list, int share) {
    for (int i = 0; i < list->count; i++) {
        const cellset gaps = list->lines[i].gaps;
        const uint64_t weight = (WHOLE_LINE >> list->lines[i].missing) * (uint64_t)share;
        int cell = NO_CELL;
        for (cell_walk each = walk(&gaps); next_cell(&each, &cell);) {
            out->weight[cell] += weight;
            out->companions[cell] = set_and(out->companions[cell], gaps);
        }
    }
}

/**
 * Erdős and Selfridge: a defender who always takes the heaviest cell never lets the total weight
 * grow. So if it is under one whole line even after the attacker's best move, there is no win.
 */
static inline bool too_light_to_win(const line_list *attack, scales *scratch) {
    uint64_t total = 0;
    for (int i = 0; i < attack->count; i++)
        total += WHOLE_LINE >> attack->lines[i].missing;
    if (total >= WHOLE_LINE)
        return false;
    clear_scales(scratch, attack, attack);
    weigh_lines(scratch, attack, 1);
    int cell = NO_CELL;
    for (cell_walk each = walk(&scratch->live); next_cell(&each, &cell);)
        if (total + scratch->weight[cell] >= WHOLE_LINE)
            return false;
    return true;
}

/**
 * Domination: if every line through one cell also passes through another, the other is at least as
 * good a move for either side. Returns the live cells that are left.
 */
static inline cellset undominated(const scales *weighed) {
    cellset cells = weighed->live;
    int cell = NO_CELL;
    for (cell_walk each = walk(&weighed->live); next_cell(&each, &cell);)
        if (set_has_two(set_and(weighed->companions[cell], cells)))
            set_remove(&cells, cell);
    return cells;
}

#endif
