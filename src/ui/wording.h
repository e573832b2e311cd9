/* The game and the coach in plain words, the same in every front end. */
#ifndef TTT_UI_WORDING_H
#define TTT_UI_WORDING_H

#include "app/os/message.h"

#include <ttt/coach.h>

/** "X to move", "O to move", "X wins", "O wins" or "Draw". */
message status_in_words(const ttt_game *game);

/** Why the rules refuse a move at `cell`. */
message refusal_in_words(const ttt_game *game, ttt_cell cell);

/** "win", "draw", "loss" or "unknown". */
const char *verdict_in_words(ttt_verdict verdict);

/** The move of a tip, and its reason. */
message tip_in_words(const ttt_tip *tip);

/** A cell's line in an analysis, such as "b2 win in 3". */
message outcome_in_words(ttt_cell cell, ttt_outcome outcome);

/** What the review says of move `index`, such as "Move 4, b1, turned a draw into a loss." */
message reviewed_move_in_words(const ttt_game *game, const ttt_review *review, int index);

/** The deciding mistake of a finished review, or that none was found. */
message review_in_words(const ttt_game *game, const ttt_review *review);

/** How far back the proofs of a finished review reach; empty if they reach the start. */
message reach_in_words(const ttt_review *review);

/** Suggests a smaller K where the default makes an easy draw; else empty. */
message k_advice(ttt_rules rules);

#endif
