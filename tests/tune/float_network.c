#include "float_network.h"

#include <math.h>
#include <string.h>

static const float POOL_SCALE = (float)SQUARE_ONE / (LAYER_ONE << POOL_SHIFT);
static const float LINK_SCALE = (float)(SIGNAL_ONE * SIGNAL_ONE) / (LAYER_ONE << LINK_SHIFT);
static const float POLICY_SHARE = 0.08F;

/* One view of a kind of line. Rows are made when a batch first needs them. */
typedef struct {
    _Alignas(64) float row[VIEW_CHANNELS];
    float gradient[VIEW_CHANNELS];
} view;

static view views[MOST_KINDS][SIDES];
static link_weights rounded_links;
static bool made[MOST_KINDS];
static const line_kinds *known;
static int16_t halves_of[WINDOWS][2];

static float rounded(float value, float one, float most) {
    return fminf(fmaxf(rintf(value * one), -most), most);
}

static float window_byte(const parameters *model, int window, int i) {
    return rounded(model->windows[window][i] + model->halves[halves_of[window][0]][i] +
                       model->halves[halves_of[window][1]][i],
                   STORED_ONE, INT8_MAX);
}

void network_randomise(parameters *model) {
    uint64_t seed = 1;
    float *all = (float *)model;
    for (size_t i = offsetof(parameters, halves) / sizeof(float);
         i < offsetof(parameters, step) / sizeof(float); i++)
        all[i] = (float)(random_below(&seed, 2001) - 1000) /
                 (i < offsetof(parameters, first) / sizeof(float) ? 20000.0F : 5000.0F);
    memset(model->rule_rows, 0, sizeof model->rule_rows);
    /* A product of two signals near zero would hardly learn, so these start larger. */
    for (float *each = (float *)&model->links; each < model->first[0]; each++)
        *each = 3 * *each + 0.03F;
}

void network_begin(parameters *model, const line_kinds *kinds) {
    links_round(&model->links, &rounded_links);
    known = kinds;
    memset(made, 0, sizeof made);
    for (int a = 0, window = 0; a < HALF_LINES; a++)
        for (int b = 0; b <= a; b++, window++) {
            halves_of[window][0] = (int16_t)a;
            halves_of[window][1] = (int16_t)b;
        }
}

static int shape_of(int kind, side_id side) {
    return known->kinds[kind].shapes >> 4 * side & 15;
}

static void make_views(const parameters *model, int kind) {
    made[kind] = true;
    for (side_id side = SIDE_X; side < SIDES; side++) {
        const float *shapes = model->shapes[shape_of(kind, side)][shape_of(kind, other(side))];
        for (int i = 0; i < VIEW_CHANNELS; i++) {
            views[kind][side].row[i] = (window_byte(model, known->kinds[kind].window[side], i) +
                                        rounded(shapes[i], STORED_ONE, 1000)) /
                                       STORED_ONE;
            views[kind][side].gradient[i] = 0;
        }
    }
}

static void add(float *restrict to, const float *restrict from, float times, int count) {
    for (int i = 0; i < count; i++)
        to[i] += times * from[i];
}

static float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

void network_end(parameters *gradient) {
    for (int kind = 1; kind <= known->count; kind++)
        for (side_id side = SIDE_X; side < SIDES && made[kind]; side++) {
            const int window = known->kinds[kind].window[side];
            float *const parts[] = {
                gradient->windows[window], gradient->halves[halves_of[window][0]],
                gradient->halves[halves_of[window][1]],
                gradient->shapes[shape_of(kind, side)][shape_of(kind, other(side))]};
            for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
                add(parts[i], views[kind][side].gradient, 1, VIEW_CHANNELS);
        }
}

static void layer(const float *inputs, int count, const float *factors, const float *bias,
                  int width, float least, float *outputs) {
    memcpy(outputs, bias, (size_t)width * sizeof *bias);
    for (int i = 0; i < count; i++)
        add(outputs, factors + (size_t)i * width, inputs[i], width);
    for (int i = 0; i < width; i++)
        outputs[i] = fmaxf(outputs[i], least);
}

/* Takes `slopes` at a layer's outputs back to its weights, and to those inputs that are not 0. */
static void back(const float *inputs, int count, const float *factors, int width,
                 const float *slopes, float *factor_slopes, float *bias_slopes,
                 float *input_slopes) {
    add(bias_slopes, slopes, 1, width);
    for (int i = 0; i < count; i++)
        if (inputs[i] > 0) {
            add(factor_slopes + (size_t)i * width, slopes, inputs[i], width);
            input_slopes[i] += dot(factors + (size_t)i * width, slopes, width);
        }
}

/** One lesson on its way through the network. Channels have the mover's view first. */
typedef struct {
    _Alignas(64) float cells[TTT_MAX_CELLS][CHANNELS];
    link_pass web;
    float inputs[INPUTS], hidden[HIDDEN], weighing[WEIGHINGS];
    float input_slopes[INPUTS], hidden_slopes[HIDDEN], order_slopes[TTT_MAX_CELLS];
} pass;

static view *view_at(const position *board, int cell, int direction, role who) {
    return &views[board->kinds[cell] >> 16 * direction & UINT16_MAX][board->now->turn ^ who];
}

static void forward(const parameters *model, const position *board, pass *now) {
    float rule_rows[ROLES][VIEW_CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        rule_rows[i / VIEW_CHANNELS][i % VIEW_CHANNELS] =
            DIRECTIONS *
            rounded(model->rule_rows[ttt_rule_case(board, board->now->turn ^ i / VIEW_CHANNELS)]
                                    [i % VIEW_CHANNELS],
                    STORED_ONE, 1000) /
            STORED_ONE;
    float pool[CHANNELS] = {0};
    int cell = NO_CELL;
    for (cell_walk empty = walk(&board->empty); next_cell(&empty, &cell);) {
        for (uint64_t rest = board->kinds[cell]; rest; rest >>= 16)
            if (!made[rest & UINT16_MAX])
                make_views(model, (int)(rest & UINT16_MAX));
        for (role who = MOVER; who < ROLES; who++) {
            const float *rows[] = {
                view_at(board, cell, 0, who)->row, view_at(board, cell, 1, who)->row,
                view_at(board, cell, 2, who)->row, view_at(board, cell, 3, who)->row};
            float *restrict out = &now->cells[cell][(size_t)who * VIEW_CHANNELS];
            for (int i = 0; i < VIEW_CHANNELS; i++)
                out[i] =
                    fmaxf(rule_rows[who][i] + rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i], 0);
        }
        for (int i = 0; i < CHANNELS; i++)
            pool[i] += rintf(now->cells[cell][i] * now->cells[cell][i] * SQUARE_ONE) *
                       (POOL_SCALE / SQUARE_ONE);
    }
    memcpy(now->inputs, pool, sizeof pool);
    int16_t facts[BOARD_FACTS];
    ttt_board_facts(board, facts);
    for (int i = 0; i < BOARD_FACTS; i++)
        now->inputs[CHANNELS + i] = (float)facts[i] / LAYER_ONE;
    links_forward(&rounded_links, board, &now->web);
    float *sums = memset(&now->inputs[INPUTS - LINKS], 0, LINKS * sizeof *sums);
    for (const sender *each = now->web.senders; each < now->web.senders + now->web.count; each++)
        for (size_t who = MOVER; who < ROLES; who++)
            add(&sums[who * VIEW_LINKS], &each->linked[who * VIEW_SIGNALS], LINK_SCALE, VIEW_LINKS);
    layer(now->inputs, INPUTS, model->first[0], model->first_bias, HIDDEN, 0, now->hidden);
}

static void learn_value(const parameters *model, float target, pass *now, parameters *gradient,
                        losses *total) {
    float second[BLOCK];
    layer(now->hidden, HIDDEN, model->second[0], model->second_bias, BLOCK, 0, second);
    const float chance =
        fminf(fmaxf(1 / (1 + expf(-dot(second, model->value, BLOCK))), 1e-6F), 1 - 1e-6F);
    total->value -= target * logf(chance) + (1 - target) * logf(1 - chance);
    total->values++;
    if (!gradient)
        return;
    float slopes[BLOCK];
    for (int i = 0; i < BLOCK; i++)
        slopes[i] = second[i] > 0 ? (chance - target) * model->value[i] : 0;
    add(gradient->value, second, chance - target, BLOCK);
    back(now->hidden, HIDDEN, model->second[0], BLOCK, slopes, gradient->second[0],
         gradient->second_bias, now->hidden_slopes);
}

static void learn_order(const parameters *model, const lesson *from, pass *now,
                        parameters *gradient, losses *total) {
    layer(now->hidden, HIDDEN, model->policy[0], model->policy_bias, WEIGHINGS, -1e9F,
          now->weighing);
    float odds[TTT_MAX_CELLS] = {0};
    sender *const senders = now->web.senders;
    for (const sender *each = senders; each < senders + now->web.count; each++)
        odds[each->cell] = dot(each->linked, &now->weighing[CHANNELS], SIGNALS);
    uint8_t steps[TTT_MAX_CELLS][ROLES] = {{0}};
    float sum = 0;
    float most = 0;
    int cell = NO_CELL;
    for (cell_walk each = walk(&from->choices); next_cell(&each, &cell);) {
        float order = odds[cell] + dot(now->cells[cell], now->weighing, CHANNELS);
        for (role who = MOVER; who < ROLES; who++)
            order += model->step[who][steps[cell][who] = (uint8_t)step_to(from->board, who, cell)];
        sum += odds[cell] = expf(fminf(fmaxf(order, -60), 60));
        most = fmaxf(most, odds[cell]);
    }
    total->policy -= logf(odds[from->best_move] / sum);
    total->hits += odds[from->best_move] >= most;
    total->policies++;
    if (!gradient)
        return;
    float slopes[WEIGHINGS] = {0};
    for (cell_walk each = walk(&from->choices); next_cell(&each, &cell);) {
        const float slope = now->order_slopes[cell] =
            POLICY_SHARE * (odds[cell] / sum - (float)(cell == from->best_move));
        add(slopes, now->cells[cell], slope, CHANNELS);
        for (role who = MOVER; who < ROLES; who++)
            gradient->step[who][steps[cell][who]] += steps[cell][who] > 0 ? slope : 0;
    }
    for (sender *each = senders; each < senders + now->web.count; each++) {
        add(&slopes[CHANNELS], each->linked, now->order_slopes[each->cell], SIGNALS);
        add(each->slopes, &now->weighing[CHANNELS], now->order_slopes[each->cell], SIGNALS);
    }
    back(now->hidden, HIDDEN, model->policy[0], WEIGHINGS, slopes, gradient->policy[0],
         gradient->policy_bias, now->hidden_slopes);
}

static void backward(const parameters *model, const position *board, pass *now,
                     parameters *gradient) {
    back(now->inputs, INPUTS, model->first[0], HIDDEN, now->hidden_slopes, gradient->first[0],
         gradient->first_bias, now->input_slopes);
    for (sender *each = now->web.senders; each < now->web.senders + now->web.count; each++)
        for (size_t who = MOVER; who < ROLES; who++)
            add(&each->slopes[who * VIEW_SIGNALS],
                &now->input_slopes[INPUTS - LINKS + who * VIEW_LINKS], LINK_SCALE, VIEW_LINKS);
    links_backward(board, &now->web, &gradient->links);
    float sums[CHANNELS] = {0};
    int cell = NO_CELL;
    for (cell_walk empty = walk(&board->empty); next_cell(&empty, &cell);) {
        float slopes[CHANNELS];
        for (int i = 0; i < CHANNELS; i++)
            slopes[i] = (float)(now->cells[cell][i] > 0) *
                        (now->input_slopes[i] * (2 * POOL_SCALE) * now->cells[cell][i] +
                         now->order_slopes[cell] * now->weighing[i]);
        add(sums, slopes, DIRECTIONS, CHANNELS);
        for (role who = MOVER; who < ROLES; who++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                add(view_at(board, cell, direction, who)->gradient,
                    &slopes[(size_t)who * VIEW_CHANNELS], 1, VIEW_CHANNELS);
    }
    for (role who = MOVER; who < ROLES; who++)
        add(gradient->rule_rows[ttt_rule_case(board, board->now->turn ^ who)],
            &sums[(size_t)who * VIEW_CHANNELS], 1, VIEW_CHANNELS);
}

void network_learn(const parameters *model, const lesson *from, parameters *gradient,
                   losses *total) {
    static pass now;
    memset(now.input_slopes, 0, sizeof now - offsetof(pass, input_slopes));
    forward(model, from->board, &now);
    learn_value(model, from->chance, &now, gradient, total);
    if (from->best_move != NO_CELL)
        learn_order(model, from, &now, gradient, total);
    if (gradient)
        backward(model, from->board, &now, gradient);
}

/* Writes values as whole numbers; or, where `*from` is not NULL, reads them from there. */
static void copy_words(const uint8_t **from, float *values, size_t count, float one) {
    for (size_t i = 0; i < count; i++) {
        if (*from) {
            values[i] = (float)(int16_t)((*from)[0] | (*from)[1] << 8) / one;
            *from += 2;
            continue;
        }
        const uint16_t word = (uint16_t)(int16_t)rounded(values[i], one, INT16_MAX);
        putchar(word & UINT8_MAX);
        putchar(word >> 8);
    }
}

static void copy_layer(const uint8_t **from, float *factors, int count, float *bias, int width) {
    for (int first = 0; first < width; first += BLOCK)
        for (int pair = 0; pair < count; pair += 2)
            for (int i = 0; i < 2 * BLOCK; i++)
                copy_words(from, &factors[(pair + i % 2) * width + first + i / 2], 1,
                           1 << WEIGHT_SHIFT);
    copy_words(from, bias, (size_t)width, LAYER_ONE);
}

static void copy_layers(const uint8_t *from, parameters *model) {
    copy_words(&from, model->shapes[0][0], sizeof model->shapes / sizeof(float), STORED_ONE);
    copy_words(&from, model->rule_rows[0], sizeof model->rule_rows / sizeof(float), STORED_ONE);
    copy_words(&from, (float *)&model->links, sizeof model->links / sizeof(float), SIGNAL_ONE);
    copy_layer(&from, model->first[0], INPUTS, model->first_bias, HIDDEN);
    copy_layer(&from, model->second[0], HIDDEN, model->second_bias, BLOCK);
    copy_words(&from, model->value, BLOCK, 1 << WEIGHT_SHIFT);
    copy_layer(&from, model->policy[0], HIDDEN, model->policy_bias, WEIGHINGS);
    copy_words(&from, model->step[0], sizeof model->step / sizeof(float), ORDER_SCALE);
}

void network_write(parameters *model) {
    for (int i = 0; i < WINDOW_BYTES; i++)
        putchar((uint8_t)(int8_t)window_byte(model, i / VIEW_CHANNELS, i % VIEW_CHANNELS));
    copy_layers(NULL, model);
}

/* A file has only the sums of windows and halves, so each half takes the mean of its windows. */
void network_load(parameters *model, const uint8_t *bytes) {
    memset(model, 0, sizeof *model);
    network_begin(model, NULL);
    for (int i = 0; i < WINDOW_BYTES; i++)
        model->windows[i / VIEW_CHANNELS][i % VIEW_CHANNELS] = (float)(int8_t)bytes[i] / STORED_ONE;
    for (int window = 0; window < 2 * WINDOWS; window++)
        add(model->halves[halves_of[window / 2][window % 2]], model->windows[window / 2],
            1.0F / (HALF_LINES + 1), VIEW_CHANNELS);
    for (int window = 0; window < 2 * WINDOWS; window++)
        add(model->windows[window / 2], model->halves[halves_of[window / 2][window % 2]], -1,
            VIEW_CHANNELS);
    copy_layers(bytes + WINDOW_BYTES, model);
}
