/* Numbers the live cells, and picks the narrowest prover that holds them. */
#include "engine/prove/prover.h"

#include "rules/lines.h"

#include <string.h>

typedef struct {
    ttt_rules rules;
    const ttt_game *game;
    bool live[TTT_MAX_CELLS];
} survey;

static bool mark_live(void *context, open_line line) {
    survey *found = context;
    for (int i = 0; i < found->rules.k; i++) {
        const ttt_cell cell = step_from(line.first, line.direction, i);
        found->live[cell_index(found->rules, cell)] = ttt_game_at(found->game, cell) == TTT_EMPTY;
    }
    return true;
}

static int width_for(int cells) {
    if (cells <= 64)
        return 64;
    return cells <= 128 ? 128 : TTT_MAX_CELLS;
}

int ttt_prover_prepare(prover *memory, const ttt_game *game) {
    survey found = {.rules = ttt_game_rules(game), .game = game};
    ttt_visit_open_lines(game, TTT_X, mark_live, &found);
    ttt_visit_open_lines(game, TTT_O, mark_live, &found);
    const int cells = found.rules.rows * found.rules.columns;
    int live = 0;
    bool numbered = memcmp(&memory->rules, &found.rules, sizeof found.rules) == 0;
    for (int cell = 0; cell < cells; cell++) {
        live += found.live[cell];
        numbered &= !found.live[cell] || memory->number_of[cell] >= 0;
    }
    if (numbered && width_for(memory->count) == width_for(live))
        return live;

    const bool all_fit = width_for(cells) == width_for(live);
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

reply ttt_prove(prover *memory, const question *asked) {
    if (memory->count <= 64)
        return ttt_prove_64(memory, asked);
    return memory->count <= 128 ? ttt_prove_128(memory, asked) : ttt_prove_any(memory, asked);
}
