#include "engine/general/appeal.h"

#include "rules/game.h"

typedef struct {
    ttt_rules rules;
    int percent;
    double *appeal;
} appeal_tally;

/* Each mark on a line makes its cells several times as appealing. */
static bool add_appeal(void *context, open_line line) {
    const appeal_tally *weighing = context;
    double appeal = weighing->percent;
    for (int i = 0; i < line.marks; i++)
        appeal *= weighing->rules.k > 3 ? 6 : 2;
    for (int i = 0; i < weighing->rules.k; i++)
        weighing->appeal[cell_index(weighing->rules, cell_of_line(line, i))] += appeal;
    return true;
}

void ttt_weigh_cells(const ttt_game *game, int defence, double appeal[TTT_MAX_CELLS]) {
    const ttt_mark mover = ttt_game_turn(game);
    for (int index = 0; index < area_of(game->rules); index++)
        appeal[index] = 0;
    game->kind.open_lines(game, mover, add_appeal, &(appeal_tally){game->rules, 100, appeal});
    game->kind.open_lines(game, ttt_opponent(mover), add_appeal,
                          &(appeal_tally){game->rules, defence, appeal});
    /* Where a line loses, one neither builds one's own nor spoils the other side's. */
    for (int index = 0; game->kind.line_loses && index < area_of(game->rules); index++)
        appeal[index] = 1 / (appeal[index] + 1000);
}
