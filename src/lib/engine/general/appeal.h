/* How promising each cell looks, from the open lines through it. */
#ifndef TTT_ENGINE_GENERAL_APPEAL_H
#define TTT_ENGINE_GENERAL_APPEAL_H

#include <ttt/game.h>

/** Sets every cell's appeal to the mover, who counts the other side's lines at `defence` percent.
 */
void ttt_weigh_cells(const ttt_game *game, int defence, double appeal[TTT_MAX_CELLS]);

#endif
