/*
 * The tree as a record has it. Beside the positions it holds asides: the record's nodes that have
 * no move. The public functions step over them, and give their texts as the position's.
 */
#ifndef TTT_RULES_TREE_H
#define TTT_RULES_TREE_H

#include <ttt/tree.h>

/** The move of the root, and of an aside. */
#define NO_MOVE ((ttt_cell){-1, -1})

/** Adds a legal move, or with NO_MOVE an aside, as the last branch of a position or an aside. */
ttt_status ttt_tree_append(ttt_tree *tree, ttt_node node, ttt_cell cell, ttt_node *out);

/** Whether a node is an aside. TTT_NO_NODE is not. */
bool ttt_tree_is_aside(const ttt_tree *tree, ttt_node node);

/** As ttt_tree_child, but it may be an aside. */
ttt_node ttt_tree_first_branch(const ttt_tree *tree, ttt_node node);

/** As ttt_tree_sibling, but it may be an aside. */
ttt_node ttt_tree_next_branch(const ttt_tree *tree, ttt_node node);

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
