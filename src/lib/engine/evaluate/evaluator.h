/* A position with its judge: a network where K has one, and else a weighted sum. */
#ifndef TTT_ENGINE_EVALUATE_EVALUATOR_H
#define TTT_ENGINE_EVALUATE_EVALUATOR_H

#include "engine/evaluate/network.h"
#include "engine/position/moves.h"

enum { STEP_PITCH = 2 * TTT_MAX_SIDE, STEP_ORIGIN = TTT_MAX_SIDE * (STEP_PITCH + 1) };

typedef struct {
    position *board;
    network *net; /* or NULL */
    /* The difference of two cells' places says what kind of step lies between them. */
    int16_t places[TTT_MAX_CELLS];
    int8_t steps[ROLES][2 * STEP_ORIGIN];
} evaluator;

/** Makes the position and its judge, a network if there are `bytes`. False if memory is short. */
bool ttt_evaluator_init(evaluator *judge, ttt_rules rules, ttt_rule rule, const uint8_t *bytes);

/** Frees what it holds, even after a failure to make it. */
void ttt_evaluator_free(evaluator *judge);

/** A guess of how well the side to move stands, in VALUE_SCALE. */
int ttt_evaluate(const evaluator *judge);

/** Lists `cells`, which are empty, with how promising each is in ORDER_SCALE. */
void ttt_list_moves(const evaluator *judge, const cellset *cells, move_list *list);

#endif
