/* Progress in plain words and a graph, the same on the page, in line mode and from `stats`. */
#ifndef TTT_UI_PROGRESS_WORDS_H
#define TTT_UI_PROGRESS_WORDS_H

#include "app/progress/progress.h"

#include <stdio.h>

/** How to write it. */
typedef struct {
    FILE *out;
    int width; /* of a graph; 0 for a listener, who gets none, and only the game in hand */
    bool is_unicode;
} progress_sheet;

/** Writes everybody's progress. */
void write_all_progress(const progress_sheet *sheet, const ledger *sums);

/** Writes that of the people at the keyboard, with the game on show first. */
void write_own_progress(const progress_sheet *sheet, session *app);

#endif
