/* One node of the search, and through it all those below. Scores are for the side to move. */
#ifndef TTT_ENGINE_SEARCH_ALPHA_BETA_H
#define TTT_ENGINE_SEARCH_ALPHA_BETA_H

#include "engine/search/searcher.h"

/** Searches the position to `depth`. Only scores between `alpha` and `beta` are exact. */
int ttt_alpha_beta(searcher *search, int alpha, int beta, int depth, bool expect_cut);

#endif
