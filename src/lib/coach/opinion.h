/* What analysis, grading and review share: the coach's state, and the making of lines. */
#ifndef TTT_COACH_OPINION_H
#define TTT_COACH_OPINION_H

#include <ttt/opinion.h>

#include "engine/solver.h"

struct ttt_coach {
    ttt_solver *solver;

    ttt_line assessment;
    ttt_line lines[TTT_MAX_LINES];
    int line_count;
    ttt_analysis outcomes;

    int graded_from, graded_end;
    ttt_graded_move graded[TTT_MAX_CELLS];
};

/** Whether the solver's game is likelier to be proved than not. */
static inline bool has_few_cells(const ttt_solver *solver) {
    return ttt_game_empty_cells(&solver->game, NULL) <= solver->engine.few_cells;
}

/** What a move is proved to be, from the mover's verdicts with best play and with that move. */
static inline ttt_judgement judgement_of(ttt_verdict before, ttt_verdict after) {
    if (before == TTT_VERDICT_UNKNOWN || after == TTT_VERDICT_UNKNOWN)
        return TTT_MOVE_UNKNOWN;
    return after < before ? TTT_MOVE_MISTAKE : TTT_MOVE_OK;
}

/** A line with no moves yet, whose result is proved. */
ttt_line ttt_proved_line(ttt_outcome outcome);

/** A line with no moves yet, for a score of the search. What is `known` of the position bounds it.
 */
ttt_line ttt_estimated_line(const ttt_game *game, int score, const knowledge *known);

/** Gives a line `first`, unless that is NO_CELL, and then the moves that the solver expects. */
void ttt_follow_line(ttt_solver *solver, int first, ttt_line *line);

#endif
