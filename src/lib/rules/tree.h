/*
 * The tree as a record has it. Beside the positions it holds asides: the record's nodes that have
 * no move. The public functions step over them, and give their texts as the position's.
 */
#ifndef TTT_RULES_TREE_H
#define TTT_RULES_TREE_H

#include <ttt/tree.h>

#include "rules/game.h"

/** A node's row, if its move is a pass. That of the root or an aside is NO_MOVE's. */
enum { PASS_ROW = -2 };

typedef struct {
    ttt_node parent;                                  /* always a position */
    ttt_node above, first_child, last_child, sibling; /* these may be asides */
    short row, column; /* of the move; as a ttt_cell it would make a node a quarter larger */
    struct note *notes;
} tree_node;

/** Nodes lie in one array, and name each other by their place in it. */
struct ttt_tree {
    ttt_game start, standing;
    tree_node *nodes;
    int count, capacity;
    ttt_node current;
};

/** As ttt_tree_new, in the caller's memory, with `nodes` for the root and for each move. */
void ttt_tree_plant(ttt_tree *tree, tree_node *nodes, const ttt_game *game);

/** Adds a legal move, or with NO_MOVE an aside, as the last branch of a position or an aside. */
ttt_status ttt_tree_append(ttt_tree *tree, ttt_node node, ttt_cell cell, ttt_node *out);

/** Whether a node is an aside. TTT_NO_NODE is not. */
static inline bool tree_is_aside(const ttt_tree *tree, ttt_node node) {
    return node > TTT_ROOT && tree->nodes[node].row == NO_MOVE.row;
}

/** Whether a node and those after it are one line of moves, with nothing said of them but RE. */
bool ttt_tree_is_bare_line(const ttt_tree *tree, ttt_node node);

/** Adds to a text, a comment on a line of its own. A position's must come before its asides'. */
ttt_status ttt_tree_join_text(ttt_tree *tree, ttt_node node, ttt_text kind, const char *text);

/** A text in two parts. */
typedef struct {
    const char *head;
    size_t head_length;
    const char *tail;
} split_text;

/** A node's own text: for a position, what stands before and after that of its asides. */
split_text ttt_tree_own_text(const ttt_tree *tree, ttt_node node, ttt_text kind);

#endif
