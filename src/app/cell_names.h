/* Cell names as the user reads and types them, with row 1 at the top or, as in clubs, the bottom.
 */
#ifndef TTT_APP_CELL_NAMES_H
#define TTT_APP_CELL_NAMES_H

#include "app/os/message.h"

#include <ttt/notation.h>

/** Says where row 1 is, for the whole program. */
void count_rows_from_bottom(bool from_bottom);

/** Whether row 1 is at the bottom. */
bool rows_count_from_bottom(void);

/** Turns a cell as the user counts it into one of the game's, or back. */
ttt_cell as_counted(const ttt_game *game, ttt_cell cell);

/** A cell's name, or "pass". */
typedef struct {
    char text[sizeof "pass"];
} move_name;

/** A move's name in files and protocols, where row 1 is at the top. */
move_name fixed_name_of(ttt_cell cell);

/** A move's name for the user. */
move_name name_of(const ttt_game *game, ttt_cell cell);

/** The moves from index `first` to before `end`, such as "X a1 and O b2". */
message moves_in_words(const ttt_game *game, int first, int end);

/** A position's text, with the last move that may end it turned as by as_counted. */
message position_as_counted(const char *position);

/** Text for people on one line, with each cell that it names turned as by as_counted. */
message words_as_counted(const ttt_game *game, const char *words);

/** Whether a person may play `cell`; if not, says why in a sentence. */
bool move_is_allowed(const ttt_game *game, ttt_cell cell, message *why);

#endif
