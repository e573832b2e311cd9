/* The timed search: alpha-beta that guesses where it cannot see. Nothing it finds is a proof. */
#ifndef TTT_ENGINE_SEARCH_SEARCH_H
#define TTT_ENGINE_SEARCH_SEARCH_H

#include "engine/budget.h"
#include "engine/position/moves.h"
#include "engine/search/score_table.h"

enum {
    PLY = 16,      /* depth counts fractions of a move */
    MAX_PLY = 100, /* from the root */
    WIN_SCORE = 30000,
    /* A score beyond this is a win or loss, and gives its distance. */
    DECIDED_SCORE = WIN_SCORE - 1000,
    MAX_EVALUATION = 6000
};

/** What the search knows about one position on the line that it is following. */
typedef struct {
    cellset near_marks;
    int evaluation;
    int excluded; /* a move to leave out, while testing whether it is the only good one */
} search_step;

typedef struct {
    position *board;
    const weights *fitted;
    budget *work;
    score_table table;
    int ply;
    int root_depth;
    int best_move; /* at the root */
    int score;     /* of the last search that finished */
    search_step steps[MAX_PLY + 1];
    int16_t history[SIDES][TTT_MAX_CELLS]; /* how often a move has been the best lately */
    int16_t replies[SIDES][TTT_MAX_CELLS]; /* the move that last refuted each move */
    cellset around[TTT_MAX_CELLS];
} searcher;

/** Makes a searcher for games with these rules, with a table of at most `bytes`; or NULL. */
searcher *ttt_searcher_new(ttt_rules rules, const weights *fitted, size_t bytes);

/** Frees a searcher. NULL is allowed. */
void ttt_searcher_free(searcher *search);

/** Searches ever deeper while the budget lasts, and fills in the report's move and depth. */
void ttt_search(searcher *search, const ttt_game *game, budget *work, ttt_report *report);

/** Searches the position to `depth`. Only scores between `alpha` and `beta` are exact. */
int ttt_alpha_beta(searcher *search, int alpha, int beta, int depth, bool expect_cut);

/** Lists `cells` in the order in which the search would try them. */
void ttt_order_moves(const searcher *search, const cellset *cells, move_list *list);

/** Notes that `best` refuted the position, and that the `tried` moves before it did not. */
void ttt_reward_move(searcher *search, int best, const int *tried, int tried_count, int depth);

#endif
