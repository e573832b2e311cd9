#include "model.h"

#include <math.h>

enum { PRESENCE = ROLES * FEATURES, TEMPO = PRESENCE + ROLES * THREATS, TERMS, EPOCHS = 30 };

typedef struct {
    int16_t counts[TERMS];
    float target;
} example;

static example *examples;
static size_t example_count;
/* Inputs are centred and scaled, so that one learning rate suits common and rare ones. */
static float means[TERMS], scales[TERMS];

void value_learn(const lesson *from) {
    const position *board = from->board;
    examples = grown(examples, example_count, sizeof *examples);
    example *kept = &examples[example_count++];
    *kept = (example){.target = from->chance};
    kept->counts[TEMPO] = 1;
    for (int who = MOVER; who < ROLES; who++) {
        const side_id side = who == MOVER ? board->now->turn : other(board->now->turn);
        int cell = NO_CELL;
        for (cell_walk empty = walk(&board->empty); next_cell(&empty, &cell);) {
            int features[FEATURES_OF_A_PATTERN];
            pattern_features(pattern_at(board, side, cell), features);
            for (int i = 0; i < FEATURES_OF_A_PATTERN; i++)
                kept->counts[who * FEATURES + features[i]]++;
        }
        /* A dead cell must be worth what an occupied one is: nothing. */
        const int first = who * FEATURES;
        kept->counts[first] = kept->counts[first + SHAPE_PAIRS] = 0;
        for (int kind = THREAT_THREE; kind < THREAT_FIVE; kind++)
            kept->counts[PRESENCE + who * THREATS + kind] =
                (int16_t)(threat_count(board, side, (threat)kind) > 0);
    }
}

static void standardise(void) {
    for (int i = 0; i < TEMPO; i++) {
        double sum = 0;
        double squares = 0;
        size_t count = 0;
        for (size_t n = 0; n < example_count; n += 16, count++) {
            sum += examples[n].counts[i];
            squares += (double)examples[n].counts[i] * examples[n].counts[i];
        }
        means[i] = (float)(sum / (double)count);
        scales[i] = (float)(1 / sqrt(squares / (double)count - means[i] * means[i] + 1));
    }
    scales[TEMPO] = 1;
}

static double loss(size_t index, const float *parameters, float *gradient) {
    const example *kept = &examples[index];
    float inputs[TERMS];
    float sum = 0;
    for (int i = 0; i < TERMS; i++) {
        inputs[i] = ((float)kept->counts[i] - means[i]) * scales[i];
        sum += parameters[i] * inputs[i];
    }
    const double chance = fmin(fmax(logistic(sum), 1e-6), 1 - 1e-6);
    for (int i = 0; i < TERMS; i++)
        gradient[i] += (float)(chance - kept->target) * inputs[i];
    return -kept->target * log(chance) - (1 - kept->target) * log(1 - chance);
}

void value_fit(weights *out) {
    float parameters[TERMS] = {0};
    standardise();
    minimise(loss, example_count, parameters, TERMS, 0.004F, EPOCHS);
    /* The tempo takes up both the centring and what rounding does to the average position. */
    double tempo = (double)parameters[TEMPO] * VALUE_SCALE;
    for (int i = 0; i < TEMPO; i++) {
        const int precision = i < PRESENCE ? WEIGHT_PRECISION : 1;
        const int16_t weight =
            (int16_t)lround((double)parameters[i] * scales[i] * VALUE_SCALE * precision);
        if (i < PRESENCE)
            out->value[i / FEATURES][i % FEATURES] = weight;
        else
            out->presence[(i - PRESENCE) / THREATS][(i - PRESENCE) % THREATS] = weight;
        tempo -= (double)means[i] * weight / precision;
    }
    out->tempo = (int16_t)lround(tempo);
}
