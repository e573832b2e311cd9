/* The proof: does the attacker win by the time that the board holds `deadline` marks? */
#include "engine/gravity/order.inc"

typedef struct {
    uint64_t key;
    int column, score;
} candidate;

typedef struct {
    grid board;
    const move_network *order;
    proof_table *table;
    budget *work;
    int deadline;
    outlook children[MOST_COLUMNS];
    outlook path[MOST_COLUMNS * TTT_MAX_SIDE + 1]; /* by the number of marks */
} gravity_prover;

/** A position's end, over the moves that are settled so far. */
typedef struct {
    int end;
    int column; /* that gets the side to move what it wants, or -1 */
} result;

/* Takes in the end of a move. Returns whether the move is settled. */
static inline bool take_in(result *best, const stacks *at, int column, int end) {
    if (end == UNSETTLED)
        return false;
    if ((end == TOO_LATE) == (at->turn == DEFENDER))
        *best = (result){end, column};
    else
        best->end = max_of(best->end, end);
    return true;
}

static inline int recall(const gravity_prover *self, uint64_t key) {
    const proof known = ttt_proof_read(self->table, key);
    if (known.fails_within >= self->deadline)
        return TOO_LATE;
    return known.wins_within <= self->deadline ? known.wins_within : UNSETTLED;
}

/* Lists the moves that need a search, best first, unless one settles the position without. */
HOT static int list_moves(gravity_prover *self, const outlook *seen, result *best,
                          candidate *moves) {
    const grid *board = &self->board;
    const stacks *at = &seen->at;
    const lineset threats = lacking(at, !at->turn, 1), urgent = threats & seen->lines.playable;
    int listed = 0;
    for (int column = 0; column < board->columns && best->column < 0; column++) {
        outlook *child = &self->children[column];
        if (at->height[column] == board->rows)
            continue;
        const int end = loses_at_once(board, at, column, threats, urgent)
                            ? end_at_once(at)
                            : look_at(board, at, column, self->deadline, child);
        if (!take_in(best, at, column, end)) {
            moves[listed] = (candidate){key_of(&child->at), column, 0};
            ttt_proof_prefetch(self->table, moves[listed++].key);
        }
    }
    int count = 0;
    for (int i = 0; i < listed && best->column < 0; i++)
        if (!take_in(best, at, moves[i].column, recall(self, moves[i].key)))
            moves[count++] = moves[i];
    if (best->column >= 0)
        return 0;
    for (int i = 0; i < count && count > 1; i++) {
        candidate move = moves[i];
        int16_t facts[MOVE_FACTS];
        describe(board, at, move.column, &self->children[move.column], self->deadline, facts);
        move.score = score_of(&self->order[network_for(board, at)], facts);
        int place = i;
        for (; place > 0 && moves[place - 1].score < move.score; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
    return count;
}

/* A search of one move writes over the outlooks of the others. */
HOT static void look_again(const grid *board, const stacks *from, int column, outlook *seen) {
    seen->at = *from;
    drop(board, &seen->at, column);
    play_forced_moves(board, seen);
}

/** The side to move cannot win at once. The result means nothing once the budget has stopped. */
static result settle(gravity_prover *self, const outlook *seen) {
    const stacks *at = &seen->at;
    result best = {at->turn == ATTACKER ? TOO_LATE : UNSETTLED, -1};
    candidate moves[MOST_COLUMNS];
    /* A node stands for about the same time at any size. */
    self->work->nodes += (uint64_t)self->board.columns * WORDS / 16;
    const int count = budget_spend(self->work) ? 0 : list_moves(self, seen, &best, moves);
    for (int i = 0; i < count && best.column < 0; i++) {
        const candidate move = moves[i];
        if (i > 0 && take_in(&best, at, move.column, recall(self, move.key)))
            continue;
        const uint64_t before = self->work->nodes;
        outlook *child = &self->path[at->marks + 1];
        if (i == 0)
            *child = self->children[move.column];
        else
            look_again(&self->board, at, move.column, child);
        const int end = settle(self, child).end;
        if (self->work->stopped)
            break;
        ttt_proof_keep(self->table, move.key, min_of(end, self->deadline),
                       end == TOO_LATE ? NO : YES, -1, self->work->nodes - before);
        take_in(&best, at, move.column, end);
    }
    return best;
}

/** Settles `root`, where the attacker has `moves` of its own. */
static result settle_root(gravity_prover *self, outlook *root, int moves) {
    const grid *board = &self->board;
    stacks *at = &root->at;
    const int first = at->marks + 1 + at->turn; /* the attacker's next mark */
    self->deadline = first + 2 * (min_of(moves, (board->cells + 2 - first) / 2) - 1);
    set_deadline(board, at, self->deadline);
    root->lines = survey_of(board, at, -1);
    const lineset wins = lacking(at, at->turn, 1) & root->lines.playable;
    if (any(wins))
        return (result){at->turn == ATTACKER ? first : TOO_LATE, column_on(board, at, wins)};
    return settle(self, root);
}
