/* What the solver needs of an engine. The general one plays any variant; others play one better. */
#ifndef TTT_ENGINE_ENGINE_H
#define TTT_ENGINE_ENGINE_H

#include "engine/prove/question.h"
#include "engine/search/search.h"

/** The two questions that make up a verdict, and what ttt_solver_prove has made of them. */
typedef struct {
    reply wins;  /* can the side to move force a win? */
    reply loses; /* can the other side? */
    ttt_outcome outcome;
    int move;           /* that the proof gives, or NO_CELL */
    bool takes_any_win; /* set by a caller that will look for the shortest itself */
} knowledge;

/** Answers a question about the solver's game. */
typedef reply prover_of_engine(ttt_solver *solver, const question *asked);

/** An engine's operations, on the solver's game, which is not over, and within its budget. */
typedef struct {
    int few_cells; /* with no more empty cells, a position is likelier to be proved than not */
    bool has_book;

    /** Comes before any proof in a new position. Returns how many cells still matter. */
    int (*prepare)(ttt_solver *solver);
    /** Answers exactly, unless the budget runs out. What it proves is kept for the next call. */
    prover_of_engine *prove;
    /** Spends about `nodes` on each open question. `live` is what `prepare` gave. */
    void (*round)(ttt_solver *solver, int live, uint64_t nodes, knowledge *known);
    /** A winning move, if its proof is at hand with no search worth the name; else NO_CELL. */
    int (*proved_move)(ttt_solver *solver);
    /** The percentage of a move's time that is worth spending on a proof. */
    int (*share_for_proof)(ttt_solver *solver);

    /**
     * Guesses, and always gives a move unless memory is short. In a variant, a score that is not
     * decided is SCORE_PER_LOGIT times the logit of the mover's expected result.
     */
    estimate (*search)(ttt_solver *solver, const search_goal *goal);
    /** The likeliest move, at little cost, to go on with a line on show; or NO_CELL. */
    int (*expected_move)(ttt_solver *solver);
} engine;

enum { SCORE_PER_LOGIT = 200, CACHE_LINE = 64 };

/** What a goal's depth is worth to a search that has only nodes. */
static inline uint64_t nodes_for_depth(int depth) {
    return depth == 0 ? ALL_NODES : (uint64_t)(depth % 2 == 0 ? 256 : 384) << depth / 2;
}

/** Fills in a table. It is a function so that an engine can take another's, and change a part. */
typedef engine engine_maker(void);

/** The engines. solver.c has them by engine_id. */
engine_maker ttt_general_engine, ttt_rows_engine, ttt_gravity_engine, ttt_ultimate_engine,
    ttt_cube_engine;

#endif
