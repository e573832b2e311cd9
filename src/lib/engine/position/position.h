/*
 * The engine's board. Besides the marks it knows, for every empty cell, what a mark there would
 * make, and keeps that and the evaluation up to date move by move. Cells are numbered in reading
 * order.
 */
#ifndef TTT_ENGINE_POSITION_POSITION_H
#define TTT_ENGINE_POSITION_POSITION_H

#include "engine/cellset.h"
#include "engine/evaluate/weights.h"
#include "engine/position/line_kinds.h"

typedef enum { SIDE_X, SIDE_O, SIDES } side_id;

/** The other side. */
static inline side_id other(side_id side) {
    return side == SIDE_X ? SIDE_O : SIDE_X;
}

/** What a pattern is worth, worked out once from the weights. */
typedef struct {
    int16_t value[ROLES];
    int8_t order[ROLES];
    uint8_t threat;  /* THREAT_NONE if it looks foul */
    bool looks_foul; /* see is_forbidden */
} pattern_facts;

/** Everything that a move changes and that is cheaper to copy than to take back. */
typedef struct {
    uint64_t key;
    int value[SIDES][ROLES]; /* the weighted sum; not kept if there are kinds for a network */
    int16_t threats[SIDES][THREATS]; /* how many empty cells make each; THREAT_NONE is not kept */
    cellset fours[SIDES];            /* the cells that make THREAT_FOUR or more */
    side_id turn;
    int empty_count;
    int last_move[SIDES]; /* NO_CELL if there is none */
    uint32_t covered;     /* the patterns of the cell that the move took */
    int change_count;
    uint8_t changed[DIRECTIONS]; /* how many of its move's changes lie along each */
} summary;

/** Where a cell lies on one of its four tracks, a track being a whole row, column or diagonal. */
typedef struct {
    uint8_t track;
    uint8_t bit;
    uint16_t slot; /* its place when the tracks are laid end to end, with SLOT_GAP around each */
} track_place;

/** What a move did to one empty cell. */
typedef struct {
    uint64_t kinds;    /* before */
    uint32_t patterns; /* before */
    uint16_t cell;
    uint16_t kind; /* the new one, along the move's line */
} change;

/** The kinds of a cell's lines after a change along `direction`. */
static inline uint64_t kinds_after(change made, int direction) {
    return (made.kinds & ~((uint64_t)UINT16_MAX << 16 * direction)) | (uint64_t)made.kind
                                                                          << 16 * direction;
}

/** Only a shape from a closed three up makes a threat, and it has the top bit of its four. */
static const uint32_t THREATENING_SHAPES = 0x88888888U;

/** Added to the low three bits of a shape, it reaches the fourth unless they are all 0. */
static const uint32_t LOW_SHAPE_BITS = 0x77777777U;

enum {
    MAX_TRACKS = 6 * TTT_MAX_SIDE,
    SLOT_GAP = 4,
    MAX_SLOTS = DIRECTIONS * TTT_MAX_CELLS + (MAX_TRACKS + 1) * SLOT_GAP,
    MAX_CHANGES_A_MOVE = DIRECTIONS * TTT_MAX_SIDE,
    LONGEST_CACHED_REACH = 5 /* a cache of every line grows as 9^reach, to half a megabyte */
};

typedef struct {
    ttt_rules rules;
    line_rule line_rules[SIDES];
    int reach; /* how many steps away a mark can change a shape or a kind */
    int cell_count;
    int strides[DIRECTIONS];
    summary *now; /* the top of `history` */
    cellset empty;
    uint64_t tracks[MAX_TRACKS][SIDES];    /* a side's marks; cells off the board count for both */
    uint32_t patterns[64 * CELLSET_WORDS]; /* X's in the low half, O's in the high; 0 if taken */
    track_place places[TTT_MAX_CELLS][DIRECTIONS];
    uint64_t kinds[TTT_MAX_CELLS]; /* the kind of each line through a cell, 16 bits each */
    line_kinds *known_kinds;       /* not owned; if NULL, all kinds are 0 */
    const pattern_facts *facts[SIDES];
    pattern_facts free_facts[PATTERNS], restricted_facts[PATTERNS];
    summary history[2 * TTT_MAX_CELLS + 2]; /* a pass may come before each move */
    change changes[TTT_MAX_CELLS * MAX_CHANGES_A_MOVE];
    uint16_t worths[2 << 2 * LONGEST_CACHED_REACH]; /* see number_neighbourhoods */
    uint32_t line_cache[];                          /* empty when the reach is too long for one */
} position;

/** Makes a position for games with these rules, for ttt_release to free; NULL if memory is short.
 */
position *ttt_position_new(ttt_rules rules, ttt_rule rule, line_kinds *known_kinds);

/** Copies the marks, the turn and the latest moves of a game with the position's rules. */
void ttt_position_load(position *board, const ttt_game *game);

/** Plays the side to move in an empty cell. It does not look for a win: see THREAT_FIVE. */
void ttt_position_play(position *board, int cell);

/** Takes back the latest move, which was `cell`. */
void ttt_position_undo(position *board, int cell);

/** Gives the turn away, to see what the other side threatens. */
void ttt_position_pass(position *board);

/** Takes back a pass. */
static inline void position_unpass(position *board) {
    board->now--;
}

/** The shapes that `side` would make in an empty cell. */
static inline pattern pattern_at(const position *board, side_id side, int cell) {
    return (pattern)(board->patterns[cell] >> 16 * side);
}

/** What a mark of `side` in an empty cell is worth. */
static inline pattern_facts facts_at(const position *board, side_id side, int cell) {
    return board->facts[side][pattern_at(board, side, cell)];
}

/** The threat that `side` would make in an empty cell. */
static inline threat threat_at(const position *board, side_id side, int cell) {
    return (threat)facts_at(board, side, cell).threat;
}

/** One of the board's tracks as `side` sees it. */
static inline track_view view_of(const uint64_t track[SIDES], side_id side) {
    const uint64_t walls = track[SIDE_X] & track[SIDE_O];
    return (track_view){track[side] & ~walls, track[other(side)] & ~walls, walls};
}

/** The side of a mark. */
static inline side_id side_of(ttt_mark mark) {
    return mark == TTT_X ? SIDE_X : SIDE_O;
}

/** In how many cells `side` would make exactly this threat. */
static inline int threat_count(const position *board, side_id side, threat kind) {
    return board->now->threats[side][kind];
}

/** Whether `side` can make a four or better. */
static inline bool has_fours(const position *board, side_id side) {
    const int16_t *count = board->now->threats[side];
    return count[THREAT_FOUR] | count[THREAT_FOUR_PLUS] | count[THREAT_FOUR_THREE] |
           count[THREAT_OPEN_FOUR] | count[THREAT_FIVE];
}

/** The first cell where `side` makes `kind`, which is THREAT_FOUR or more; else NO_CELL. */
int ttt_position_find(const position *board, side_id side, threat kind);

/** Lists the cells where `side` would win after playing `cell`, up to three; returns how many. */
int ttt_position_completions(const position *board, side_id side, int cell, int cells[3]);

/** Adds to `cells` the empty ones within reach where `side` makes at least `least`. */
void ttt_position_along(const position *board, side_id side, int cell, int direction, shape least,
                        cellset *cells);

/** What O's turn adds to a position's key. */
static const uint64_t TURN_KEY = 0x2545f4914f6cdd1dU;

/** What a mark adds to a position's key. */
static inline uint64_t mark_key(side_id side, int cell) {
    return scramble((uint64_t)cell * SIDES + side);
}

#endif
