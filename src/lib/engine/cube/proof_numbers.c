/*
 * Depth-first proof-number search. Each position has a cost, a guess at the work that is left to
 * prove it: that of the attacker's cheapest move, or the sum over the defender's moves. The search
 * stays below a move until its cost passes that of a rival. Guesses decide only the order.
 */
#include "engine/cube/cube.h"

#include "engine/cube/forcing.h"

enum { SYMMETRIES = 192, BUCKET_SLOTS = 4, FEW_BUCKETS = 1024 };
enum { PROVED = 0, REFUTED = INT32_MAX }; /* the costs that are no guess */

/* The nodes for a forcing win: the attacker's, against one defence, and the defender's. */
enum { ATTACK_NODES = 2000, REPLY_NODES = 300, COUNTER_NODES = 30 };

/* What other work counts for, so that nodes go by at an even pace. */
enum { NODES_FOR_KEY = 10, NODES_FOR_LIST = 40 };

/** Guesses the logarithm of a move's cost, in 64ths of a doubling. */
typedef struct {
    int16_t base;
    int16_t hottest;       /* sixteenths of the hottest move's heat */
    cube_weights heat;     /* the move's heat helps its side */
    cube_weights position; /* in quarters */
} forecast;

/* For the defender's moves, and the attacker's. Tuned on random openings of side 4. */
static const forecast FORECASTS[] = {{707,
                                      -6,
                                      {{0, 0, 11, 52, 0}, {0, 0, 35, 5, 4}},
                                      {{0, 0, 134, -10, -4}, {0, -56, -118, -16, -3}}},
                                     {1019,
                                      7,
                                      {{0, 0, 30, 35, 33}, {0, 0, 73, 28, 9}},
                                      {{0, 0, -108, -37, 4}, {0, -319, 199, 11, -8}}}};

typedef struct {
    bitset cells; /* in the keyed image: the moves to try, or the one that settled it */
    uint64_t key;
    int32_t cost;
    uint32_t effort;
} entry;

typedef struct {
    cube_lines lines[2];
    uint64_t codes[2][CUBE_BITS][SYMMETRIES]; /* by side and cell */
    uint8_t images[SYMMETRIES][CUBE_BITS], sources[SYMMETRIES][CUBE_BITS];
    budget *work;
    proof_table *proofs; /* the solver's, which a proof's file can keep */
    size_t buckets;
    entry table[];
} cube_prover;

typedef struct {
    cube_position at;
    bool attacks; /* the mover does */
} node;

/** A move and its cost; or a position's best move, and the position's cost. */
typedef struct {
    int cell;
    int32_t cost;
} choice;

typedef struct {
    uint64_t key;
    int symmetry;
} identity;

static node node_after(const node *here, int cell) {
    return (node){after_move(&here->at, cell), !here->attacks};
}

/* A position and its mirror images share the least of their keys. */
static identity identify(const cube_prover *self, const node *here) {
    uint64_t keys[SYMMETRIES] = {0};
    for (int side = 0; side < 2; side++)
        for (bitset marks = side ? here->at.waiter.marks : here->at.mover.marks; any_in(marks);) {
            const uint64_t *codes = self->codes[side][take_first(&marks)];
            for (int i = 0; i < SYMMETRIES; i++)
                keys[i] ^= codes[i];
        }
    identity least = {keys[0], 0};
    for (int i = 1; i < SYMMETRIES; i++)
        if (keys[i] < least.key)
            least = (identity){keys[i], i};
    least.key = scramble(least.key + here->attacks);
    self->work->nodes += NODES_FOR_KEY;
    return least;
}

static bitset mapped(bitset cells, const uint8_t *images) {
    bitset result = {0};
    while (any_in(cells))
        result |= just(images[take_first(&cells)]);
    return result;
}

/* The slot that has `key`, or else the one that is least worth keeping. */
static entry *slot_for(cube_prover *self, uint64_t key) {
    entry *bucket = &self->table[((key >> 32) * self->buckets >> 32) * BUCKET_SLOTS];
    entry *cheapest = bucket;
    for (entry *slot = bucket; slot < bucket + BUCKET_SLOTS; slot++) {
        if (slot->key == key)
            return slot;
        if (slot->effort < cheapest->effort)
            cheapest = slot;
    }
    return cheapest;
}

/* Settles a new position by forcing moves, or finds the moves to try in it. */
static entry first_look(const node *here, budget *work) {
    const cube_position *at = &here->at;
    if (!any_in(open_lines_of(here->attacks ? &at->mover : &at->waiter)))
        return (entry){.cost = REFUTED};
    const forced_win win =
        ttt_cube_forced_win(at, ANY_NUMBER, here->attacks ? ATTACK_NODES : COUNTER_NODES, work);
    if (win.moves > 0)
        return (entry){.cells = just(win.cell), .cost = here->attacks ? PROVED : REFUTED};
    const bitset cells = ttt_cube_safe_moves(at, here->attacks ? COUNTER_NODES : REPLY_NODES, work);
    return (entry){.cells = cells, .cost = any_in(cells) ? 1 : here->attacks ? REFUTED : PROVED};
}

/* Lists moves with their guessed costs, the likeliest first. */
static int list_choices(const node *here, bitset cells, choice *choices) {
    enum { DOUBLING = 64, MOST_DOUBLINGS = 22 };
    const forecast *model = &FORECASTS[here->attacks];
    cube_move moves[CUBE_BITS];
    const int count = ttt_cube_rank(&here->at, cells, model->heat, moves);
    const int base = model->base + moves[0].heat * model->hottest / 16 +
                     ttt_cube_weigh(&here->at, model->position) / 4;
    for (int i = 0; i < count; i++) {
        const int guess = base + (here->attacks ? -moves[i].heat : moves[i].heat);
        const int power = max_of(0, min_of(guess, DOUBLING * MOST_DOUBLINGS));
        choices[i] =
            (choice){moves[i].cell, ((DOUBLING + power % DOUBLING) << power / DOUBLING) / DOUBLING};
    }
    return count;
}

/* The defender's costs are summed, so each should be the latest, and mirror images count once. */
static int look_up_defences(cube_prover *self, const node *here, choice *choices, int count) {
    uint64_t keys[CUBE_BITS];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const node next = node_after(here, choices[i].cell);
        keys[kept] = identify(self, &next).key;
        int twin = 0;
        while (keys[twin] != keys[kept])
            twin++;
        const entry *slot = slot_for(self, keys[kept]);
        choices[kept] =
            (choice){choices[i].cell, slot->key == keys[kept] ? slot->cost : choices[i].cost};
        kept += twin == kept;
    }
    return kept;
}

static int32_t at_most(int64_t cost, int32_t most) {
    return cost < most ? (int32_t)cost : most;
}

static choice explore(cube_prover *self, const node *here, int32_t ceiling);

/* Works on the cheapest attack, until it costs an eighth more than the next. */
static choice attack(cube_prover *self, const node *here, int32_t ceiling, choice *choices,
                     int count) {
    for (;;) {
        choice *best = choices;
        int32_t second = REFUTED;
        for (choice *each = choices + 1; each < choices + count; each++) {
            second = at_most(second, each->cost < best->cost ? best->cost : each->cost);
            best = each->cost < best->cost ? each : best;
        }
        if (best->cost == PROVED || best->cost >= ceiling || budget_spend(self->work))
            return *best;
        const node next = node_after(here, best->cell);
        best->cost = explore(self, &next, at_most((int64_t)second + second / 8 + 1, ceiling)).cost;
    }
}

/* Works on the dearest defence, which is the likeliest to hold. */
static choice defend(cube_prover *self, const node *here, int32_t ceiling, choice *choices,
                     int count) {
    count = look_up_defences(self, here, choices, count);
    for (;;) {
        choice *best = choices;
        int64_t sum = 0;
        for (choice *each = choices; each < choices + count; each++) {
            sum += each->cost;
            best = each->cost > best->cost ? each : best;
        }
        const int32_t cost = best->cost == REFUTED ? REFUTED : at_most(sum, REFUTED - 1);
        if (cost == PROVED || cost >= ceiling || budget_spend(self->work))
            return (choice){best->cell, cost};
        const node next = node_after(here, best->cell);
        best->cost =
            explore(self, &next, ceiling == REFUTED ? REFUTED : ceiling - (cost - best->cost)).cost;
    }
}

/* Searches until the position is proved, its cost reaches `ceiling`, or the budget runs out. */
static choice explore(cube_prover *self, const node *here, int32_t ceiling) {
    const uint64_t nodes_before = self->work->nodes;
    const identity name = identify(self, here);
    entry known = *slot_for(self, name.key);
    answer kept = UNKNOWN;
    int move = NO_CELL;
    if (known.key == name.key) {
        known.cells = mapped(known.cells, self->sources[name.symmetry]);
    } else if ((kept = ttt_proof_find(self->proofs, name.key, ANY_NUMBER, &move)) != UNKNOWN) {
        known = (entry){.cost = kept == YES ? PROVED : REFUTED};
        if (move >= 0 && move < CUBE_BITS)
            known.cells = just(self->sources[name.symmetry][move]);
    } else {
        known = first_look(here, self->work);
        if (self->work->stopped) /* it may have missed a forcing win */
            return (choice){NO_CELL, 1};
    }
    choice best = {any_in(known.cells) ? first_in(known.cells) : NO_CELL, known.cost};
    if (best.cost != PROVED && best.cost != REFUTED &&
        (best.cost < ceiling || known.key != name.key)) {
        choice choices[CUBE_BITS] = {{0}};
        self->work->nodes += NODES_FOR_LIST;
        const int count = list_choices(here, known.cells, choices);
        best = (here->attacks ? attack : defend)(self, here, ceiling, choices, count);
        if (best.cost == PROVED || best.cost == REFUTED) {
            known.cells = just(best.cell);
            ttt_proof_keep(self->proofs, name.key, ANY_NUMBER, best.cost == PROVED ? YES : NO,
                           self->images[name.symmetry][best.cell],
                           self->work->nodes - nodes_before);
        }
    }
    const int64_t effort = known.effort + (int64_t)(self->work->nodes - nodes_before) + 1;
    *slot_for(self, name.key) = (entry){mapped(known.cells, self->images[name.symmetry]), name.key,
                                        best.cost, (uint32_t)at_most(effort, INT32_MAX)};
    return best;
}

/* Sides 3 and 5 have fewer symmetries, and the rest are then the identity. */
static void learn_symmetries(cube_prover *self, const ttt_game *game) {
    for (int cell = 0; cell < area_of(game->rules); cell++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            ttt_cell moved = cell_at(game->rules, cell);
            game->kind.mirror(game->rules, symmetry, &moved);
            const int image = cell_index(game->rules, moved);
            self->images[symmetry][cell] = (uint8_t)image;
            self->sources[symmetry][image] = (uint8_t)cell;
            for (int side = 0; side < 2; side++)
                self->codes[side][cell][symmetry] = scramble((uint64_t)image << 1 | (uint64_t)side);
        }
}

reply ttt_cube_prove(ttt_solver *solver, const question *asked) {
    const size_t bucket_bytes = BUCKET_SLOTS * sizeof(entry);
    const size_t buckets =
        solver->rules.k == 3 ? FEW_BUCKETS : FEW_BUCKETS + solver->memory / 3 / bucket_bytes;
    cube_prover *self = ttt_solver_room(solver, PROVER_ROOM, sizeof *self + buckets * bucket_bytes);
    if (!self)
        return (reply){UNKNOWN, NO_CELL, 0};
    if (self->buckets == 0)
        learn_symmetries(self, asked->game);
    self->buckets = buckets;
    self->work = asked->work;
    self->proofs = asked->table;
    const node root = {ttt_cube_load(asked->game, self->lines), attacker_moves(asked)};
    const choice best = explore(self, &root, REFUTED);
    const answer found = best.cost == PROVED ? YES : best.cost == REFUTED ? NO : UNKNOWN;
    return (reply){found, favours_mover(asked, found) ? best.cell : NO_CELL, 0};
}
