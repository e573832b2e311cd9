/* A board that is made of smaller ones, or of layers, as lines of text. */
#ifndef TTT_UI_LINE_GROUPS_H
#define TTT_UI_LINE_GROUPS_H

#include <ttt/variant.h>

/** Whether the game has such a board. The rest is only for one that has. */
bool has_groups(const ttt_game *game);

/** Draws it. Where play is held to one small board, that one's empty cells are underscores. */
void print_groups(const ttt_game *game);

/** Describes it for a screen reader, a sentence a group. */
void print_groups_in_words(const ttt_game *game);

/** Says who has won which small board, or the latest only; a new tie; and where to play next. */
void print_state_of_groups(const ttt_game *game, bool only_latest);

#endif
