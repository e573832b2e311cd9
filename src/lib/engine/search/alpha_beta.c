/* One node of the search, and through it all those below. Scores are for the side to move. */
#include "engine/prove/fours.h"
#include "engine/search/searcher.h"

enum { NO_SCORE = -WIN_SCORE - 1, LEAF_FOURS = 16, REMEMBERED_MOVES = 16 };

/** What the steps of one node share. */
typedef struct {
    int alpha, beta, depth;
    bool on_main_line; /* the window is open, so the exact score matters */
    bool expect_cut;
    bool defending; /* only a few moves stop a forced win */
    bool improving; /* the evaluation is better than at this side's previous turn */
    score_entry known;
    int best_score, best_move;
    int best_order;
    int searched;
    int tried[REMEMBERED_MOVES];
} node;

static int win_in(const searcher *search, int plies) {
    return WIN_SCORE - search->ply - plies;
}

/* The table counts a win's distance from its own position; the search counts from the root. */
static int shift_distance(int score, int plies) {
    if (!is_decided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* Results that the threat counts show without any search. */
static int obvious_score(const searcher *search) {
    const position *board = search->board;
    const side_id mover = board->now->turn;
    const side_id waiter = other(mover);
    if (threat_count(board, mover, THREAT_FIVE) > 0)
        return win_in(search, 1);
    if (threat_count(board, waiter, THREAT_FIVE) > 0)
        return NO_SCORE;
    if (threat_count(board, mover, THREAT_OPEN_FOUR) > 0)
        return win_in(search, 3);
    if (ttt_has_winning_four_three(board, mover))
        return win_in(search, 5);
    if (threat_count(board, mover, THREAT_DOUBLE_THREE) > 0 && !has_fours(board, waiter))
        return win_in(search, 5);
    return board->now->empty_count == 0 ? 0 : NO_SCORE;
}

/* Where the search ends, a run of fours may still win: the evaluation cannot see that far. */
static int leaf_score(searcher *search, int evaluation, int beta) {
    const position *board = search->board;
    const side_id mover = board->now->turn;
    if (evaluation >= beta || !may_win_by_fours(board, mover))
        return evaluation;
    four_search fours;
    fours.board = search->board;
    fours.work = search->work;
    fours.table = NULL;
    const int moves = ttt_find_fours(&fours, LEAF_FOURS);
    return moves > 0 ? win_in(search, 2 * moves - 1) : evaluation;
}

static void enter(searcher *search, int cell) {
    search_step *step = &search->steps[search->ply++];
    step[1].near_marks = set_or(step->near_marks, search->around[cell]);
    step[1].excluded = NO_CELL;
    ttt_position_play(search->board, cell);
}

static void leave(searcher *search, int cell) {
    ttt_position_undo(search->board, cell);
    search->ply--;
}

static bool table_settles(const node *here) {
    const score_entry *known = &here->known;
    const bound needed = known->score >= here->beta ? BOUND_LOWER : BOUND_UPPER;
    const bool won_or_lost =
        is_decided(known->score) && known->bound & (known->score > 0 ? BOUND_LOWER : BOUND_UPPER);
    return !here->on_main_line && known->bound & needed &&
           (known->depth >= here->depth || won_or_lost);
}

/* Gives up on a node whose evaluation is far outside the window; NO_SCORE to search it. */
static int prune_node(searcher *search, const node *here) {
    int likely = search->steps[search->ply].evaluation;
    const score_entry *known = &here->known;
    if (!is_decided(known->score) &&
        known->bound & (known->score > likely ? BOUND_LOWER : BOUND_UPPER))
        likely = known->score;

    /* Razoring: so far behind that only a run of fours could help. */
    if (likely + search->margins[RAZOR_BASE] + search->margins[RAZOR_PER_PLY] * here->depth / PLY <
            here->alpha &&
        !is_decided(here->alpha))
        return leaf_score(search, likely, here->beta);

    /* Futility: so far ahead, and not under attack, that the depth left will not change it. */
    const int margin =
        search->margins[FUTILITY_BASE] +
        search->margins[FUTILITY_PER_PLY] * max_of(here->depth - here->improving * PLY, 0) / PLY;
    if (!here->defending && likely - margin >= here->beta && !is_decided(here->beta))
        return likely;
    return NO_SCORE;
}

/* Four times the logarithm to base two, near enough, in whole numbers so that runs repeat. */
static int logarithm(int number) {
    const int whole = 31 - __builtin_clz((unsigned)number);
    return 4 * whole + ((number << 2 >> whole) & 3);
}

/* Late moves, and moves far less promising than the first, are rarely best: look less deep. */
static int reduction(const searcher *search, const node *here, int order) {
    int less = logarithm(here->depth / PLY + 1) * logarithm(here->searched + 1) *
               search->margins[REDUCTION_BY_COUNT] / 64;
    less += max_of(here->best_order - order, 0) * search->margins[REDUCTION_BY_ORDER] / 64;
    less += here->expect_cut ? search->margins[REDUCTION_AT_CUT] : 0;
    less -= here->on_main_line ? search->margins[REDUCTION_ON_LINE] : 0;
    less -= here->defending ? search->margins[REDUCTION_DEFENDING] : 0;
    return max_of(less, 0);
}

/* Near the leaves such moves are not searched at all, once some move is known not to lose. */
static bool too_late(const searcher *search, const node *here, int order) {
    if (search->ply == 0 || here->best_score < -DECIDED_SCORE)
        return false;
    const int allowed = (search->margins[LATE_MOVES_BASE] +
                         search->margins[LATE_MOVES_PER_PLY] * here->depth / PLY) *
                        (here->improving ? 3 : 2) / 32;
    return here->searched >= allowed ||
           here->best_order - order > search->margins[ORDER_GAP_BASE] +
                                          search->margins[ORDER_GAP_PER_PLY] * here->depth / PLY;
}

/* Principal variation search: later moves need only be shown to be no better than the first. */
static int search_child(searcher *search, const node *here, int depth, int order) {
    const int alpha = here->alpha;
    if (here->searched == 0)
        return -ttt_alpha_beta(search, -here->beta, -alpha, depth,
                               !here->on_main_line && !here->expect_cut);
    const int reduced = max_of(depth - reduction(search, here, order), min_of(depth, 0));
    int score = -ttt_alpha_beta(search, -alpha - 1, -alpha, reduced, true);
    if (score > alpha && reduced < depth && !is_decided(score))
        score = -ttt_alpha_beta(search, -alpha - 1, -alpha, depth, !here->expect_cut);
    if (score > alpha && score < here->beta)
        score = -ttt_alpha_beta(search, -here->beta, -alpha, depth, false);
    return score;
}

/* Searches one move. Returns whether the node is done: refuted, or out of time. */
static bool try_move(searcher *search, node *here, int cell, int order, int extension) {
    if (is_forbidden(search->board, cell))
        return false;
    /* A forced defence tells nothing new, so it costs less depth than a free move. */
    if (threat_at(search->board, search->board->now->turn, cell) >= THREAT_FOUR)
        extension += search->margins[FOUR_EXTENSION];
    else if (here->defending)
        extension += search->margins[DEFENCE_EXTENSION];
    enter(search, cell);
    const int score =
        search_child(search, here, here->depth - PLY + min_of(extension, PLY + PLY / 2), order);
    leave(search, cell);
    if (search->work->stopped)
        return true;

    here->best_score = max_of(here->best_score, score);
    if (score > here->alpha) {
        here->alpha = score;
        here->best_move = cell;
        if (search->ply == 0)
            search->found.move = cell;
    }
    if (score >= here->beta) {
        ttt_reward_move(search, cell, here->tried, min_of(here->searched, REMEMBERED_MOVES),
                        here->depth);
        return true;
    }
    if (here->searched < REMEMBERED_MOVES)
        here->tried[here->searched] = cell;
    here->searched++;
    return false;
}

/* Singular extension: if every other move is clearly worse, much hangs on this one. */
static int singular_extension(searcher *search, const node *here) {
    const score_entry *known = &here->known;
    if (search->ply == 0 || search->ply > 2 * search->root_depth / PLY || here->defending ||
        here->depth < search->margins[SINGULAR_DEPTH] || !(known->bound & BOUND_LOWER) ||
        known->depth < here->depth - 3 * PLY || is_decided(known->score))
        return 0;
    const int bar = known->score - search->margins[SINGULAR_MARGIN] * here->depth / PLY;
    search->steps[search->ply].excluded = known->move;
    const int rest = ttt_alpha_beta(search, bar - 1, bar, here->depth / 2, here->expect_cut);
    search->steps[search->ply].excluded = NO_CELL;
    return rest < bar ? search->margins[SINGULAR_EXTENSION] : 0;
}

static void try_moves(searcher *search, node *here, cellset *cells) {
    const int hint = search->ply == 0 ? search->found.move : here->known.move;
    if (hint != NO_CELL && set_has(cells, hint)) {
        set_remove(cells, hint);
        if (try_move(search, here, hint, 0, singular_extension(search, here)))
            return;
    }
    move_list moves;
    ttt_order_moves(search, cells, &moves);
    for (int cell; (cell = moves_next(&moves)) != NO_CELL;) {
        if (moves.taken == 1)
            here->best_order = moves.order;
        if (too_late(search, here, moves.order) || try_move(search, here, cell, moves.order, 0))
            return;
    }
}

static bound bound_of(const node *here) {
    if (here->best_move == NO_CELL)
        return BOUND_UPPER;
    return here->best_score >= here->beta ? BOUND_LOWER : BOUND_EXACT;
}

static void remember(searcher *search, const node *here) {
    const score_entry entry = {shift_distance(here->best_score, search->ply), here->best_move,
                               here->depth, bound_of(here)};
    ttt_score_store(search->table, search->board->now->key, entry);
}

/* A bound shows the evaluation wrong only if that lies on its far side. */
static void learn_from_surprise(searcher *search, const node *here) {
    const int surprise = here->best_score - search->steps[search->ply].evaluation;
    if (!is_decided(here->best_score) &&
        bound_of(here) & (surprise > 0 ? BOUND_LOWER : BOUND_UPPER))
        ttt_note_surprise(search, surprise, here->depth);
}

static int search_node(searcher *search, node *here) {
    const position *board = search->board;
    const search_step *step = &search->steps[search->ply];
    const bool whole =
        step->excluded == NO_CELL && (search->ply > 0 || set_is_empty(search->skipped));
    here->known = (score_entry){.move = NO_CELL};
    if (whole)
        here->known = ttt_score_find(search->table, board->now->key);
    here->known.score = shift_distance(here->known.score, -search->ply);
    if (table_settles(here))
        return here->known.score;

    cellset cells;
    here->defending = ttt_find_defences(board, &cells);
    here->improving = search->ply >= 2 && step->evaluation > step[-2].evaluation;
    if (!here->on_main_line && whole) {
        const int score = prune_node(search, here);
        if (score != NO_SCORE)
            return score;
    }
    if (!here->defending) {
        cells = set_and(step->near_marks, board->empty);
        if (set_is_empty(search->ply == 0 ? set_minus(cells, search->skipped) : cells))
            cells = board->empty;
    }
    if (step->excluded != NO_CELL)
        set_remove(&cells, step->excluded);
    if (search->ply == 0)
        cells = set_minus(cells, search->skipped);
    /* With no move from the table the order is poor; a shallower search finds one cheaply. */
    if (here->known.move == NO_CELL && here->depth > 3 * PLY && whole && search->ply > 0)
        here->depth -= search->margins[NO_HINT_REDUCTION];

    try_moves(search, here, &cells);
    if (here->best_score == NO_SCORE)
        return step->excluded == NO_CELL ? -win_in(search, 4) : here->alpha;
    if (whole && !search->work->stopped) {
        remember(search, here);
        learn_from_surprise(search, here);
    }
    return here->best_score;
}

/* Blocking a four is no choice, so it costs no depth. */
static int block_four(searcher *search, int alpha, int beta, int depth, bool expect_cut) {
    search_step *step = &search->steps[search->ply];
    step->evaluation = search->ply > 0 ? -step[-1].evaluation : 0;
    int blocks[MOST_BLOCKS];
    int best = -win_in(search, 2);
    for (int i = ttt_position_blocks(search->board, blocks) - 1; i >= 0 && best < beta; i--) {
        if (search->ply == 0 && set_has(&search->skipped, blocks[i]))
            continue;
        enter(search, blocks[i]);
        const int score = -ttt_alpha_beta(search, -beta, -max_of(alpha, best), depth,
                                          beta - alpha == 1 && !expect_cut);
        leave(search, blocks[i]);
        if (search->ply == 0 && score > max_of(alpha, best) && !search->work->stopped)
            search->found.move = blocks[i];
        best = max_of(best, score);
    }
    return best;
}

int ttt_alpha_beta(searcher *search, int alpha, int beta, int depth, bool expect_cut) {
    const position *board = search->board;
    if (budget_spend(search->work))
        return 0;
    const int obvious = search->ply > 0 ? obvious_score(search) : NO_SCORE;
    if (obvious != NO_SCORE)
        return obvious;
    if (search->ply >= MAX_PLY)
        return ttt_corrected_evaluation(search);

    if (threat_count(board, other(board->now->turn), THREAT_FIVE) > 0)
        return block_four(search, alpha, beta, depth, expect_cut);

    if (depth > 0)
        __builtin_prefetch(&search->table->slots[board->now->key & search->table->mask]);
    const int evaluation = search->steps[search->ply].evaluation = ttt_corrected_evaluation(search);
    if (depth <= 0)
        return leaf_score(search, evaluation, beta);
    /* A win found nearer the root cannot be bettered from here. */
    if (alpha >= win_in(search, 5) && search->ply > 0)
        return alpha;
    node here;
    here.alpha = alpha;
    here.beta = beta;
    here.depth = depth;
    here.on_main_line = beta - alpha > 1;
    here.expect_cut = expect_cut;
    here.best_score = NO_SCORE;
    here.best_move = NO_CELL;
    here.best_order = here.searched = 0;
    return search_node(search, &here);
}
