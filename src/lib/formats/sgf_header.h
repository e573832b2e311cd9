/* What an SGF game says before its first move: the board, the rule and the start position. */
#ifndef TTT_FORMATS_SGF_HEADER_H
#define TTT_FORMATS_SGF_HEADER_H

#include "formats/sgf_syntax.h"

/** The properties that set up stones. */
#define SGF_SETUP " AB AW AE "

/** The properties that hold moves. The last two are Gomoku Quest's for the opening. */
#define SGF_MOVES " B W QPR QSLW "

/** Reads them along the main line of a game whose syntax is sound. */
ttt_status ttt_sgf_read_header(sgf_cursor at, transcript *out);

#endif
