/*
 * Settles the exhaustive prover's move order (SPSA): it moves every weight at random, proves a
 * position both ways, and steps towards the smaller proof. It writes order.c.
 */
#include "games.h"

#include "engine/solver.h"

#include <math.h>
#include <stdlib.h>

enum {
    WEIGHTS = sizeof(proof_order) / sizeof(int16_t),
    POSITIONS = 400,
    LEAST_NODES = 15000,
    MOST_NODES = 300000
};

static const double RATE = 0.06;

/* None of them is a board that the solver is timed on. */
static const ttt_rules BOARDS[] = {{4, 7, 4},  {4, 10, 4}, {4, 10, 4}, {4, 11, 4},
                                   {4, 12, 4}, {7, 8, 5},  {7, 9, 5},  {6, 10, 5}};

static uint64_t nodes_to_prove(const ttt_game *game, const proof_order *order, uint64_t most) {
    const ttt_request request = {.nodes = most, .memory = 16 << 20};
    ttt_solver *solver = NULL;
    ttt_solver_new(&solver);
    checked(ttt_solver_begin(checked(solver), game, &request, NULL) == TTT_OK ? solver : NULL);
    solver->exhaustive.order = order;
    ttt_prover_prepare(&solver->exhaustive, game);
    const question asked = question_of(solver, TTT_X, ANY_NUMBER);
    ttt_prove(&solver->exhaustive, &asked);
    const uint64_t nodes = solver->work.nodes;
    ttt_solver_free(solver);
    return nodes;
}

static ttt_game *hard_position(uint64_t *seed) {
    for (;;) {
        const ttt_rules rules = BOARDS[random_below(seed, sizeof BOARDS / sizeof *BOARDS)];
        ttt_game *game = new_game(rules, TTT_FREESTYLE);
        for (int marks = 1 + random_below(seed, 4); marks > 0; marks--)
            ttt_game_play(game, (ttt_cell){random_below(seed, rules.rows),
                                           random_below(seed, rules.columns)});
        const uint64_t nodes = nodes_to_prove(game, &ttt_proof_order, MOST_NODES);
        if (nodes >= LEAST_NODES && nodes < MOST_NODES)
            return game;
        ttt_game_free(game);
    }
}

static int16_t *weight_in(proof_order *order, int index) {
    enum { LENGTHS = MOST_MISSING - 1, PARTS = 1 + PARTIES };
    line_worth *worth = &order->of[index / PARTS / LENGTHS / PARTIES]
                                  [index / PARTS / LENGTHS % PARTIES][index / PARTS % LENGTHS];
    if (index % PARTS == 0)
        return &worth->base;
    return index / PARTS % LENGTHS + 2 <= MOST_MISSING_WITH_PARTNERS
               ? &worth->partners[index % PARTS - 1]
               : NULL;
}

static void print_order(const proof_order *order) {
    puts("/* Written by tests/tune/proof_order.c. tests/bench/README.md says how to fit it again. "
         "*/\n"
         "#include \"engine/prove/prover.h\"\n\nconst proof_order ttt_proof_order = {{");
    for (int list = 0; list < PARTIES * PARTIES; list++) {
        printf(list % PARTIES == 0 ? "{{" : "{");
        for (int i = 0; i < MOST_MISSING - 1; i++) {
            const line_worth *worth = &order->of[list / PARTIES][list % PARTIES][i];
            printf("%s{%d, {%d, %d}}", i > 0 ? ", " : "", worth->base, worth->partners[ATTACKER],
                   worth->partners[DEFENDER]);
        }
        puts(list % PARTIES == 0 ? "}," : "}},");
    }
    puts("}};");
}

int main(int count, char **words) {
    if (count != 3) {
        fputs("usage: proof_order STEPS SEED > order.c\n", stderr);
        return 2;
    }
    const long steps = strtol(words[1], NULL, 10);
    uint64_t seed = strtoull(words[2], NULL, 10);
    static ttt_game *games[POSITIONS];
    proof_order orders[2] = {ttt_proof_order, ttt_proof_order};
    double values[WEIGHTS] = {0};
    double moves[WEIGHTS] = {0};
    for (int i = 0; i < WEIGHTS; i++)
        values[i] = weight_in(orders, i) ? *weight_in(orders, i) : 0;
    for (long step = 0; step <= steps; step++) {
        for (int i = 0; i < WEIGHTS; i++) {
            moves[i] = step == steps ? 0
                                     : (random_below(&seed, 2) ? 1 : -1) *
                                           ((i % 3 ? 9 : 3) + fabs(values[i]) / 8);
            for (int side = 0; side < 2 && weight_in(orders, i); side++)
                *weight_in(&orders[side], i) =
                    (int16_t)lround(values[i] + (side ? -moves[i] : moves[i]));
        }
        ttt_game **game = &games[random_below(&seed, POSITIONS)];
        *game = *game ? *game : hard_position(&seed);
        const double gain =
            log((double)nodes_to_prove(*game, &orders[1], 3 * (uint64_t)MOST_NODES) /
                (double)nodes_to_prove(*game, &orders[0], 3 * (uint64_t)MOST_NODES));
        for (int i = 0; i < WEIGHTS; i++)
            values[i] +=
                RATE * (1.2 - (double)step / (double)steps) * fmax(-1, fmin(gain, 1)) * moves[i];
    }
    print_order(orders);
    return 0;
}
