#include "model.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { BATCH = 256 };

static void *checked(void *memory) {
    if (!memory) {
        fputs("fit: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *grown(void *array, size_t used, size_t *capacity, size_t size) {
    if (used < *capacity)
        return array;
    *capacity = 2 * *capacity + 1024;
    return checked(realloc(array, *capacity * size));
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
