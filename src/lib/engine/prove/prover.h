/*
 * The exhaustive prover. It sees a position only as the lines that each side can still complete,
 * so positions that differ in marks which no longer matter are one and the same to it.
 */
#ifndef TTT_ENGINE_PROVE_PROVER_H
#define TTT_ENGINE_PROVE_PROVER_H

#include "engine/prove/claims.h"

/** The side that is to force a win, and the other. */
typedef enum { ATTACKER, DEFENDER, PARTIES } party;

/** Lines are told apart that lack from two marks to this many; their partners count up to here. */
enum { MOST_MISSING = 6, MOST_MISSING_WITH_PARTNERS = 3 };

/** What a line adds to each of its cells. A cell's heat, for a side, is the sum of its lines'
 * bases. */
typedef struct {
    int16_t base;
    int16_t partners[PARTIES]; /* in 256ths of each side's heat in the line's other cells */
} line_worth;

/**
 * How the prover guesses which move leads to the shortest proof: by the side to move, the side
 * whose line it is, and the marks that it lacks less two.
 */
typedef struct {
    line_worth of[PARTIES][PARTIES][MOST_MISSING - 1];
} proof_order;

/** The weights in use. tests/tune/proof_order.c settles them. */
extern const proof_order ttt_proof_order;

/** What the prover keeps from one question to the next. */
typedef struct {
    void *arena;        /* for the lines and moves of every position on the current path */
    size_t arena_bytes; /* for each thread */
    int threads;
    const proof_order *order;
    /*
     * The live cells, those on some open line, are numbered from 0, so that a late position on a
     * large board fits one word. The numbers are kept while they serve, since keys depend on them.
     */
    ttt_rules rules;
    int count;
    int16_t cell_of[TTT_MAX_CELLS];
    int16_t number_of[TTT_MAX_CELLS]; /* -1 for a cell with no number */
} prover;

/** Numbers the cells of `game` for ttt_prove, and returns how many are live. */
int ttt_prover_prepare(prover *memory, const ttt_game *game);

/** Answers a question about the game last prepared, by trying every move that could matter. */
reply ttt_prove(const prover *memory, const question *asked);

/** One thread's part of that, for up to 64 numbered cells, for up to 128, and for any board. */
member_prover ttt_prove_64, ttt_prove_128, ttt_prove_any;

#endif
