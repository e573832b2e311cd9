/* The handlers of what is done on the board that is on show, whichever mode it belongs to. */
#ifndef TTT_UI_BOARD_ACTIONS_H
#define TTT_UI_BOARD_ACTIONS_H

#include "app/command.h"

enum { ALL_THE_WAY = TTT_MAX_CELLS };

/** Plays the command's cells, or gives them to a mode that has another use for them. */
handler place;

/** Lets the computer go on; on a person's turn, plays the cell under the cursor. */
handler play_on;

/** Makes the swap2 choice that is the command's value. */
handler choose;

/** Gives the game up. */
handler resign;

/** Takes a move back, or asks a friend to. */
handler undo;

/** Plays it again. */
handler redo;

/** Shows the position that is the command's value in moves away. */
handler step;

/** Shows the next branch, or with a value of -1 the one before. */
handler switch_branch;

/** Closes the analysis, or else the mode in charge. */
handler close_mode;

#endif
