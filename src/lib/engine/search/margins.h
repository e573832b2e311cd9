/* The search's margins and reductions. Depths are in sixteenths of a move. */
#ifndef TTT_ENGINE_SEARCH_MARGINS_H
#define TTT_ENGINE_SEARCH_MARGINS_H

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
    MARGINS
} margin_id;

/** Those that suit the weighted sum, and the network. tests/tune/margins.c settles them. */
extern const int ttt_sum_margins[MARGINS], ttt_network_margins[MARGINS];

#endif
