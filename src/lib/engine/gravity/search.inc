/* The timed search: alpha-beta over a count of lines that knows odd from even. It only guesses. */
enum { SCORE_SLOTS = 1 << 18, FULL_DEPTH_MOVES = 3, TEMPO = 20 };

/** What a line is worth, in units of score. */
typedef struct {
    int anywhere;
    int near;    /* and more, if its empty cells are at most one above the next marks */
    int by_turn; /* and more, if its empty cells fall to its side when each follows the other */
} line_value;

/* For the side that gets the lower cells and the one that gets the upper: any open line, and one
 * that lacks one, two and three marks. */
static const line_value LINE_VALUES[2][4] = {
    {{4, 0, 0}, {50, 0, 200}, {24, 10, 30}, {4, 4, 4}},
    {{4, 0, 0}, {60, 0, 130}, {24, 10, 24}, {4, 4, 4}},
};

typedef struct {
    const grid *board;
    budget *work;
    score_table table;
    int history[2][TTT_MAX_CELLS]; /* how often a move has been the best in this search */
    stacks path[MOST_COLUMNS * TTT_MAX_SIDE + 1]; /* by the number of marks */
    _Atomic uint64_t slots[SCORE_SLOTS];
} gravity_searcher;

static int value_for(const grid *board, const stacks *at, const survey *lines, int side) {
    const bool gets_upper = (at->turn == side) == ((board->cells - at->marks) & 1);
    lineset by_turn = gets_upper ? ~(lines->lower | lines->base) : ~lines->upper;
    /* A line is seldom reached over a threat of the other side. */
    for (lineset threats = lacking(at, !side, 1); any(threats);)
        by_turn &= ~empty_cell_of(board, at, take_first(&threats))->higher;
    int value = 0;
    for (int marks = 0; marks < 4; marks++) {
        const lineset own = marks > 0 ? lacking(at, side, marks) : at->open[side];
        const line_value worth = LINE_VALUES[gets_upper][marks];
        value += worth.anywhere * count_of(sketch_of(own)) +
                 worth.near * count_of(sketch_of(own & ~lines->far)) +
                 worth.by_turn * count_of(sketch_of(own & by_turn));
    }
    return value;
}

/* Lists the moves that do not lose at once. Sets `score` to a guess, or to the result if there is
 * no need to look further, and then lists none. */
HOT static int look_around(const grid *board, const stacks *at, bool guesses, int *columns,
                           int *score) {
    const survey lines = survey_of(board, at, -1);
    *score = any(at->open[0] | at->open[1]) ? WIN_SCORE - at->marks - 1 : 0;
    if (*score == 0 || any(lacking(at, at->turn, 1) & lines.playable))
        return 0;
    const lineset threats = lacking(at, !at->turn, 1), urgent = threats & lines.playable;
    int count = 0;
    for (int column = 0; column < board->columns; column++)
        if (at->height[column] < board->rows && !loses_at_once(board, at, column, threats, urgent))
            columns[count++] = column;
    *score = at->marks + 2 - WIN_SCORE;
    if (count < 2 || !guesses)
        return count;
    const int lead =
        value_for(board, at, &lines, at->turn) - value_for(board, at, &lines, !at->turn) + TEMPO;
    *score = max_of(-MAX_EVALUATION, min_of(lead, MAX_EVALUATION));
    return 0;
}

HOT static const stacks *step(gravity_searcher *self, const stacks *at, int column) {
    stacks *next = &self->path[at->marks + 1];
    *next = *at;
    drop(self->board, next, column);
    return next;
}

/* Brings to `columns[0]` the table's move, or else one that has worked, near the `last` move. */
static void bring_forward(const gravity_searcher *self, const stacks *at, int *columns, int count,
                          int hint, int last) {
    for (int i = 0, most = INT32_MIN; i < count; i++) {
        const int column = columns[i];
        const int promise =
            column == hint
                ? INT32_MAX
                : self->history[at->turn][cell_in(self->board, at, column)] - abs(column - last);
        if (promise > most) {
            most = promise;
            columns[i] = columns[0];
            columns[0] = column;
        }
    }
}

/* The score for the side to move, after a move in `last`. It is exact between the bounds. */
static int alpha_beta(gravity_searcher *self, const stacks *at, int last, int depth, int alpha,
                      int beta) {
    int columns[MOST_COLUMNS];
    int best = 0;
    const int count = look_around(self->board, at, depth <= 0, columns, &best);
    self->work->nodes += WORDS / 8; /* so that a node stands for about the same time at any size */
    if ((budget_spend(self->work) && depth > 0) || count == 0)
        return best;
    if (count == 1)
        return -alpha_beta(self, step(self, at, columns[0]), columns[0], depth, -beta, -alpha);
    const uint64_t key = key_of(at);
    const score_entry entry = ttt_score_find(&self->table, key);
    if (entry.depth >= depth && ((entry.bound & BOUND_LOWER && entry.score >= beta) ||
                                 (entry.bound & BOUND_UPPER && entry.score <= alpha)))
        return entry.score;
    int chosen = -1;
    for (int i = 0; i < count && best < beta; i++) {
        bring_forward(self, at, columns + i, count - i, entry.move, last);
        const stacks *next = step(self, at, columns[i]);
        const int least = max_of(alpha, best);
        /* A later move must first beat the best in a narrow search, and a shallow one if late. */
        const int shallow = depth - 1 - (i >= FULL_DEPTH_MOVES ? 2 : 0);
        if (i > 0 && -alpha_beta(self, next, columns[i], shallow, -least - 1, -least) <= least) {
            best = least;
            continue;
        }
        const int score = -alpha_beta(self, next, columns[i], depth - 1, -beta, -least);
        chosen = score > least ? columns[i] : chosen;
        best = max_of(best, score);
    }
    if (self->work->stopped)
        return best;
    if (chosen >= 0)
        self->history[at->turn][cell_in(self->board, at, chosen)] += depth;
    const bound kind = best >= beta ? BOUND_LOWER : best <= alpha ? BOUND_UPPER : BOUND_EXACT;
    ttt_score_store(&self->table, key, (score_entry){best, chosen, depth, kind});
    return best;
}

/* One round over `columns`, of which the best comes first. The first round ignores the budget. */
static void search_round(gravity_searcher *self, const stacks *root, int *columns, int count,
                         int depth, estimate *found) {
    int best = -WIN_SCORE;
    for (int i = 0; i < count; i++) {
        const int column = columns[i];
        const bool wins =
            any(lacking(root, root->turn, 1) & through(self->board, column, root->height[column]));
        const int score = wins ? WIN_SCORE - root->marks - 1
                               : -alpha_beta(self, step(self, root, column), column, depth - 1,
                                             -WIN_SCORE, -best);
        if (self->work->stopped && depth > 1)
            return;
        if (score > best) {
            best = score;
            memmove(columns + 1, columns, (size_t)i * sizeof *columns);
            columns[0] = column;
            *found = (estimate){cell_in(self->board, root, column), score, found->depth};
        }
    }
    found->depth = depth;
}

/** Searches `game` ever deeper, while the budget lasts. */
static estimate deepen(gravity_searcher *self, const ttt_game *game, const search_goal *goal) {
    const grid *board = self->board;
    if (!self->table.slots)
        self->table = ttt_score_table_over(self->slots, SCORE_SLOTS);
    self->table.generation++;
    memset(self->history, 0, sizeof self->history);
    stacks *root = &self->path[0];
    set_position(board, root, game, TTT_X);
    set_deadline(board, root, board->cells + 1);
    int columns[MOST_COLUMNS];
    int count = 0;
    for (int i = 0; i < board->columns; i++) { /* from the middle outwards */
        const int column = board->columns / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (root->height[column] < board->rows &&
            !set_has(&goal->skipped, cell_in(board, root, column)))
            columns[count++] = column;
    }
    const int deepest = count == 1 && !goal->needs_score
                            ? 1
                            : min_of(goal->depth > 0 ? goal->depth : MAX_DEPTH, game->empty_cells);
    estimate found = {NO_CELL, 0, 0};
    do
        search_round(self, root, columns, count, found.depth + 1, &found);
    while (found.depth < deepest && !is_decided(found.score) && !self->work->stopped);
    return found;
}
