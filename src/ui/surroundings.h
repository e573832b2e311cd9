/* The board in words, for one who cannot see it: what is near a cell, and the last move. */
#ifndef TTT_UI_SURROUNDINGS_H
#define TTT_UI_SURROUNDINGS_H

#include "app/command.h"

/** Says what is in the lines through the cell that the command names. */
handler describe_near;

/** Says the last move. */
handler describe_last;

/** Says what is in a row. */
handler describe_row;

/** Says what is in a column. */
handler describe_column;

/** Says the score. */
handler describe_score;

#endif
