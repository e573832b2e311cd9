/* The coach's work as lines of text, for the commands and for line mode. */
#ifndef TTT_UI_LINE_REPORTS_H
#define TTT_UI_LINE_REPORTS_H

#include "app/modes/review.h"

/** Prints a line for each empty cell that can be played, unless the game is over. */
void print_outcomes(const ttt_game *game, const ttt_analysis *outcomes);

/** Prints the chance and its basis, as `analyse` does. */
void print_assessment(const ttt_game *game, const ttt_line *assessment);

/** Prints the threats, as `analyse` does. */
void print_threats(const ttt_game *game, const threat_list *found);

/** Prints the reason for the first move of the best line, as `analyse` does. */
void print_reason(const ttt_game *game, const ttt_line *best);

/** Prints a line of `analyse`. */
void print_line(const ttt_game *game, const ttt_line *line);

/** Sums an analysis up for a person. */
void print_analysis_report(const ttt_game *game, const analysis *found);

/** Prints the number, side, cell and judgement of move `index`, with `between` between them. */
void print_judgement(const ttt_game *game, int index, const ttt_reviewed_move *proof, char between);

/** Prints what is proved of move `index`, as a script gets it. */
void print_proof(const ttt_game *game, int index, const ttt_reviewed_move *proof);

/** Prints the line that ends those in line mode: the deciding mistake, and how far the proofs
 * reach. */
void print_proof_summary(const ttt_game *game, const review *grades);

/** Sums a review up for a person: a graph and the moves that mattered; if `spoken`, the worst. */
void print_review_report(const ttt_game *game, const review *grades, bool spoken);

#endif
