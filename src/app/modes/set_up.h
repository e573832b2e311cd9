/* Setting up a position: any marks, with either side to move. The game waits behind it. */
#ifndef TTT_APP_MODES_SET_UP_H
#define TTT_APP_MODES_SET_UP_H

#include "app/command.h"

/** Opens the mode, on the position on show. */
handler set_up_open;

/** Puts the mark that is the command's value in its cells, or in those that its text names. */
handler set_up_put;

/** Gives the move to the other side. */
handler set_up_turn;

/** Empties the board. */
handler set_up_clear;

/** Closes the mode, and begins a game from its position. */
handler set_up_finish;

#endif
