/* The game in plain words, the same in every front end. */
#ifndef TTT_UI_WORDING_H
#define TTT_UI_WORDING_H

#include "app/clocks/game_clock.h"
#include "app/session.h"
#include "app/storage/game_folder.h"

/** Whether the digits 1 to 9 name the cells. */
bool has_digit_cells(const ttt_game *game);

/** "X to move", "O to move", "X wins", "O wins" or "Draw". */
message status_in_words(const ttt_game *game);

/** "O wins by resignation", "X wins", "draw", and so on. */
message claim_in_words(ttt_claim claim);

/** The status where a tree's play stands, or a result off the board that is claimed there. */
message tree_status_in_words(const ttt_tree *tree);

/** The status, or the result if the game has ended off the board. */
message standing_in_words(const snapshot *now);

/** The cells of the line that has ended a game, in a sentence. */
message winning_line_in_words(const ttt_game *game);

/** Why a game that is over was lost, if not to a line that is plain to see; else empty. */
message loss_in_words(const snapshot *now);

/** "Ann wins", if one of two people here has won and has a name; else empty. */
message winner_in_words(const snapshot *now);

/** Whether two people play here, and X and O are not all that they are called. */
bool goes_by_names(const game_setup *setup);

/** What the game is called, such as "Tic-tac-toe" or "Renju". */
message title_of(const game_setup *setup);

/** "3 in a row", or "3 in a row loses". */
message goal_in_words(const ttt_game *game);

/** What wins, in a sentence or two. */
message rule_in_words(const game_setup *setup);

/** The names of the cells that are forbidden to the side to move, in reading order; or empty. */
message forbidden_in_words(const ttt_game *game);

/** What is in the row or column that starts at `first`, such as "Row 2: X at a2, O at c2." */
message marks_in_words(const ttt_game *game, ttt_cell first, bool goes_down);

/** The time that each side has left. */
message clocks_in_words(const game_clock *clocks);

/** What to call a player where room is short. */
const char *short_label(const player_id *who);

/** The score. */
message score_in_words(const snapshot *now);

/** The players and every setting, as `set` takes them. */
message settings_in_words(const game_setup *setup, const settings *prefs);

/** What the opening or the other machine waits for; else empty. */
message waiting_in_words(const session *app);

/** The step, 1 or -1, to a level that would suit the player better; else 0. `why` gets the reason.
 */
int level_advice(const snapshot *now, message *why);

/** Whether it is tic-tac-toe as everybody knows it. */
bool is_classic(const game_setup *setup);

/** What to call a board that has a livelier_k: whether its draw is known, or only likely. */
const char *draw_in_words(ttt_rules rules);

/** A smaller K, for a board larger than 3x3 on which careful players draw; else 0. */
int livelier_k(const game_setup *setup);

/** Suggests that K; else empty. */
message k_advice(const game_setup *setup);

/** A kept game on one line: when, which game, who, and how it stands. */
message kept_game_in_words(const listed_game *kept, bool is_brief);

#endif
