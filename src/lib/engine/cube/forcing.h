/* Wins in which every move threatens to complete a line, so that the defender has no choice. */
#ifndef TTT_ENGINE_CUBE_FORCING_H
#define TTT_ENGINE_CUBE_FORCING_H

#include "engine/budget.h"
#include "engine/cube/position.h"

typedef struct {
    int moves;   /* of the winner's; 0 if no win was found, which proves nothing */
    int cell;    /* the first of them */
    bitset zone; /* one more mark of the defender's, anywhere else, would not stop it */
} forced_win;

/** Looks for such a win for the mover, within `moves` of its own, in `nodes` at most. */
forced_win ttt_cube_forced_win(const cube_position *at, int moves, int nodes, budget *work);

/**
 * The moves that are worth trying, for a mover who cannot win at once. Every other is proved to let
 * the other side win, or lies on no open line. Each such proof may take `nodes`.
 */
bitset ttt_cube_safe_moves(const cube_position *at, int nodes, budget *work);

#endif
