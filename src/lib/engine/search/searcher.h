/* One thread's state in the timed search: its board, the line it follows, and what has worked. */
#ifndef TTT_ENGINE_SEARCH_SEARCHER_H
#define TTT_ENGINE_SEARCH_SEARCHER_H

#include "engine/budget.h"
#include "engine/evaluate/evaluator.h"
#include "engine/search/score_table.h"

enum {
    PLY = 16,      /* depth counts fractions of a move */
    MAX_PLY = 100, /* from the root */
    WIN_SCORE = 30000,
    /* A score beyond this is a win or loss, and gives its distance. */
    DECIDED_SCORE = WIN_SCORE - 1000,
    MAX_EVALUATION = 6000
};

/** The search's margins and reductions. Depths are in sixteenths of a move. */
typedef enum {
    FUTILITY_BASE,
    FUTILITY_PER_PLY,
    RAZOR_BASE,
    RAZOR_PER_PLY,
    LATE_MOVES_BASE,
    LATE_MOVES_PER_PLY,
    ORDER_GAP_BASE,
    ORDER_GAP_PER_PLY,
    DEFENCE_EXTENSION,
    FOUR_EXTENSION,
    NO_HINT_REDUCTION,
    REDUCTION_BY_COUNT,
    REDUCTION_BY_ORDER,
    REDUCTION_AT_CUT,
    REDUCTION_ON_LINE,
    REDUCTION_DEFENDING,
    SINGULAR_DEPTH,
    SINGULAR_MARGIN,
    SINGULAR_EXTENSION,
    HISTORY_WEIGHT,
    REPLY_BONUS,
    ASPIRATION_WINDOW,
    CORRECTION_WEIGHT,
    MARGINS
} margin_id;

/** Those that suit the weighted sum, and the network. tests/tune/margins.c settles them. */
extern const int ttt_sum_margins[MARGINS], ttt_network_margins[MARGINS];

/** What a search found. */
typedef struct {
    int move;
    int score; /* for the side to move; it means nothing at depth 0 */
    int depth;
} estimate;

/** What the search knows about one position on the line that it is following. */
typedef struct {
    cellset near_marks;
    int evaluation;
    int excluded; /* a move to leave out, while testing whether it is the only good one */
} search_step;

typedef struct {
    evaluator judge;
    position *board; /* the judge's */
    const int *margins;
    const score_table *table; /* shared by all threads */
    budget *work;
    cellset skipped; /* root moves to leave out */
    int ply;
    int root_depth;
    estimate found; /* the best move so far, and the last iteration that finished */
    search_step steps[MAX_PLY + 1];
    int16_t history[SIDES][TTT_MAX_CELLS]; /* how often a move has been the best lately */
    int16_t replies[SIDES][TTT_MAX_CELLS]; /* the move that last refuted each move */
    /* By how much the search has lately beaten the evaluation after each move, or after none. */
    int16_t surprises[SIDES][1 + TTT_MAX_CELLS];
    cellset around[TTT_MAX_CELLS];
} searcher;

/** Sets up a zeroed searcher to judge as ttt_evaluator_init says. False if memory is short. */
bool ttt_searcher_init(searcher *search, ttt_rules rules, ttt_rule rule,
                       const uint8_t *network_bytes, const score_table *table);

/** Makes the position that is on its board the root. */
void ttt_searcher_set_root(searcher *search, budget *work);

/** Lists `cells` in the order in which the search would try them. */
void ttt_order_moves(const searcher *search, const cellset *cells, move_list *list);

/** Notes that `best` refuted the position, and that the `tried` moves before it did not. */
void ttt_reward_move(searcher *search, int best, const int *tried, int tried_count, int depth);

/** The evaluation, corrected by what the search has found elsewhere after the same move. */
int ttt_corrected_evaluation(searcher *search);

/** Notes that a search to `depth` came out `surprise` above the corrected evaluation. */
void ttt_note_surprise(searcher *search, int surprise, int depth);

/** The score for the side to move, searched to `depth`. It is exact between `alpha` and `beta`. */
int ttt_alpha_beta(searcher *search, int alpha, int beta, int depth, bool expect_cut);

/** Whether a score is a win or a loss, as far as the search can tell. */
static inline bool is_decided(int score) {
    return score > DECIDED_SCORE || score < -DECIDED_SCORE;
}

#endif
