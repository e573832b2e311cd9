#include "engine/evaluate/evaluator.h"

#include "rules/allocate.h"

bool ttt_evaluator_init(evaluator *judge, ttt_rules rules, ttt_rule rule, const uint8_t *bytes) {
    if (bytes && !(judge->net = ttt_network_new(bytes)))
        return false;
    judge->board = ttt_position_new(rules, rule, bytes ? &judge->net->kinds : NULL);
    for (int cell = 0; cell < rules.rows * rules.columns; cell++)
        judge->places[cell] = (int16_t)(cell / rules.columns * STEP_PITCH + cell % rules.columns);
    for (role who = MOVER; who < ROLES; who++) {
        const int16_t *kinds = bytes ? judge->net->layers.step[who] : ttt_weights.step[who];
        for (int down = -STEP_REACH; down <= STEP_REACH; down++)
            for (int across = -STEP_REACH; across <= STEP_REACH; across++)
                judge->steps[who][STEP_ORIGIN + down * STEP_PITCH + across] =
                    (int8_t)kinds[step_kind(down, across)];
    }
    return judge->board != NULL;
}

void ttt_evaluator_free(evaluator *judge) {
    ttt_release(judge->board);
    ttt_release(judge->net);
}

int ttt_evaluate(const evaluator *judge) {
    if (judge->net)
        return ttt_network_value(judge->net, judge->board);
    const summary *now = judge->board->now;
    const side_id mover = now->turn;
    const side_id waiter = other(mover);
    int value = (now->value[mover][MOVER] + now->value[waiter][WAITER]) / WEIGHT_PRECISION;
    for (int kind = THREAT_THREE; kind < THREAT_FIVE; kind++)
        value += (now->threats[mover][kind] > 0) * ttt_weights.presence[MOVER][kind] +
                 (now->threats[waiter][kind] > 0) * ttt_weights.presence[WAITER][kind];
    return value + ttt_weights.tempo;
}

/* The weights of steps from a side's last move, by the place of the cell that they lead to. */
static const int8_t *steps_from_last(const evaluator *judge, role who) {
    static const int8_t NONE[STEP_ORIGIN];
    const summary *now = judge->board->now;
    const int last = now->last_move[who == MOVER ? now->turn : other(now->turn)];
    return last == NO_CELL ? NONE : &judge->steps[who][STEP_ORIGIN - judge->places[last]];
}

void ttt_list_moves(const evaluator *judge, const cellset *cells, move_list *list) {
    int16_t listed[TTT_MAX_CELLS];
    int32_t orders[TTT_MAX_CELLS];
    int count = 0;
    int cell = NO_CELL;
    for (cell_walk each = walk(cells); next_cell(&each, &cell);)
        listed[count++] = (int16_t)cell;
    if (judge->net)
        ttt_network_order(judge->net, judge->board, listed, count, orders);
    const int8_t *own = steps_from_last(judge, MOVER);
    const int8_t *enemy = steps_from_last(judge, WAITER);
    list->count = list->taken = 0;
    for (int i = 0; i < count; i++) {
        const int place = judge->places[listed[i]];
        moves_add(list, listed[i],
                  (judge->net ? orders[i] : pattern_order(judge->board, listed[i])) + own[place] +
                      enemy[place]);
    }
}
