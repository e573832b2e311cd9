/* Which move to try first. The order changes the size of a proof, and never its answer. */
#include "engine/gravity/follow_up.inc"

/* Larger boards have counts that the network never saw, and that would overflow its sums. */
enum { LARGEST_FACT = 64 };

/* One fact is always the same. */
enum { BIAS_FACT = 32, BIAS = 4 };

/** Describes the move in `column` of `from`, which leads to `seen`. */
static inline void describe(const grid *board, const stacks *from, int column, const outlook *seen,
                            int deadline, int16_t facts[MOVE_FACTS]) {
    const stacks *at = &seen->at;
    const int row = from->height[column];
    const sketch here = sketch_of(through(board, column, row));
    const sketch above = sketch_of(through(board, column, row + 1));
    const sketch playable = sketch_of(seen->lines.playable), next = sketch_of(seen->lines.next);
    const sketch near = ~sketch_of(seen->lines.far), upper = sketch_of(seen->lines.upper);
    const sketch all_upper = ~sketch_of(seen->lines.lower | seen->lines.base);
#define FACT(value) *facts++ = (int16_t)IF_USUAL(value, min_of(value, LARGEST_FACT))
    UNROLLED for (int other = 0; other < 2; other++) {
        const int side = from->turn ^ other;
        const sketch ones = sketch_of(lacking(at, side, 1)), twos = sketch_of(lacking(at, side, 2));
        const sketch threes = sketch_of(lacking(at, side, 3)), open = sketch_of(at->open[side]);
        FACT(count_of(ones & upper));
        FACT(count_of(ones & ~upper));
        FACT(count_of(ones & next));
        FACT(count_of(twos));
        FACT(count_of(twos & playable));
        FACT(count_of(twos & next));
        FACT(count_of(twos & near));
        FACT(count_of(twos & ~upper));
        FACT(count_of(twos & above));
        FACT(count_of(threes));
        FACT(count_of(threes & near));
        FACT(count_of(open));
        FACT(count_of(open & ~upper));
        FACT(count_of(open & all_upper));
        FACT(count_of(sketch_of(from->open[side]) & here));
        FACT(count_of(sketch_of(from->open[side]) & above));
    }
    FACT(BIAS);
    FACT(board->rows - row);
    FACT((board->rows - row) & 1);
    FACT(at->turn == from->turn);
    FACT(at->marks - from->marks);
    FACT(min_of(board->cells - deadline, 16) >> 1);
    FACT(min_of(deadline - from->marks, 40) >> 1);
    FACT(row == board->rows - 1);
}

/** Which of the four networks judges the moves of `at`. */
static inline int network_for(const grid *board, const stacks *at) {
    return 2 * at->turn + ((board->cells - at->marks) & 1);
}

static inline int score_of(const move_network *order, const int16_t facts[MOVE_FACTS]) {
    int16_t units[MOVE_UNITS] = {0};
    UNROLLED for (int fact = 0; fact < MOVE_FACTS; fact++) {
        for (int unit = 0; unit < MOVE_UNITS; unit++)
            units[unit] = (int16_t)(units[unit] + facts[fact] * order->from_fact[fact][unit]);
    }
    int score = 0;
    for (int unit = 0; unit < MOVE_UNITS; unit++)
        score += (int16_t)(units[unit] > 0 ? units[unit] : 0) * order->to_score[unit];
    return score;
}
