/* The coach's grades of the moves in graded-moves.tsv. */
#ifndef TTT_TESTS_SUPPORT_GRADED_H
#define TTT_TESTS_SUPPORT_GRADED_H

#include <ttt/strategy.h>

/** In percent: the blunders that are graded doubtful or worse, and the good moves graded blunders.
 */
typedef struct {
    double found, false_alarms;
} grading_score;

/** Grades the last move of every row, with `request` for each position. */
grading_score grade_listed_moves(const ttt_request *request);

#endif
