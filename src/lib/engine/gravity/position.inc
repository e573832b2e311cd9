/*
 * A position is the heights of the columns and the lines that each side can still make in time.
 * The marks are not kept, so positions that differ only in marks that no longer matter are equal.
 */
#include "engine/gravity/grid.inc"

/** Enough for K - 1, and for a count of cells. */
enum { MISSING_BITS = IF_USUAL(2, 5), SLACK_BITS = IF_USUAL(6, 10) };

/** Each line has two counts, written in binary with a set for each bit. */
typedef struct {
    lineset open[2];               /* by side */
    lineset missing[MISSING_BITS]; /* its empty cells, less one */
    lineset slack[SLACK_BITS];     /* the marks that may go elsewhere than in or under it */
    uint64_t key[2];               /* of the heights */
    uint8_t height[MOST_COLUMNS];
    uint8_t turn;
    int marks;
} stacks;

/** Where a mark would land in `column`. */
static inline const cell_facts *landing(const grid *board, const stacks *at, int column) {
    return &board->at[column][at->height[column]];
}

/** The lines that `side` would make with `count` more marks. Those that lack one are threats. */
static inline lineset lacking(const stacks *at, int side, int count) {
    lineset lines = at->open[side];
    UNROLLED for (int bit = 0; bit < MISSING_BITS; bit++) {
        lines &= (count - 1) >> bit & 1 ? at->missing[bit] : ~at->missing[bit];
    }
    return lines;
}

/* Takes one from the count of each of `lines`. Returns those whose count was 0. */
static inline lineset count_down(lineset *bits, int width, lineset lines) {
    UNROLLED for (int bit = 0; bit < width; bit++) {
        bits[bit] ^= lines;
        lines &= bits[bit];
    }
    return lines;
}

static inline void add_mark(const grid *board, stacks *at, int column, int side) {
    const cell_facts *cell = landing(board, at, column);
    at->open[!side] &= ~cell->column[0].playable;
    count_down(at->missing, MISSING_BITS, cell->column[0].playable);
    at->key[0] += cell->key[0];
    at->key[1] += cell->key[1];
    at->height[column]++;
    at->marks++;
}

/* The last mark before the deadline is the attacker's, so the defender needs slack. */
static inline void close_late_lines(stacks *at, lineset late) {
    lineset with_slack = {0};
    UNROLLED for (int bit = 0; bit < SLACK_BITS; bit++) with_slack |= at->slack[bit];
    at->open[ATTACKER] &= ~late;
    at->open[DEFENDER] &= with_slack & ~late;
}

/** The cell that line `index` lacks, if it is a threat. */
static inline const cell_facts *empty_cell_of(const grid *board, const stacks *at, int index) {
    const line_facts line = board->lines[index];
    const cell_facts *cell = board->at[0];
    EACH_CELL(board, line) {
        cell = row >= at->height[column] ? &board->at[column][row] : cell;
    }
    return cell;
}

/* Closes the lines that cannot matter, as `side` has these threats and will miss no win. */
static inline void close_behind(const grid *board, stacks *at, int side, lineset threats) {
    const lineset own = lacking(at, side, 1), other = lacking(at, !side, 1);
    lineset closed_to_own = {0}, closed_to_other = {0};
    while (any(threats)) {
        const cell_facts *cell = empty_cell_of(board, at, take_first(&threats));
        const lineset here = cell->column[0].playable;
        closed_to_own |= here & ~own;
        /* Play never gets past a cell where both sides win, or two in a row where one does. */
        if (any(other & here)) {
            closed_to_own |= cell->higher;
            closed_to_other |= cell->higher;
        }
        if (any(own & cell[1].column[0].playable)) {
            closed_to_own |= cell[1].higher;
            closed_to_other |= cell->higher;
        }
        if (cell == landing(board, at, cell->in_column))
            continue;
        closed_to_other |= here & cell[-1].column[0].playable;
        if (any(own & cell[-1].column[0].playable)) {
            closed_to_own |= cell->higher;
            closed_to_other |= cell[-1].higher;
        }
    }
    at->open[side] &= ~closed_to_own;
    at->open[!side] &= ~closed_to_other;
}

/** The side to move drops a mark in `column`, which is not full and does not win. */
static inline void drop(const grid *board, stacks *at, int column) {
    const cell_facts *cell = landing(board, at, column);
    const int side = at->turn;
    at->turn = !side;
    add_mark(board, at, column, side);
    close_late_lines(at,
                     count_down(at->slack, SLACK_BITS, ~(cell->column[0].playable | cell->higher)));
    const lineset new_threats = lacking(at, side, 1) & cell->column[0].playable;
    if (any(new_threats))
        close_behind(board, at, side, new_threats);
}

/** Leaves open only the lines that can be made by the time the board holds `deadline` marks. */
static void set_deadline(const grid *board, stacks *at, int deadline) {
    for (lineset rest = at->open[ATTACKER] | at->open[DEFENDER]; any(rest);) {
        const int index = take_first(&rest);
        const line_facts line = board->lines[index];
        int needed = 0;
        EACH_CELL(board, line) {
            needed = (line.right ? needed : 0) + max_of(0, row + 1 - at->height[column]);
        }
        const int slack = deadline - at->marks - needed;
        const uint64_t own_bit = bit_of(index);
        at->open[ATTACKER][index / 64] &= slack < 0 ? ~own_bit : UINT64_MAX;
        for (int bit = 0; bit < SLACK_BITS; bit++) {
            at->slack[bit][index / 64] &= ~own_bit;
            at->slack[bit][index / 64] |= max_of(slack, 0) >> bit & 1 ? own_bit : 0;
        }
    }
    close_late_lines(at, (lineset){0});
    for (int side = ATTACKER; side <= DEFENDER; side++)
        close_behind(board, at, side, lacking(at, side, 1));
}

/** Sets up the position of `game`. It needs a deadline before any move. */
static void set_position(const grid *board, stacks *at, const ttt_game *game, ttt_mark attacker) {
    *at = (stacks){.open = {board->all, board->all}, .turn = ttt_game_turn(game) != attacker};
    for (int bit = 0; bit < MISSING_BITS; bit++)
        at->missing[bit] = lines_if((board->k - 1) >> bit & 1, board->all);
    for (int cell = board->cells - 1; cell >= 0; cell--)
        if (game->cells[cell] != TTT_EMPTY)
            add_mark(board, at, cell % board->columns, game->cells[cell] != (char)attacker);
}

/** The game's index for the cell where a mark would land in `column`. */
static inline int cell_in(const grid *board, const stacks *at, int column) {
    return (board->rows - 1 - at->height[column]) * board->columns + column;
}

/** The survey of the board, with the pairs of column `shifted` shifted, unless it is -1. */
static inline survey survey_of(const grid *board, const stacks *at, int shifted) {
    survey all = {0};
    EACH_COLUMN(board, column) {
        const survey *own = &landing(board, at, column)->column[column == shifted];
        UNROLLED for (int i = 0; i < 3; i++) all.two_at_once[i] |= own->two_at_once[i];
    }
    return all;
}

/** The first column whose landing cell is on one of `lines`; there is one. */
static inline int column_on(const grid *board, const stacks *at, lineset lines) {
    unsigned columns = 0;
    EACH_COLUMN(board, column) {
        columns |= (unsigned)any(lines & through(board, column, at->height[column])) << column;
    }
    return lowest_bit(columns);
}

/** Whether a mark in `column` leaves one of `threats` to be played; `urgent` can be already. */
static inline bool loses_at_once(const grid *board, const stacks *at, int column, lineset threats,
                                 lineset urgent) {
    const cell_facts *cell = landing(board, at, column);
    return any((urgent & ~cell->column[0].playable) | (threats & cell[1].column[0].playable));
}

/** The sum over the two halves of the board, so that mirror images have one key. */
static inline uint64_t key_of(const stacks *at) {
    uint64_t sum = at->turn;
    UNROLLED for (int half = 0; half < 2; half++) {
        uint64_t key = at->key[half];
        for (int word = half; word < WORDS; word += 2)
            key = scramble(scramble(key ^ at->open[0][word]) ^ at->open[1][word]);
        sum += key;
    }
    return sum;
}
