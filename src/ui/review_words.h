/* A review in a player's words: which moves mattered, and what each overlooked. */
#ifndef TTT_UI_REVIEW_WORDS_H
#define TTT_UI_REVIEW_WORDS_H

#include "app/modes/retry.h"
#include "app/modes/review.h"

enum { KEY_MOVES_A_SIDE = 3 };

/** What is said of a game in which every move is proved to keep the result. */
#define NO_MISTAKES "No mistakes: no move changed the result of best play."

/** What is said before the mistakes of the other side, if a person made none. */
#define NO_OWN_MISTAKES "No move of yours gave much away."

/** "good", "doubtful" or "blunder". */
const char *grade_in_words(ttt_grade grade);

/** "", "?" or "??". */
const char *grade_mark(ttt_grade grade);

/** Lists and counts each side's few worst moves: a person's first, and in the order played. */
int key_moves(const review *grades, int indexes[SIDES * KEY_MOVES_A_SIDE]);

/** What the review says of move `index`. A brief one fits two narrow lines. */
message graded_in_words(const ttt_game *game, int index, const ttt_graded_move *move,
                        bool is_brief);

/** What a bad move cost, such as "win to draw" or "60% to 20%". */
message cost_in_brief(const ttt_graded_move *move);

/** Whether another move would have been better than move `index`. */
bool has_better_move(const ttt_game *game, int index, const ttt_graded_move *move);

/** The best move in the place of move `index`, and why. */
message better_in_words(const ttt_game *game, int index, const ttt_graded_move *move);

/** The worst move of a review, or that there is none. */
message review_in_words(const ttt_game *game, const review *grades);

/** Whether a second try is better than the first. */
message retry_in_words(const ttt_game *game, const two_tries *retried);

#endif
