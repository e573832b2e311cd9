#include "strategy/glance.h"

#include "rules/lines.h"

typedef struct {
    ttt_rules rules;
    int percent;
    double appeal[TTT_MAX_CELLS];
} impression;

/* Each mark on a line makes its cells several times as appealing. */
static bool add_appeal(void *context, open_line line) {
    impression *seen = context;
    double appeal = seen->percent;
    for (int i = 0; i < line.marks; i++)
        appeal *= seen->rules.k > 3 ? 6 : 2;
    for (int i = 0; i < seen->rules.k; i++)
        seen->appeal[cell_index(seen->rules, step_from(line.first, line.direction, i))] += appeal;
    return true;
}

static int appealing_cells(const ttt_game *game, habits style, ttt_cell cells[TTT_MAX_CELLS]) {
    impression seen = {.rules = ttt_game_rules(game), .percent = 100};
    ttt_visit_open_lines(game, ttt_game_turn(game), add_appeal, &seen);
    seen.percent = style.defence_percent;
    ttt_visit_open_lines(game, ttt_opponent(ttt_game_turn(game)), add_appeal, &seen);

    const int empty = ttt_game_empty_cells(game, cells);
    double most = 0;
    for (int i = 0; i < empty; i++)
        if (seen.appeal[cell_index(seen.rules, cells[i])] > most)
            most = seen.appeal[cell_index(seen.rules, cells[i])];
    int count = 0;
    for (int i = 0; i < empty; i++)
        if (seen.appeal[cell_index(seen.rules, cells[i])] * 100 >= most * style.choosy_percent)
            cells[count++] = cells[i];
    return count;
}

ttt_cell ttt_instinct(const ttt_game *game, habits style, uint64_t seed) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = ttt_game_winning_cells(game, ttt_game_turn(game), cells);
    if (count == 0 && (int)ttt_random_below(&seed, 100) < style.block_percent)
        count = ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), cells);
    if (count == 0)
        count = appealing_cells(game, style, cells);
    return cells[ttt_random_below(&seed, (uint32_t)count)];
}
