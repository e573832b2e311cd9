/** The kinds of game, and what a view needs to show any of them without knowing which it has. */
#ifndef TTT_VARIANT_H
#define TTT_VARIANT_H

#include <ttt/game.h>

/** What is said of a variant. */
typedef enum {
    TTT_ABOUT_TITLE,  /**< Its name for people, in ASCII, such as "Gravity". */
    TTT_ABOUT_RULE,   /**< Its rule, in a sentence of under 76 characters. */
    TTT_ABOUT_EXAMPLE /**< Moves from its usual start that make a picture of it. */
} ttt_about;

/** The name of a variant, from 0, which is "" for the plain game; NULL past the last. */
TTT_API const char *ttt_variant_name(int index);

/** The index of the variant that has this name or nickname, in either case; else -1. */
TTT_API int ttt_variant_find(const char *name);

/** A text about variant `index`; NULL past the last. */
TTT_API const char *ttt_variant_about(int index, ttt_about what);

/**
 * Sets the variant of the games that start from this board; TTT_BAD_ARGUMENT if there is no such
 * index. The board's own functions know only the plain game.
 */
TTT_API ttt_status ttt_board_set_variant(ttt_board *board, int index);

/**
 * Fills in a size or K of 0 with the variant's usual one; a game in layers takes the size of one
 * layer too. TTT_BAD_ARGUMENT, with the reason, if variant `index` has no such game.
 */
TTT_API ttt_status ttt_variant_shape(int index, ttt_rules *rules, ttt_rule rule,
                                     ttt_problem *problem);

/** Starts a game on an empty board, whose `rules` are taken as ttt_variant_shape takes them. */
TTT_API ttt_status ttt_game_new_variant(ttt_game **out, int index, ttt_rules rules, ttt_rule rule,
                                        ttt_problem *problem);

/** The index of the game's variant. */
TTT_API int ttt_game_variant(const ttt_game *game);

/** Whether the side that makes a line loses. */
TTT_API bool ttt_game_line_loses(const ttt_game *game);

/**
 * The layout: the board is tiled with groups of this many rows and columns, and a view leaves a
 * wider gap between them. The plain game is one group. `k` is the game's.
 */
TTT_API ttt_rules ttt_game_group(const ttt_game *game);

/** How many layers the groups are, if they are stacked to make a solid board; else 1. */
TTT_API int ttt_game_layers(const ttt_game *game);

/** The side that has won the group of `cell`, where groups are won one by one; else TTT_EMPTY. */
TTT_API ttt_mark ttt_game_group_winner(const ttt_game *game, ttt_cell cell);

/** Whether marks fall, so that a column is a move. */
TTT_API bool ttt_game_marks_fall(const ttt_game *game);

/** Where a mark would land in `column`; its top cell if none can, or if marks do not fall. */
TTT_API ttt_cell ttt_game_landing(const ttt_game *game, int column);

/** Whether there is a line number `index`, from 0, through `cell`. `cells` gets its K cells. */
TTT_API bool ttt_game_line_through(const ttt_game *game, ttt_cell cell, int index,
                                   ttt_cell cells[TTT_MAX_SIDE]);

#endif
