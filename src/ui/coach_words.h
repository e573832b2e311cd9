/* Tips, threats and analysis in a player's words. An estimate is never worded as a proof. */
#ifndef TTT_UI_COACH_WORDS_H
#define TTT_UI_COACH_WORDS_H

#include "app/os/message.h"

#include <ttt/opinion.h>

/** "win", "draw", "loss" or "unknown". */
const char *verdict_in_words(ttt_verdict verdict);

/** A threat's name in this game, such as "open three". */
message threat_in_words(ttt_threat threat, const ttt_game *game);

/** "a" or "an", as `noun` needs. */
const char *article(const message *noun);

/** What `side` has that a mark in `cell` would turn into a win or an open four: "O's open three at
 * h8-j8". Else empty. */
message menace_in_words(const ttt_game *game, ttt_mark side, ttt_cell cell);

/** The move of a tip, and its reason. */
message tip_in_words(const ttt_game *game, const ttt_tip *tip);

/** The names of a line's moves. */
message line_in_words(const ttt_game *game, const ttt_line *line);

/** X's chance, from that of `side`. */
int chance_of_x(ttt_mark side, int chance);

/** How a position stands: "X wins in 3, proved", or "about 63% for X". */
message assessment_in_words(ttt_mark mover, const ttt_line *line);

#endif
