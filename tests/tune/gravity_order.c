/*
 * Fits the move order of gravity's prover. It walks down the proofs of random positions, counts the
 * nodes that each move would take, and teaches the network to pick a cheap one. It writes order.c.
 */
#include "games.h"
#include "model.h"

#ifdef __AVX2__
#include <immintrin.h>
#define USUAL
#endif
#define WORDS 2
#include "engine/gravity/prove.inc"

#include <stdlib.h>
#include <string.h>

enum { NETWORKS = 4, MOST_NODES = 40000, EPOCHS = 8, WEIGHT_ONE = 128, BUCKET_BYTES = 64 };

/** A position that the side to move can settle its way, with a choice of moves. */
typedef struct {
    int network, count;
    float weight;
    float regret[USUAL_COLUMNS]; /* the logarithm of a move's cost over that of the best */
    int16_t facts[USUAL_COLUMNS][MOVE_FACTS];
} example;

typedef struct {
    float from_fact[MOVE_FACTS][MOVE_UNITS];
    float to_score[MOVE_UNITS];
} float_network;

/** What came of searching one move alone. */
typedef struct {
    outlook seen;
    float nodes;
    answer works;
} trial;

static gravity_prover *proving;
static example *examples;
static size_t example_count;
static uint64_t seed;
/* Facts are fitted less their means, or many units die early and stay at zero. */
static float usual_fact[MOVE_FACTS];

static float random_fraction(void) {
    return (float)random_below(&seed, 1 << 20) / (1 << 20);
}

/* The table starts again from its least size, as most trials are tiny. */
static void forget_proofs(void) {
    proof_table *table = proving->table;
    memset(table->slots, 0, table->buckets * BUCKET_BYTES);
    table->buckets = 1;
    table->stored = 0;
}

static trial try_move(const stacks *at, int column, float most_nodes) {
    trial tried = {0};
    look_again(&proving->board, at, column, &tried.seen);
    forget_proofs();
    budget *work = proving->work;
    const uint64_t before = work->nodes;
    ttt_budget_grant(work, (uint64_t)most_nodes);
    const bool works = (settle(proving, &tried.seen).end == TOO_LATE) == (at->turn == DEFENDER);
    tried.nodes = (float)(work->nodes - before);
    tried.works = work->stopped ? UNKNOWN : works ? YES : NO;
    return tried;
}

/* A move that fails costs its own nodes, and then those of a better one. */
static void add_example(const stacks *at, const candidate *moves, const trial *tried, int count,
                        float least) {
    examples = grown(examples, example_count, sizeof *examples);
    example *added = &examples[example_count++];
    /* Large proofs are seldom met, and matter as much as small ones. */
    *added = (example){.network = network_for(&proving->board, at),
                       .count = count,
                       .weight = powf(least, 0.35F) / 2};
    for (int i = 0; i < count; i++) {
        const float cost = tried[i].works == UNKNOWN
                               ? 1.6F * tried[i].nodes
                               : tried[i].nodes + (tried[i].works == NO ? 1.5F * least : 0);
        added->regret[i] = logf((cost + 1) / (least + 1));
        describe(&proving->board, at, moves[i].column, &tried[i].seen, proving->deadline,
                 added->facts[i]);
    }
}

static void walk_down(const outlook *seen) {
    result unused = {UNSETTLED, -1};
    candidate moves[MOST_COLUMNS];
    trial tried[USUAL_COLUMNS];
    forget_proofs();
    const int count = list_moves(proving, seen, &unused, moves);
    int best = -1;
    float total = 0;
    for (int i = 0; i < count; i++) {
        tried[i] =
            try_move(&seen->at, moves[i].column, best < 0 ? MOST_NODES : 3 * tried[best].nodes + 4);
        if (best < 0 && tried[i].works == UNKNOWN) {
            walk_down(&tried[i].seen);
            return;
        }
        if (tried[i].works == YES && (best < 0 || tried[i].nodes < tried[best].nodes))
            best = i;
        total += tried[i].nodes;
    }
    if (best >= 0 && count > 1)
        add_example(&seen->at, moves, tried, count, tried[best].nodes);
    for (int i = 0; i < count; i++) {
        const float share = 0.6F * tried[i].nodes / total + 0.4F / (float)count;
        const float chance = best < 0    ? (total > 200 ? 4.F : 2.F) * share
                             : i == best ? 1
                                         : (i == 0 ? 0.4F : 0);
        if (tried[i].nodes > 2 && random_fraction() < chance)
            walk_down(&tried[i].seen);
    }
}

/* Starts after four moves or more, so the empty board, which is timed, is never learnt. */
static void walk_from_random_position(ttt_game *game) {
    while (game->ply > 0)
        ttt_game_undo(game);
    for (int left = 4 + random_below(&seed, 8); left > 0; left--) {
        const int column = random_below(&seed, 3) ? random_below(&seed, USUAL_COLUMNS)
                                                  : 2 + random_below(&seed, 3);
        ttt_game_play(game, game->kind.landing(game, column));
        if (ttt_game_winning_cells(game, ttt_game_turn(game), NULL) > 0)
            return;
    }
    outlook root;
    set_position(&proving->board, &root.at, game, random_below(&seed, 2) ? TTT_X : TTT_O);
    const int most_moves = (game->empty_cells + 1 - root.at.turn) / 2;
    ttt_budget_grant(proving->work, 1);
    settle_root(proving, &root, most_moves - random_below(&seed, 7));
    walk_down(&root);
}

static float forward(const float_network *network, const int16_t *facts, float *units) {
    for (int fact = 0; fact < MOVE_FACTS; fact++)
        for (int unit = 0; unit < MOVE_UNITS; unit++)
            units[unit] += ((float)facts[fact] - usual_fact[fact]) * network->from_fact[fact][unit];
    float score = 0;
    for (int unit = 0; unit < MOVE_UNITS; unit++)
        score += fmaxf(units[unit], 0) * network->to_score[unit];
    return score;
}

static void backward(const float_network *network, const int16_t *facts, float *units, float slope,
                     float_network *gradient) {
    for (int unit = 0; unit < MOVE_UNITS; unit++) {
        gradient->to_score[unit] += slope * fmaxf(units[unit], 0);
        units[unit] = units[unit] > 0 ? slope * network->to_score[unit] : 0;
    }
    for (int fact = 0; fact < MOVE_FACTS; fact++)
        for (int unit = 0; unit < MOVE_UNITS; unit++)
            gradient->from_fact[fact][unit] +=
                ((float)facts[fact] - usual_fact[fact]) * units[unit];
}

/* The regret to expect from the network's choice. Some cross-entropy keeps it from stalling. */
static double regret_of(size_t index, const float *parameters, float *gradient) {
    const example *shown = &examples[index];
    const float_network *network = (const float_network *)parameters + shown->network;
    float units[USUAL_COLUMNS][MOVE_UNITS] = {0};
    float chosen[USUAL_COLUMNS], wanted[USUAL_COLUMNS];
    float top = -1e9F, all_chosen = 0, all_wanted = 0, regret = 0;
    for (int i = 0; i < shown->count; i++)
        top = fmaxf(top, chosen[i] = forward(network, shown->facts[i], units[i]));
    for (int i = 0; i < shown->count; i++) {
        all_chosen += chosen[i] = expf(chosen[i] - top);
        all_wanted += wanted[i] = expf(-4 * shown->regret[i]);
    }
    for (int i = 0; i < shown->count; i++)
        regret += (chosen[i] /= all_chosen) * shown->regret[i];
    for (int i = 0; i < shown->count; i++) {
        const float slope = 2 * chosen[i] * (shown->regret[i] - regret) +
                            0.3F * (chosen[i] - wanted[i] / all_wanted);
        backward(network, shown->facts[i], units[i], shown->weight * slope,
                 (float_network *)gradient + shown->network);
    }
    return regret;
}

static void fit(move_network order[NETWORKS]) {
    enum { WEIGHTS = NETWORKS * sizeof(float_network) / sizeof(float) };
    static float weights[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++)
        weights[i] = (random_fraction() - 0.5F) / 5;
    for (int fact = 0; fact < MOVE_FACTS; fact++) {
        double sum = 0;
        for (size_t i = 0; i < example_count; i++)
            sum += examples[i].facts[0][fact];
        usual_fact[fact] = fact == BIAS_FACT ? 0 : (float)(sum / (double)example_count);
    }
    minimise(regret_of, example_count, weights, WEIGHTS, 0.005F, EPOCHS);
    for (int i = 0; i < NETWORKS * MOVE_UNITS; i++) {
        float_network *network = (float_network *)weights + i / MOVE_UNITS;
        for (int fact = 0; fact < MOVE_FACTS; fact++)
            network->from_fact[BIAS_FACT][i % MOVE_UNITS] -=
                usual_fact[fact] * network->from_fact[fact][i % MOVE_UNITS] / BIAS;
    }
    for (int i = 0; i < WEIGHTS; i++)
        ((int16_t *)order)[i] = (int16_t)lroundf(weights[i] * WEIGHT_ONE);
}

static void print_units(const int16_t units[MOVE_UNITS], const char *after) {
    for (int unit = 0; unit < MOVE_UNITS; unit++)
        printf(unit == 0 ? "{%d" : ", %d", units[unit]);
    printf("}%s", after);
}

static void print_order(const move_network order[NETWORKS]) {
    puts("/* Written by tests/tune/gravity_order.c. tests/bench/README.md says how to fit it. */\n"
         "#include \"engine/gravity/gravity.h\"\n\nconst move_network ttt_gravity_order[4] = {");
    for (int network = 0; network < NETWORKS; network++) {
        printf("{{");
        for (int fact = 0; fact < MOVE_FACTS; fact++)
            print_units(order[network].from_fact[fact], fact < MOVE_FACTS - 1 ? ", " : "}, ");
        print_units(order[network].to_score, "},\n");
    }
    puts("};");
}

int main(int count, char **words) {
    if (count != 4) {
        fputs("usage: gravity_order ROUNDS MILLIONS_OF_NODES SEED > order.c\n", stderr);
        return 2;
    }
    seed = strtoull(words[3], NULL, 10);
    ttt_game *game = NULL;
    ttt_game_new_variant(&game, ttt_variant_find("gravity"), (ttt_rules){0}, TTT_FREESTYLE, NULL);
    static const ttt_request UNTIMED = {.nodes = 1};
    static budget work;
    static proof_table table;
    static move_network order[NETWORKS];
    work = ttt_budget_start(&UNTIMED, NULL);
    proving = checked(calloc(1, sizeof *proving));
    make_grid(&proving->board, ttt_game_rules(checked(game)));
    proving->order = ttt_gravity_order;
    proving->table = checked(ttt_proof_table_init(&table, 4 << 20) ? &table : NULL);
    proving->work = &work;
    for (long round = strtol(words[1], NULL, 10); round > 0; round--) {
        for (work.nodes = 0; work.nodes < strtoull(words[2], NULL, 10) * 1000000;)
            walk_from_random_position(game);
        fit(order);
        proving->order = order;
    }
    print_order(order);
    ttt_game_free(game);
    return 0;
}
