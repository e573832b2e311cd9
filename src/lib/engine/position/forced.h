/* What the rule leaves a side no choice about: how it must block, and where it may not play. */
#ifndef TTT_ENGINE_POSITION_FORCED_H
#define TTT_ENGINE_POSITION_FORCED_H

#include "engine/position/position.h"

/** Under caro a line can be stopped in its gap, or at either end. */
enum { MOST_BLOCKS = 3 };

/** Whether a cell whose shapes look like a foul for X really is one. */
bool ttt_position_is_foul(position *board, int cell);

/** Whether the side to move would lose by playing in an empty cell. */
static inline bool is_forbidden(position *board, int cell) {
    return facts_at(board, board->now->turn, cell).looks_foul && ttt_position_is_foul(board, cell);
}

/** The opponent is about to win: lists the moves that stop it, and returns their number. */
int ttt_position_blocks(position *board, int cells[MOST_BLOCKS]);

#endif
