/* The game in plain words, the same in every front end. */
#ifndef TTT_UI_WORDING_H
#define TTT_UI_WORDING_H

#include "app/session.h"
#include "app/storage/game_folder.h"

/** Whether the digits 1 to 9 name the cells. */
bool has_digit_cells(const ttt_game *game);

/** "X to move", "O to move", "X wins", "O wins" or "Draw". */
message status_in_words(const ttt_game *game);

/** "O wins by resignation", "X wins", "draw", and so on. */
message claim_in_words(ttt_claim claim);

/** The status, or the result if the game has been resigned. */
message standing_in_words(const snapshot *now);

/** Why a game that is over was lost, if not to a line; else empty. */
message loss_in_words(const snapshot *now);

/** What the game is called, such as "Tic-tac-toe" or "Renju". */
message title_of(ttt_rules rules, ttt_rule rule);

/** What wins, in a sentence or two. */
message rule_in_words(int k, ttt_rule rule);

/** The names of the cells that are forbidden to the side to move, in reading order; or empty. */
message forbidden_in_words(const ttt_game *game);

/** What is in the row or column that starts at `first`, such as "Row 2: X at a2, O at c2." */
message marks_in_words(const ttt_game *game, ttt_cell first, bool goes_down);

/** The score. */
message score_in_words(const snapshot *now);

/** The players and every setting, as `set` takes them. */
message settings_in_words(const game_setup *setup, const settings *prefs);

/** What the opening or the other machine waits for; else empty. */
message waiting_in_words(const session *app);

/** The step, 1 or -1, to a level that would suit the player better; else 0. `why` gets the reason.
 */
int level_advice(const snapshot *now, message *why);

/** Whether the board is a large one on which a whole row is needed. */
bool is_easy_draw(ttt_rules rules);

/** Suggests a smaller K for such a board; else empty. */
message k_advice(ttt_rules rules);

/** A kept game on one line: when, which game, who, and how it stands. */
message kept_game_in_words(const listed_game *kept, bool is_brief);

#endif
