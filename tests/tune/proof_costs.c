/*
 * Settles the weights of the proof-number search (SPSA), on won positions from the gomoku games on
 * stdin: it moves all of them at random, and steps towards whichever way proves a position sooner.
 */
#include "games.h"

#include "engine/numbers/numbers.h"
#include "rules/allocate.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 15, TABLE_BYTES = 1 << 24, ZONE_BYTES = 1 << 19, LEAST_LEAD = 450, LATEST_PLY = 50 };

static const double FIRST_RATE = 0.05, LAST_RATE = 0.01, MOST_GAIN = 2;

static search_team *team;
static uint64_t most_nodes;

/* In doublings; a failure counts as one more than it was allowed. */
static double work_to_prove(const ttt_game *game, const int *weights) {
    static _Alignas(uint64_t) char zones[ZONE_BYTES];
    proof_table table;
    checked(ttt_proof_table_init(&table, TABLE_BYTES) ? &table : NULL);
    const ttt_request request = {.nodes = most_nodes};
    budget work = ttt_budget_start(&request, NULL);
    const reply said = ttt_prove_by_numbers(
        &(number_prover){team, weights, memset(zones, 0, sizeof zones), sizeof zones},
        &(question){game, ttt_game_turn(game), ANY_NUMBER, &table, &work, false});
    ttt_release(table.memory);
    return log2(said.found == YES ? (double)work.nodes + 200 : 2.0 * (double)most_nodes);
}

/* Sets `game` to a position in which the side to move led, but had not seen its win yet. */
static bool draw_position(const played_game *played, ttt_game *game, uint64_t *seed) {
    const int ply = random_below(seed, min_of(played->length, LATEST_PLY));
    const int score = played->moves[ply].score;
    if (!is_gomoku(played, SIDE) || score < LEAST_LEAD || is_decided(score) ||
        result_at(played, ply) < 1)
        return false;
    ttt_game_seek(game, 0);
    for (int i = 0; i < ply; i++)
        ttt_game_play(game, cell_at(ttt_game_rules(game), played->moves[i].cell));
    return true;
}

static void step(const ttt_game *game, double values[COST_WEIGHTS], double rate, uint64_t *seed) {
    double moves[COST_WEIGHTS];
    int weights[2][COST_WEIGHTS];
    for (int i = 0; i < COST_WEIGHTS; i++) {
        const int size = abs(ttt_cost_weights[i]);
        moves[i] = (random_below(seed, 2) ? 1 : -1) * fmin(4 + size / 4.0, DOUBLING);
        weights[0][i] = (int)lround(values[i] + moves[i]);
        weights[1][i] = (int)lround(values[i] - moves[i]);
    }
    const double gain = work_to_prove(game, weights[1]) - work_to_prove(game, weights[0]);
    for (int i = 0; i < COST_WEIGHTS; i++)
        values[i] += rate * fmax(-MOST_GAIN, fmin(gain, MOST_GAIN)) * moves[i];
}

int main(int count, char **words) {
    if (count != 4) {
        fputs("usage: proof_costs STEPS NODES SEED < GAMES > weights.c\n", stderr);
        return 2;
    }
    const long steps = strtol(words[1], NULL, 10);
    most_nodes = strtoull(words[2], NULL, 10);
    uint64_t seed = strtoull(words[3], NULL, 10);
    played_game *games = NULL;
    const int game_count = (int)games_read(&games);
    ttt_game *game = new_game((ttt_rules){SIDE, SIDE, GOMOKU_K}, TTT_FREESTYLE);
    team = checked(
        ttt_search_team_new(ttt_game_rules(game), TTT_FREESTYLE, ttt_network_for(GOMOKU_K), 0, 1));
    double values[COST_WEIGHTS];
    for (int i = 0; i < COST_WEIGHTS; i++)
        values[i] = ttt_cost_weights[i];
    for (long done = 0; done < steps;)
        if (draw_position(&games[random_below(&seed, game_count)], game, &seed))
            step(game, values,
                 FIRST_RATE + (LAST_RATE - FIRST_RATE) * (double)done++ / (double)steps, &seed);
    puts("/* Written by tests/tune/proof_costs.c. tests/bench/README.md says how to settle it "
         "again. */\n"
         "#include \"engine/numbers/numbers.h\"\n\nconst int ttt_cost_weights[COST_WEIGHTS] =");
    for (int i = 0; i < COST_WEIGHTS; i++)
        printf("%s%ld", i > 0 ? ", " : "{", lround(values[i]));
    puts("};");
    free(games);
    return 0;
}
