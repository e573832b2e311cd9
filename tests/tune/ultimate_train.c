/* Trains ultimate's network, by Adam, on the samples on stdin; writes the weights to stdout. */
#include "ultimate_samples.h"

#include <string.h>

enum { BATCH = 2048, SYMMETRIES = 8, WEIGHTS = ROW_BYTES + LAYER_WORDS };

/* The weights are in the file's order, but that the factors of each product lie together. */
typedef struct {
    _Alignas(64) float weight[WEIGHTS];
    float rounded[WEIGHTS]; /* as the file would hold them, so that training allows for that */
    float slope[WEIGHTS], mean[WEIGHTS], square[WEIGHTS];
    uint16_t turned[SYMMETRIES][ALL_NINE + 1];
} model;

static float one_at(int index) {
    const int word = index - ROW_BYTES;
    if (word < 0)
        return SUM_ONE;
    return (float)(word >= BIAS_AT && word < OUTPUT_AT ? LAYER_ONE : 1 << WEIGHT_SHIFT);
}

/* The kernel takes the factors of two products in turns. */
static size_t byte_of_word(int word) {
    const int product = word / BLOCK;
    const int paired = product / 2 * 2 * BLOCK + word % BLOCK * 2 + product % 2;
    return ROW_BYTES + 2 * (size_t)(word < BIAS_AT ? paired : word);
}

static void start(model *net, const uint8_t *bytes, uint64_t *seed) {
    for (int i = 0; i < WEIGHTS; i++) {
        const float noise = (float)(random_below(seed, 2001) - 1000) / 1000;
        const size_t at = i < ROW_BYTES ? (size_t)i : byte_of_word(i - ROW_BYTES);
        if (!bytes)
            net->weight[i] = i < ROW_BYTES ? 0.003F + 0.06F * noise : 0.2F * noise;
        else
            net->weight[i] = (float)(i < ROW_BYTES ? (int8_t)bytes[at]
                                                   : (int16_t)(bytes[at] | bytes[at + 1] << 8)) /
                             one_at(i);
        net->rounded[i] = net->weight[i];
    }
    for (int way = 0; way < SYMMETRIES; way++)
        for (int set = 0; set <= ALL_NINE; set++)
            for (int place = 0; place < NINE; place++) {
                const int row = way & 1 ? 2 - place / 3 : place / 3;
                const int column = way & 2 ? 2 - place % 3 : place % 3;
                net->turned[way][set] |= (set >> place & 1)
                                         << (way & 4 ? 3 * column + row : 3 * row + column);
            }
}

static void write_weights(const model *net) {
    static uint8_t bytes[ULTIMATE_NETWORK_BYTES];
    for (int i = 0; i < WEIGHTS; i++) {
        const unsigned long whole = (unsigned long)lrintf(net->weight[i] * one_at(i));
        const size_t at = i < ROW_BYTES ? (size_t)i : byte_of_word(i - ROW_BYTES);
        for (size_t n = 0; n < (i < ROW_BYTES ? 1 : 2); n++)
            bytes[at + n] = (uint8_t)(whole >> 8 * n);
    }
    fwrite(bytes, sizeof bytes, 1, stdout);
}

static nine_boards turned_position(const sample *seen, const uint16_t *turned) {
    uint16_t marks[2][NINE];
    for (int side = 0; side < 2; side++)
        for (int board = 0; board < NINE; board++)
            marks[side][lowest_bit(turned[1 << board])] = turned[seen->marks[side][board]];
    return ttt_boards_of(marks, 0, turned[seen->allowed]);
}

static void add_times(float *restrict to, const float *restrict from, float times, int count) {
    for (int i = 0; i < count; i++)
        to[i] += times * from[i];
}

/* Adds the slope of the cross-entropy on one position. Returns the squared error. */
static float learn(model *net, const nine_boards *boards, float target) {
    const float *layers = net->rounded + ROW_BYTES;
    float *layer_slopes = net->slope + ROW_BYTES;
    const float limit = (float)SUM_LIMIT / SUM_ONE;
    int features[PARTS * MOST_FEATURES_OF_A_PART];
    const int count = ttt_ultimate_features(boards, features);
    float sum[WIDTH] = {0};
    for (int n = 0; n < count; n++)
        add_times(sum, net->rounded + (size_t)features[n] * WIDTH, 1, WIDTH);
    for (int i = 0; i < WIDTH; i++)
        sum[i] = fminf(fmaxf(sum[i], 0), limit);
    float hidden[BLOCK];
    memcpy(hidden, layers + BIAS_AT, sizeof hidden);
    for (size_t i = 0; i < PRODUCTS; i++)
        add_times(hidden, layers + i * BLOCK, sum[i] * sum[PRODUCTS + i], BLOCK);
    float lead = 0;
    for (int i = 0; i < BLOCK; i++)
        lead += fmaxf(hidden[i], 0) * layers[OUTPUT_AT + i];
    const float error = (float)logistic(lead) - target;

    float hidden_slopes[BLOCK];
    for (int i = 0; i < BLOCK; i++) {
        layer_slopes[OUTPUT_AT + i] += error * fmaxf(hidden[i], 0);
        hidden_slopes[i] = hidden[i] > 0 ? error * layers[OUTPUT_AT + i] : 0;
        layer_slopes[BIAS_AT + i] += hidden_slopes[i];
    }
    float slopes[WIDTH];
    for (size_t i = 0; i < PRODUCTS; i++) {
        float slope = 0;
        for (size_t n = 0; n < BLOCK; n++)
            slope += hidden_slopes[n] * layers[i * BLOCK + n];
        add_times(layer_slopes + i * BLOCK, hidden_slopes, sum[i] * sum[PRODUCTS + i], BLOCK);
        slopes[i] = slope * sum[PRODUCTS + i];
        slopes[PRODUCTS + i] = slope * sum[i];
    }
    for (int i = 0; i < WIDTH; i++)
        slopes[i] = sum[i] > 0 && sum[i] < limit ? slopes[i] : 0;
    for (int n = 0; n < count; n++)
        add_times(net->slope + (size_t)features[n] * WIDTH, slopes, 1, WIDTH);
    return error * error;
}

static void step(model *net, float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        /* The limits keep the engine's whole numbers from overflowing. */
        const float most = i < ROW_BYTES ? 127.0F / SUM_ONE : 4;
        net->mean[i] += 0.1F * (net->slope[i] - net->mean[i]);
        net->square[i] += 0.005F * (net->slope[i] * net->slope[i] - net->square[i]);
        const float moved = net->weight[i] * (1 - 0.02F * rate) -
                            rate * net->mean[i] / sqrtf(net->square[i] + 1e-6F);
        net->weight[i] = fminf(fmaxf(moved, -most), most);
        net->rounded[i] = rintf(net->weight[i] * one_at(i)) / one_at(i);
        net->slope[i] = 0;
    }
}

int main(int count, char **words) {
    if (count != 4) {
        fputs("usage: ultimate_train NETWORK|random BATCHES RATE < SAMPLES > NETWORK\n", stderr);
        return 2;
    }
    static model net;
    uint64_t seed = 1;
    uint8_t *bytes = strcmp(words[1], "random") == 0 ? NULL : ultimate_network_read(words[1]);
    start(&net, bytes, &seed);
    free(bytes);
    sample *samples = NULL;
    size_t total = 0;
    do
        samples = grown(samples, total, sizeof *samples);
    while (fread(&samples[total], sizeof *samples, 1, stdin) == 1 && ++total);
    const int batches = total > 0 ? (int)strtol(words[2], NULL, 10) : 0;
    double errors = 0;
    for (int done = 1; done <= batches; done++) {
        sample batch[BATCH];
        for (int i = 0; i < BATCH; i++)
            batch[i] = samples[random_below(&seed, (int)total)];
        for (int i = 0; i < BATCH; i++) {
            const nine_boards boards = turned_position(&batch[i], net.turned[i % SYMMETRIES]);
            errors += (learn(&net, &boards, batch[i].target) - errors) / (100 * BATCH);
        }
        /* The rate rises while Adam learns the slopes' sizes, and then falls to nothing. */
        step(&net,
             strtof(words[3], NULL) * fminf((float)done / 200, 1 - (float)done / (float)batches));
    }
    fprintf(stderr, "%zu samples, mean squared error %.5f\n", total, errors);
    write_weights(&net);
    free(samples);
    return fflush(stdout) != 0;
}
