/* Numbers the live cells, and picks the narrowest prover that holds them. */
#include "engine/prove/prover.h"

#include "rules/game.h"

#include <string.h>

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

static member_prover *prover_for(int cells) {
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

reply ttt_prove(const prover *memory, const question *asked) {
    return ttt_prove_on_threads(prover_for(memory->count), memory, memory->threads, asked);
}
