/* The engine for gravity. Its .inc files are compiled once for each of a few sizes of board. */
#ifndef TTT_ENGINE_GRAVITY_H
#define TTT_ENGINE_GRAVITY_H

#include "engine/solver.h"

#include <stdlib.h>
#include <string.h>

/** What is compiled for one size. */
typedef struct {
    prover_of_engine *prove;
    estimate (*search)(ttt_solver *solver, const search_goal *goal);
} gravity_size;

/** The sizes, by the most lines that a board may have. */
extern const gravity_size ttt_gravity_128, ttt_gravity_512, ttt_gravity_4096;

/** As ttt_gravity_128, for the usual columns and K only, on x86-64 with AVX2. */
extern const gravity_size ttt_gravity_usual;

enum { USUAL_COLUMNS = 7, USUAL_K = 4, MOVE_FACTS = 40, MOVE_UNITS = 32 };

/** A network with one hidden layer, which says how soon a move is likely to end in a proof. */
typedef struct {
    int16_t from_fact[MOVE_FACTS][MOVE_UNITS];
    int16_t to_score[MOVE_UNITS];
} move_network;

/** By the side to move, attacker first, and then for an even or an odd number of empty cells. */
extern const move_network ttt_gravity_order[4];

#endif
