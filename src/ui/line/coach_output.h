/* Proofs as lines of text, for the commands and for line mode. */
#ifndef TTT_UI_LINE_COACH_OUTPUT_H
#define TTT_UI_LINE_COACH_OUTPUT_H

#include <ttt/coach.h>

/** Prints a line for each empty cell, unless the game is over. */
void print_analysis(const ttt_game *game, const ttt_analysis *analysis);

/** Prints a line for each move. */
void print_review(const ttt_game *game, const ttt_review *review);

/** Prints the deciding mistake, and how far back the proofs reach. */
void print_review_summary(const ttt_game *game, const ttt_review *review);

#endif
