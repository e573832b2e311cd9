#include "model.h"

#include "engine/prove/fours.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 256 };

lesson lesson_of(const position *board, const played_move *move, float chance) {
    const cellset choices = choices_on(board);
    /* In a lost position the search only delays, which is no model of a good move. */
    const bool is_model = move->score >= -DECIDED_SCORE && set_has(&choices, move->best);
    return (lesson){board, chance, is_model ? move->best : NO_CELL, choices};
}

bool wins_by_fours(position *board, uint64_t nodes) {
    const ttt_request request = {.nodes = nodes};
    budget work = ttt_budget_start(&request, NULL);
    return ttt_find_fours(&(four_search){.board = board, .work = &work}, MAX_FOURS) > 0;
}

int step_to(const position *board, role who, int cell) {
    const int last = board->now->last_move[board->now->turn ^ who];
    const ttt_cell from = cell_at(board->rules, last);
    const ttt_cell to = cell_at(board->rules, cell);
    return last == NO_CELL ? 0 : step_kind(to.row - from.row, to.column - from.column);
}

void minimise(loss_function *loss, size_t examples, float *parameters, size_t count, float rate,
              int epochs) {
    const float decay = 0.002F; /* keeps the weights of rare features small */
    float *gradient = checked(calloc(3 * count, sizeof *gradient));
    float *mean = gradient + count;
    float *square = mean + count;
    const size_t batches = examples / BATCH + 1;
    uint64_t seed = 1;
    for (int epoch = 0; epoch < epochs; epoch++) {
        double total = 0;
        for (size_t batch = 0; batch < batches; batch++) {
            for (int i = 0; i < BATCH; i++)
                total += loss(ttt_random_below(&seed, (uint32_t)examples), parameters, gradient);
            const float step =
                rate * (1 - ((float)epoch + (float)batch / (float)batches) / (float)epochs);
            for (size_t i = 0; i < count; i++) {
                mean[i] += 0.1F * (gradient[i] - mean[i]);
                square[i] += 0.005F * (gradient[i] * gradient[i] - square[i]);
                parameters[i] -=
                    step * (mean[i] / (sqrtf(square[i]) + 0.1F) + decay * parameters[i]);
                gradient[i] = 0;
            }
        }
        fprintf(stderr, "%zu examples, epoch %d: loss %.5f\n", examples, epoch + 1,
                total / (double)(batches * BATCH));
    }
    free(gradient);
}
