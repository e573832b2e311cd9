/* Progress as lines of text. */
#ifndef TTT_UI_LINE_STATS_H
#define TTT_UI_LINE_STATS_H

#include "app/session.h"

/** The width of a graph in lines of text. */
enum { PRINTED_GRAPH_WIDTH = 72 };

/** Prints the progress of the people at the keyboard; if it is to be `spoken`, with no graph. */
void print_own_stats(session *app, bool spoken);

#endif
