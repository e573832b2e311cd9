/* A tournament's table. */
#ifndef TTT_UI_LINE_STANDINGS_H
#define TTT_UI_LINE_STANDINGS_H

#include "app/match/match.h"

/** What to call a contestant, so that no other is called the same. */
message contestant_name(const match_plan *plan, int who);

/** Prints the table: for people, or with tabs between its columns. */
void print_standings(const standings *results, bool has_tabs);

#endif
