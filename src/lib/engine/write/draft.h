/* A proof while it is being made, and the text in which it waits for more time. */
#ifndef TTT_ENGINE_WRITE_DRAFT_H
#define TTT_ENGINE_WRITE_DRAFT_H

#include <ttt/proof.h>

#include "engine/solver.h"
#include "proof/format.h"

/** A step, whose label is not known until the text is written. */
typedef struct {
    proof_step step;
    int32_t same_as; /* the index of the step that it repeats, if it does */
    bool is_repeated;
} drafted_step;

/** The state of one call of ttt_solve_with_proof. */
typedef struct {
    ttt_solver *solver;
    const ttt_game *start;
    ttt_proof_keeper *keep;
    ttt_mark winner; /* TTT_EMPTY until that is known */
    drafted_step *steps;
    size_t count, room;
    bool is_full;        /* a step has found no room */
    scanner earlier;     /* the steps of an earlier call, after `taken_up` */
    proof_step taken_up; /* the next of them */
    uint64_t save_due;   /* at this count of nodes */
    ttt_status trouble;  /* that has stopped the work; or TTT_OK */
} draft;

/** The most bytes that a step takes, with its text. */
enum { STEP_BYTES = sizeof(drafted_step) + 12 };

/** Saves come at doubling intervals, from about a second to about half a minute. */
enum { FIRST_SAVE_NODES = 2000000, LONGEST_UNSAVED_NODES = 64000000 };

/** Takes up earlier work: its winner, its steps and its table. Returns whether it is a whole proof.
 */
bool ttt_draft_resume(draft *self, const char *text, size_t length);

/** Hands the text to the keeper. Unless it `is_whole`, the best of the table goes with it. */
void ttt_draft_save(draft *self, bool is_whole);

/** Counts a node, and saves the draft if that is due. Returns whether the work can go on. */
bool ttt_draft_goes_on(draft *self);

/** ttt_solver_prove, which saves the draft now and then. */
void ttt_draft_prove(draft *self, knowledge *known);

#endif
