/* Progress as lines of text. */
#ifndef TTT_UI_LINE_STATS_H
#define TTT_UI_LINE_STATS_H

#include "app/session.h"

/** Prints the progress of the people at the keyboard; if it is to be `spoken`, with no graph. */
void print_own_stats(session *app, bool spoken);

#endif
