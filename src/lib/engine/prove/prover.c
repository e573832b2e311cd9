/* Numbers the live cells, and picks the narrowest prover that holds them. */
#include "engine/prove/prover.h"

#include "rules/game.h"

#include <string.h>

/* One thread goes on alone for as long as it would take to grow the table, or to start the rest. */
enum { NODES_TO_GROW_TABLE = 100000, NODES_TO_START_THREADS = 2000 };

typedef struct {
    ttt_rules rules;
    const ttt_game *game;
    bool live[TTT_MAX_CELLS];
} survey;

static bool mark_live(void *context, open_line line) {
    survey *found = context;
    for (int i = 0; i < found->rules.k; i++) {
        const ttt_cell cell = cell_of_line(line, i);
        found->live[cell_index(found->rules, cell)] = ttt_game_at(found->game, cell) == TTT_EMPTY;
    }
    return true;
}

static sized_prover *prover_for(int cells) {
    return cells <= 64 ? ttt_prove_64 : cells <= 128 ? ttt_prove_128 : ttt_prove_any;
}

int ttt_prover_prepare(prover *memory, const ttt_game *game) {
    survey found = {.rules = ttt_game_rules(game), .game = game};
    game->kind.open_lines(game, TTT_X, mark_live, &found);
    game->kind.open_lines(game, TTT_O, mark_live, &found);
    const int cells = found.rules.rows * found.rules.columns;
    int live = 0;
    bool numbered = memcmp(&memory->rules, &found.rules, sizeof found.rules) == 0;
    for (int cell = 0; cell < cells; cell++) {
        live += found.live[cell];
        numbered &= !found.live[cell] || memory->number_of[cell] >= 0;
    }
    if (numbered && prover_for(memory->count) == prover_for(live))
        return live;

    const bool all_fit = prover_for(cells) == prover_for(live);
    memory->rules = found.rules;
    memory->count = 0;
    for (int cell = 0; cell < cells; cell++) {
        memory->number_of[cell] = -1;
        if (all_fit || found.live[cell]) {
            memory->number_of[cell] = (int16_t)memory->count;
            memory->cell_of[memory->count++] = (int16_t)cell;
        }
    }
    return live;
}

typedef struct {
    const prover *memory;
    const question *asked;
    reply replies[TTT_MAX_THREADS];
    claims busy;
} shared_proof;

static void prove_as_member(void *context, int member, budget *work) {
    shared_proof *shared = context;
    question own = *shared->asked;
    own.work = work;
    shared->replies[member] =
        prover_for(shared->memory->count)(shared->memory, &own, member, &shared->busy);
}

reply ttt_prove_together(const prover *memory, const question *asked) {
    shared_proof shared = {.memory = memory, .asked = asked};
    ttt_proof_table_share(asked->table);
    ttt_team_run(memory->threads, prove_as_member, &shared, asked->work);
    int finder = memory->threads - 1;
    while (finder > 0 && shared.replies[finder].found == UNKNOWN)
        finder--;
    return shared.replies[finder];
}

reply ttt_prove(const prover *memory, const question *asked) {
    const bool has_grown = asked->table->buckets == asked->table->most_buckets;
    const uint64_t nodes_alone = has_grown ? NODES_TO_START_THREADS : NODES_TO_GROW_TABLE;
    const limit whole =
        ttt_budget_slice(asked->work, memory->threads > 1 ? nodes_alone : ALL_NODES);
    const reply alone = prover_for(memory->count)(memory, asked, 0, NULL);
    const bool was_cut_short = alone.found == UNKNOWN && asked->work->stopped;
    ttt_budget_restore(asked->work, whole);
    return was_cut_short && !asked->work->stopped ? ttt_prove_together(memory, asked) : alone;
}
