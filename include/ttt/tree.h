/** A game with every line that was tried in it, and what was said about them. */
#ifndef TTT_TREE_H
#define TTT_TREE_H

#include <ttt/game.h>

/** A tree of positions. It only grows, so a node stays valid for as long as its tree. */
typedef struct ttt_tree ttt_tree;

/** A position in a tree. */
typedef int ttt_node;

/** The start position. */
#define TTT_ROOT 0

/** Where there is no node. */
#define TTT_NO_NODE (-1)

/** The kinds of text that a node can carry: UTF-8, with no control characters but newlines. */
typedef enum {
    TTT_TEXT_COMMENT,  /**< For people. It may have several lines. */
    TTT_TEXT_RESULT,   /**< How the game ended here, as SGF's RE says it; see ttt_tree_claim. */
    TTT_TEXT_OTHER,    /**< Any other SGF properties, as SGF. */
    TTT_TEXT_PLAYER_X, /**< At the root: who played X. */
    TTT_TEXT_PLAYER_O, /**< At the root: who played O. */
    TTT_TEXT_DATE,     /**< At the root: when. */
    TTT_TEXT_RULE,     /**< At the root: what the record called its rule. */
    TTT_TEXT_SEATS,    /**< At the root: the kinds of player, if the names do not say. */
    TTT_TEXT_SWAP2,    /**< At the root: the stage of a swap2 opening that is under way. */
    TTT_TEXT_GAME /**< At the root: the record's GM, if it was 1 or 5 rather than gomoku's 4. */
} ttt_text;

/** Makes a tree of a game's moves, undone ones too. Play stands where the game does. */
TTT_API ttt_status ttt_tree_new(ttt_tree **out, const ttt_game *game);

/** Frees a tree. NULL is allowed. */
TTT_API void ttt_tree_free(ttt_tree *tree);

/** The start position, as a game with no moves. The tree owns it. */
TTT_API const ttt_game *ttt_tree_start(const ttt_tree *tree);

/** The position before a node's move; TTT_NO_NODE at the root. */
TTT_API ttt_node ttt_tree_parent(const ttt_tree *tree, ttt_node node);

/** The move that was last played from a node, or TTT_NO_NODE. */
TTT_API ttt_node ttt_tree_child(const ttt_tree *tree, ttt_node node);

/** The next move that was tried in place of a node's, or TTT_NO_NODE. */
TTT_API ttt_node ttt_tree_sibling(const ttt_tree *tree, ttt_node node);

/** The move that led to a node; {-1, -1} at the root. */
TTT_API ttt_cell ttt_tree_move(const ttt_tree *tree, ttt_node node);

/** Finds the move `cell` from `node`, or adds it as the last branch. Fails as ttt_game_play. */
TTT_API ttt_status ttt_tree_add(ttt_tree *tree, ttt_node node, ttt_cell cell, ttt_node *out);

/** Where play stands. Any moves after it were undone. */
TTT_API ttt_node ttt_tree_current(const ttt_tree *tree);

/** Makes play stand at `node`, so that the way there comes first at every branch. */
TTT_API void ttt_tree_set_current(ttt_tree *tree, ttt_node node);

/** The game where play stands. The tree owns it, and changes it in ttt_tree_set_current. */
TTT_API const ttt_game *ttt_tree_standing(const ttt_tree *tree);

/** Sets `game`, a copy of the start, to a node. The first line on from there can be redone. */
TTT_API void ttt_tree_seek(const ttt_tree *tree, ttt_node node, ttt_game *game);

/** Makes a game that stands at a node, as ttt_tree_seek leaves one. */
TTT_API ttt_status ttt_tree_game(const ttt_tree *tree, ttt_node node, ttt_game **out);

/**
 * A node's text of one kind; "" if it has none. It is valid until that text changes. It includes
 * what a record said of this position in nodes without a move. Those are written back where they
 * stood, unless ttt_tree_set_text replaces the text.
 */
TTT_API const char *ttt_tree_text(const ttt_tree *tree, ttt_node node, ttt_text kind);

/** Replaces a node's text of one kind. */
TTT_API ttt_status ttt_tree_set_text(ttt_tree *tree, ttt_node node, ttt_text kind,
                                     const char *text);

/** Adds to the end of a node's text of one kind. */
TTT_API ttt_status ttt_tree_add_text(ttt_tree *tree, ttt_node node, ttt_text kind,
                                     const char *text);

/**
 * Whether `tree` has the start, and every line, comment and other property, of `part`; and its
 * results, but for the one where play stands.
 */
TTT_API bool ttt_tree_contains(const ttt_tree *tree, const ttt_tree *part);

#endif
