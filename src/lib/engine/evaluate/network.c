#include "engine/evaluate/network.h"

#include "rules/allocate.h"

#include <string.h>

/* The Makefile turns the files into these. A test holds each to NETWORK_BYTES. */
extern const uint8_t ttt_network_4_bytes[], ttt_network_5_bytes[], ttt_network_6_bytes[];

const uint8_t *ttt_network_for(int k) {
    return k == 4   ? ttt_network_4_bytes
           : k == 5 ? ttt_network_5_bytes
           : k == 6 ? ttt_network_6_bytes
                    : NULL;
}

network *ttt_network_new(const uint8_t *bytes) {
    network *net = ttt_allocate(sizeof *net);
    if (!net)
        return NULL;
    net->windows = (const int8_t *)bytes;
    net->run = ttt_fastest_kernels();
    net->rows = (void *)(net->room + -(uintptr_t)net->room % sizeof(channels));
    net->web = (void *)(net->rows + MOST_KINDS);
    for (size_t at = 0; at < sizeof net->layers; at += 2) {
        const uint16_t word =
            (uint16_t)(bytes[WINDOW_BYTES + at] | bytes[WINDOW_BYTES + at + 1] << 8);
        memcpy((char *)&net->layers + at, &word, sizeof word);
    }
    for (int shapes = 0; shapes < 256; shapes++)
        for (int i = 0; i < SIGNALS; i++) {
            const int own = i < VIEW_SIGNALS ? shapes % 16 : shapes / 16;
            const int enemy = i < VIEW_SIGNALS ? shapes / 16 : shapes % 16;
            const int across = net->layers.across[own][enemy][i % VIEW_SIGNALS];
            net->web->to_all[shapes].at[i] = (int8_t)across;
            net->web->to_own[shapes].at[i] =
                (int8_t)(net->layers.along[own][enemy][i % VIEW_SIGNALS] - across);
        }
    return net;
}

int ttt_rule_case(const position *board, side_id side) {
    const line_rule *own = &board->line_rules[side];
    return !own->overline_wins + 2 * !board->line_rules[other(side)].overline_wins +
           4 * own->can_be_capped;
}

void ttt_board_facts(const position *board, int16_t facts[BOARD_FACTS]) {
    const side_id mover = board->now->turn;
    for (int kind = THREAT_THREE; kind < THREAT_FIVE; kind++) {
        *facts++ = (int16_t)(min_of(threat_count(board, mover, (threat)kind), 8) * LAYER_ONE / 2);
        *facts++ =
            (int16_t)(min_of(threat_count(board, other(mover), (threat)kind), 8) * LAYER_ONE / 2);
    }
    *facts++ = (int16_t)(min_of(board->now->empty_count, 256) * LAYER_ONE / 128);
    for (int asked = ttt_rule_case(board, mover), bit = 1; bit < RULE_CASES; bit *= 2)
        *facts++ = asked & bit ? LAYER_ONE : 0;
}

/* Rows are made as kinds are met, so a short search never pays for the whole table. */
static void make_rows(network *net, const position *board) {
    while (net->rows_made < net->kinds.count) {
        const line_kind *kind = &net->kinds.kinds[++net->rows_made];
        for (side_id side = SIDE_X; side < SIDES; side++) {
            const int8_t *window = &net->windows[(size_t)kind->window[side] * VIEW_CHANNELS];
            const int16_t *shapes =
                net->layers
                    .shapes[kind->shapes >> 4 * side & 15][kind->shapes >> 4 * other(side) & 15];
            const int16_t *rule_row = net->layers.rule_rows[ttt_rule_case(board, side)];
            int16_t *view = &net->rows[net->rows_made].at[(size_t)side * VIEW_CHANNELS];
            for (int i = 0; i < VIEW_CHANNELS; i++)
                view[i] = (int16_t)((window[i] + shapes[i] + rule_row[i]) * (ROW_ONE / STORED_ONE));
        }
    }
}

static void pool_afresh(const network *net, const position *board, channels *pool) {
    *pool = (channels){{0}};
    int cell = NO_CELL;
    for (cell_walk empty = walk(&board->empty); next_cell(&empty, &cell);)
        net->run->add_cell(pool, net->rows, board->kinds[cell], 1);
}

/* Brings a pool past the move, or the pass, that led to `after`. */
static void pool_move(const network *net, const position *board, const summary *after,
                      channels *pool) {
    const summary *before = after - 1;
    if (after->empty_count == before->empty_count)
        return;
    net->run->add_cell(pool, net->rows, board->kinds[after->last_move[before->turn]], -1);
    net->run->add_changes(pool, net->rows, &board->changes[before->change_count], after->changed);
}

/* Most moves are taken back unjudged, so the pool catches up only when it is needed. */
static pool_level *pooled(network *net, const position *board) {
    enum { FARTHEST_CATCH_UP = 8 };
    const int top = (int)(board->now - board->history);
    int known = top;
    while (known >= max_of(top - FARTHEST_CATCH_UP, 0) &&
           net->levels[known].pool_key != ~board->history[known].key)
        known--;
    make_rows(net, board);
    if (known < max_of(top - FARTHEST_CATCH_UP, 0)) {
        pool_afresh(net, board, &net->levels[top].pool);
        net->levels[top].pool_key = ~board->now->key;
        known = top;
    }
    while (known++ < top) {
        pool_level *next = &net->levels[known];
        next->pool = next[-1].pool;
        pool_move(net, board, &board->history[known], &next->pool);
        next->pool_key = ~board->history[known].key;
    }
    return &net->levels[top];
}

static void link_up(network *net, const position *board) {
    if (net->web_key != ~board->now->key)
        net->run->follow_links(net->web, board);
    net->web_key = ~board->now->key;
}

/* Sums have X's view first, and the layers the mover's. */
static inline void take_sums(const int16_t *restrict sums, size_t view, side_id mover, int shift,
                             int16_t *restrict inputs) {
    for (size_t i = 0; i < view; i++) {
        inputs[i] = (int16_t)((uint16_t)sums[mover * view + i] >> shift);
        inputs[view + i] = (int16_t)((uint16_t)sums[other(mover) * view + i] >> shift);
    }
}

static const int16_t *first_layer(network *net, const position *board) {
    pool_level *here = pooled(net, board);
    if (here->hidden_key == ~board->now->key)
        return here->hidden;
    here->hidden_key = ~board->now->key;
    int16_t inputs[INPUTS];
    take_sums(here->pool.at, VIEW_CHANNELS, board->now->turn, POOL_SHIFT, inputs);
    ttt_board_facts(board, inputs + CHANNELS);
    link_up(net, board);
    take_sums(net->web->sums, VIEW_LINKS, board->now->turn, LINK_SHIFT, inputs + INPUTS - LINKS);
    for (int from = 0; from < HIDDEN; from += BLOCK)
        net->run->layer(inputs, INPUTS, &net->layers.first[(size_t)from * INPUTS],
                        &net->layers.first_bias[from], 0, &here->hidden[from]);
    return here->hidden;
}

static int work_out_value(network *net, const position *board) {
    const network_layers *layers = &net->layers;
    int16_t second[BLOCK];
    net->run->layer(first_layer(net, board), HIDDEN, layers->second, layers->second_bias, 0,
                    second);
    int64_t sum = 0;
    for (int i = 0; i < BLOCK; i++)
        sum += (int64_t)second[i] * layers->value[i];
    return (int)(sum * VALUE_SCALE / (LAYER_ONE << WEIGHT_SHIFT));
}

int ttt_network_value(network *net, const position *board) {
    known_value *known = &net->values[board->now->key % KNOWN_VALUES];
    const uint32_t check = (uint32_t)(~board->now->key >> 32);
    if (known->check != check)
        *known = (known_value){check, work_out_value(net, board)};
    return known->value;
}

static void add_link_orders(network *net, const position *board, const int16_t *hidden,
                            const int16_t *cells, int count, int32_t *orders) {
    /* The mover's view, the waiter's, and the mover's again, so that X's can come first. */
    int16_t weighing[SIGNALS + VIEW_SIGNALS];
    net->run->layer(hidden, HIDDEN, &net->layers.policy[(size_t)CHANNELS * HIDDEN],
                    &net->layers.policy_bias[CHANNELS], INT16_MIN, weighing);
    memcpy(&weighing[SIGNALS], weighing, VIEW_SIGNALS * sizeof *weighing);
    link_up(net, board);
    int16_t senders[TTT_MAX_CELLS];
    int found = 0;
    for (int i = 0; i < count; i++) {
        senders[found] = (int16_t)i;
        found += net->web->patterns[cells[i]] != 0;
    }
    while (found-- > 0)
        orders[senders[found]] +=
            net->run->weigh_links(&weighing[(size_t)board->now->turn * VIEW_SIGNALS], net->web,
                                  board, cells[senders[found]]) /
            (SIGNAL_ONE * SIGNAL_ONE * LAYER_ONE / ORDER_SCALE);
}

void ttt_network_order(network *net, const position *board, const int16_t *cells, int count,
                       int32_t *orders) {
    const int16_t *hidden = first_layer(net, board);
    channels weighing;
    /* The layer gives the mover's view first, and a row has X's. */
    for (int from = 0; from < CHANNELS; from += BLOCK)
        net->run->layer(hidden, HIDDEN, &net->layers.policy[(size_t)from * HIDDEN],
                        &net->layers.policy_bias[from], INT16_MIN,
                        &weighing.at[(from + (int)board->now->turn * VIEW_CHANNELS) % CHANNELS]);
    net->run->weigh_cells(&weighing, net->rows, board->kinds, cells, count, orders);
    for (int i = 0; i < count; i++)
        orders[i] =
            max_of(INT16_MIN, min_of(orders[i] / (ROW_ONE * LAYER_ONE / ORDER_SCALE), INT16_MAX));
    add_link_orders(net, board, hidden, cells, count, orders);
}
