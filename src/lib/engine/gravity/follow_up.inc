/*
 * What is known of a position with no search.
 *
 * The side that has just moved can follow the other, the leader: it answers a lower cell with the
 * upper one, and a base with another base. So it gets every upper cell, and one of each two bases.
 * That takes an even number of empty cells. With an odd number, a threat of the follower's on a
 * lower cell serves as the top of its column, whose pairs are shifted to end there.
 */
#include "engine/gravity/position.inc"

/** An end is the most marks that the board holds when the attacker has won, or one of these. */
enum { UNSETTLED = 0, TOO_LATE = ANY_NUMBER };

/** A position after its forced moves, and what was seen on the way. */
typedef struct {
    stacks at;
    survey lines;
} outlook;

/* The first column in which one of `threats` is on a lower cell; there is one. */
static inline int column_to_shift(const grid *board, const stacks *at, lineset threats) {
    unsigned columns = 0;
    EACH_COLUMN(board, column) {
        columns |= (unsigned)any(threats & landing(board, at, column)->column[0].lower) << column;
    }
    return lowest_bit(columns);
}

/*
 * The follower gets all of each `sure` line, so the leader's lines that lie above one come too
 * late, and leave `unstopped`. Returns the most marks that the board holds when one is made.
 */
static inline int make_sure_lines(const grid *board, const stacks *at, lineset sure,
                                  lineset *unstopped) {
    /* To put a line off, the leader keeps out of a pair of it, and the cells over that pair. */
    int for_one = 0, for_all = 0;
    unsigned counted = 0;
    while (any(sure)) {
        const line_facts line = board->lines[take_first(&sure)];
        lineset sooner = {0};
        unsigned columns = 0;
        int kept_out = 0;
        EACH_CELL(board, line) {
            const bool is_empty = row >= at->height[column];
            sooner |= lines_if(is_empty, ~board->at[column][row].higher);
            columns |= (unsigned)is_empty << column;
            kept_out = is_empty ? board->rows + 1 - row : kept_out;
        }
        *unstopped &= sooner;
        for_one = max_of(for_one, kept_out);
        for_all += columns & counted ? 0 : kept_out;
        counted |= columns & counted ? 0 : columns;
    }
    return board->cells - max_of(for_one, for_all) + 2;
}

/*
 * Those of `lines` that are left when bases are paired. The follower gets one base of each pair,
 * which stops any line through both. Any pairing is sound, so this takes the first that it sees.
 */
static inline lineset despite_bases(const grid *board, const stacks *at, int shifted,
                                    lineset lines) {
    lineset unpaired = {0};
    EACH_COLUMN(board, column) {
        const lineset own = lines & landing(board, at, column)->column[column == shifted].base;
        const lineset both = unpaired & own;
        lines &= ~both;
        unpaired = lines_if(!any(own), unpaired) | lines_if(!any(both), own);
    }
    return lines;
}

/*
 * With an odd number of empty cells the defender cannot follow everywhere, but it never runs out
 * of moves while it keeps to the shifted pairs of one column. It can also keep to the pairs in the
 * top of another, as far down as cells may stay empty at the deadline. And it can spoil an upright
 * line that lacks three. Says whether that stops all of the attacker's lines.
 */
static inline bool holds_by_two_columns(const grid *board, const stacks *at, int deadline) {
    const int top = max_of(0, board->rows - (board->cells - deadline));
    const lineset lines = at->open[ATTACKER] & (~board->upright | lacking(at, ATTACKER, 2));
    lineset in_top[MOST_COLUMNS], in_any_top = {0};
    EACH_COLUMN(board, column) {
        in_top[column] = board->at[column][max_of(top, at->height[column])].column[0].upper;
        in_any_top |= in_top[column];
    }
    EACH_COLUMN(board, shifted) {
        const lineset rest = lines & ~landing(board, at, shifted)->column[1].upper;
        if (any(rest & ~in_any_top))
            continue;
        bool holds = !any(rest);
        EACH_COLUMN(board, column) {
            holds |= column != shifted && !any(rest & ~in_top[column]);
        }
        if (holds)
            return true;
    }
    return false;
}

/*
 * The end if following up settles the position: every line of the leader's has an upper cell, or
 * two paired bases, or comes after a line that the follower is sure of. A follower that attacks
 * needs such a line of its own, and by the deadline.
 */
static inline int end_by_following(const grid *board, const outlook *seen, int deadline) {
    const stacks *at = &seen->at;
    survey lines = seen->lines;
    int shifted = -1;
    if ((board->cells - at->marks) & 1) {
        const lineset threats = lacking(at, !at->turn, 1);
        if (!any(threats & lines.lower))
            return at->turn == ATTACKER && holds_by_two_columns(board, at, deadline) ? TOO_LATE
                                                                                     : UNSETTLED;
        shifted = column_to_shift(board, at, threats);
        lines = survey_of(board, at, shifted);
    }
    lineset unstopped = at->open[at->turn] & ~lines.upper;
    if (any(unstopped & ~(lines.far | lines.base))) /* only to save time: nothing stops these */
        return UNSETTLED;
    if (at->turn == ATTACKER && !any(unstopped))
        return TOO_LATE;
    const lineset sure = at->open[!at->turn] & ~(lines.lower | lines.base);
    const int end = make_sure_lines(board, at, sure, &unstopped);
    if ((at->turn == DEFENDER && end > deadline) || any(unstopped & ~lines.base) ||
        (any(unstopped) && any(despite_bases(board, at, shifted, unstopped))))
        return UNSETTLED;
    return at->turn == DEFENDER ? end : TOO_LATE;
}

/** The end when the side to move loses at once. */
static inline int end_at_once(const stacks *at) {
    return at->turn == DEFENDER ? at->marks + 2 : TOO_LATE;
}

/** Plays the forced moves in `seen`, where the side to move cannot win at once. Gives its end. */
static inline int play_forced_moves(const grid *board, outlook *seen) {
    stacks *at = &seen->at;
    while (any(at->open[ATTACKER])) {
        seen->lines = survey_of(board, at, -1);
        const lineset threats = lacking(at, !at->turn, 1);
        const lineset urgent = threats & seen->lines.playable;
        if (!any(urgent))
            return UNSETTLED;
        const int column = column_on(board, at, urgent);
        if (loses_at_once(board, at, column, threats, urgent))
            return end_at_once(at);
        drop(board, at, column);
    }
    return TOO_LATE;
}

/** Sets `seen` to what a move in `column` leads to, if it does not lose at once. Gives its end. */
static inline int look_at(const grid *board, const stacks *from, int column, int deadline,
                          outlook *seen) {
    seen->at = *from;
    drop(board, &seen->at, column);
    const int end = play_forced_moves(board, seen);
    return end == UNSETTLED ? end_by_following(board, seen, deadline) : end;
}
