/* For readers of records, which follow a game as they go and so have checked each move already. */
#ifndef TTT_RULES_TREE_H
#define TTT_RULES_TREE_H

#include <ttt/tree.h>

/** Adds a legal move as the last branch of `node`, even if it has that move already. */
ttt_status ttt_tree_append(ttt_tree *tree, ttt_node node, ttt_cell cell, ttt_node *out);

#endif
