/* Tips, threats and analysis in a player's words. An estimate is never worded as a proof. */
#ifndef TTT_UI_COACH_WORDS_H
#define TTT_UI_COACH_WORDS_H

#include "app/os/message.h"

#include <ttt/opinion.h>

/** As many moves of a line as a person cares to follow. */
enum { SHORT_LINE = 5 };

/** "win", "draw", "loss" or "unknown". */
const char *verdict_in_words(ttt_verdict verdict);

/** The move of a tip, and its reason. */
message tip_in_words(const ttt_game *game, const ttt_tip *tip);

/** Where the side that has just moved threatens to win at once; else empty. */
message wins_now_in_words(const ttt_game *game);

/** What that side threatens in the `cells` of ttt_solve_threats, and how. */
message threats_in_words(const ttt_game *game, const ttt_cell *cells, int count);

/** The names of a line's first moves, up to `most`. */
message line_in_words(const ttt_game *game, const ttt_line *line, int most);

/** X's chance, from that of `side`. */
int chance_of_x(ttt_mark side, int chance);

/** How a position stands: "X wins in 3, proved", or "about 63% for X". */
message assessment_in_words(ttt_mark mover, const ttt_line *line);

#endif
