#include "model.h"

#include <math.h>

enum {
    STEP_INPUTS = ROLES * FEATURES,
    TERMS = STEP_INPUTS + ROLES * STEP_KINDS,
    INPUTS_OF_A_MOVE = ROLES * (FEATURES_OF_A_PATTERN + 1),
    MOST_EXAMPLES = 400000,
    EPOCHS = 4
};
_Static_assert(TERMS <= 256, "an input's number must fit a byte");

typedef struct {
    uint8_t inputs[INPUTS_OF_A_MOVE];
} candidate;

typedef struct {
    size_t first; /* the best move; the other candidates follow it */
    int count;
} example;

static candidate *candidates;
static size_t candidate_count;
static example examples[MOST_EXAMPLES];
static size_t example_count;

static void add_candidate(const position *board, int cell) {
    candidates = grown(candidates, candidate_count, sizeof *candidates);
    uint8_t *input = candidates[candidate_count++].inputs;
    for (int who = MOVER; who < ROLES; who++) {
        const side_id side = who == MOVER ? board->now->turn : other(board->now->turn);
        int features[FEATURES_OF_A_PATTERN];
        pattern_features(pattern_at(board, side, cell), features);
        for (int i = 0; i < FEATURES_OF_A_PATTERN; i++)
            *input++ = (uint8_t)(who * FEATURES + features[i]);
        *input++ = (uint8_t)(STEP_INPUTS + who * STEP_KINDS + step_to(board, (role)who, cell));
    }
}

void order_learn(const lesson *from) {
    const position *board = from->board;
    cellset cells = from->choices;
    if (example_count == MOST_EXAMPLES || from->best_move == NO_CELL)
        return;
    examples[example_count++] = (example){candidate_count, set_count(cells)};
    add_candidate(board, from->best_move);
    set_remove(&cells, from->best_move);
    int cell = NO_CELL;
    for (cell_walk each = walk(&cells); next_cell(&each, &cell);)
        add_candidate(board, cell);
}

static double loss(size_t index, const float *parameters, float *gradient) {
    const candidate *moves = &candidates[examples[index].first];
    const int count = examples[index].count;
    float odds[TTT_MAX_CELLS] = {0};
    float total = 0;
    for (int move = 0; move < count; move++) {
        float sum = 0;
        for (int i = 0; i < INPUTS_OF_A_MOVE; i++)
            sum += parameters[moves[move].inputs[i]];
        odds[move] = expf(sum);
        total += odds[move];
    }
    for (int move = 0; move < count; move++)
        for (int i = 0; i < INPUTS_OF_A_MOVE; i++)
            gradient[moves[move].inputs[i]] += odds[move] / total - (float)(move == 0);
    return -logf(odds[0] / total);
}

void order_fit(weights *out) {
    float parameters[TERMS] = {0};
    minimise(loss, example_count, parameters, TERMS, 0.02F, EPOCHS);
    for (int who = MOVER; who < ROLES; who++) {
        for (int i = 0; i < FEATURES; i++)
            out->order[who][i] =
                (int16_t)lroundf(parameters[who * FEATURES + i] * ORDER_SCALE * WEIGHT_PRECISION);
        const float *steps = &parameters[STEP_INPUTS + who * STEP_KINDS];
        for (int i = 0; i < STEP_KINDS; i++)
            out->step[who][i] = (int16_t)lroundf((steps[i] - steps[0]) * ORDER_SCALE);
    }
}
