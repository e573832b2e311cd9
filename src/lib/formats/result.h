/* How a game ended, as SGF says it. */
#ifndef TTT_FORMATS_RESULT_H
#define TTT_FORMATS_RESULT_H

#include <ttt/record.h>

/** The result that a game's moves give, or a forfeit by the side to move; "" if there is none. */
const char *ttt_sgf_result(const ttt_game *game, bool mover_forfeits);

/** Whether a node and those after it are one line of moves, with nothing said of them but RE. */
bool ttt_is_bare_line(const ttt_tree *tree, ttt_node node);

#endif
