#include "engine/position/position.h"

#include "rules/allocate.h"

#include <string.h>

enum {
    /* A cache over every neighbourhood of a cell grows as 4^(2K-1), which is 4 MB at K = 6. */
    LARGEST_CACHED_K = 6,
    /* Bits before a track's first cell, so that every cached neighbourhood lies in the word. */
    TRACK_MARGIN = LARGEST_CACHED_K - 1
};

static const uint64_t TURN_KEY = 0x2545f4914f6cdd1dU;

static int rounded(int sum) {
    return (sum + (sum < 0 ? -1 : 1) * WEIGHT_PRECISION / 2) / WEIGHT_PRECISION;
}

static pattern_facts weigh(pattern shapes, const weights *fitted) {
    int features[FEATURES_OF_A_PATTERN];
    pattern_features(shapes, features);
    pattern_facts facts = {.threat = (uint16_t)(features[FEATURES_OF_A_PATTERN - 1] - SHAPE_PAIRS)};
    for (int who = MOVER; who < ROLES; who++) {
        int value = 0;
        int order = 0;
        for (int i = 0; i < FEATURES_OF_A_PATTERN; i++) {
            value += fitted->value[who][features[i]];
            order += fitted->order[who][features[i]];
        }
        facts.value[who] = (int16_t)value;
        facts.order[who] = (int8_t)max_of(INT8_MIN, min_of(rounded(order), INT8_MAX));
    }
    return facts;
}

/* Directions are all alike, so a pattern with two shapes out of order copies its twin's facts. */
static void weigh_patterns(position *board, const weights *fitted) {
    for (int shapes = 0; shapes < PATTERNS; shapes++) {
        int twin = shapes;
        for (int shift = 0; shift < 4 * (DIRECTIONS - 1) && twin == shapes; shift += 4) {
            const int low = shapes >> shift & 15;
            const int high = shapes >> (shift + 4) & 15;
            if (high > low)
                twin -= (high - low) * 15 << shift;
        }
        if (twin != shapes)
            board->facts[shapes] = board->facts[twin];
        else if (shape_in((pattern)shapes, 0) < SHAPES)
            board->facts[shapes] = weigh((pattern)shapes, fitted);
    }
}

static void lay_tracks(position *board) {
    const ttt_rules rules = board->rules;
    int tracks = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        board->strides[direction] = cell_index(rules, STEPS[direction]);
        for (int cell = 0; cell < board->cell_count; cell++) {
            const ttt_cell behind = step_from(cell_at(rules, cell), direction, -1);
            track_place *place = &board->places[cell][direction];
            if (on_board(rules, behind)) {
                *place = board->places[cell_index(rules, behind)][direction];
                place->bit++;
            } else {
                *place = (track_place){(uint8_t)tracks++, TRACK_MARGIN};
            }
        }
    }
}

position *ttt_position_new(ttt_rules rules, const weights *fitted) {
    position *board = ttt_allocate(sizeof *board);
    if (!board)
        return NULL;
    if (rules.k <= LARGEST_CACHED_K) {
        board->shape_cache = ttt_allocate((size_t)1 << 2 * (2 * rules.k - 1));
        if (!board->shape_cache) {
            ttt_release(board);
            return NULL;
        }
    }
    board->rules = rules;
    board->cell_count = rules.rows * rules.columns;
    lay_tracks(board);
    weigh_patterns(board, fitted);
    return board;
}

void ttt_position_free(position *board) {
    if (board)
        ttt_release(board->shape_cache);
    ttt_release(board);
}

static unsigned work_out_shapes(uint64_t x, uint64_t o, int bit, int k) {
    return ttt_shape_at(x & ~o, o, bit, k) | ttt_shape_at(o & ~x, x, bit, k) << 4;
}

/* Both sides' shapes at an empty bit of a track, placed as in `patterns` for direction 0. */
static inline uint32_t shapes_on_track(uint8_t *cache, uint64_t x, uint64_t o, int bit, int k) {
    unsigned both = 0;
    if (cache) {
        const int width = 2 * k - 1;
        const int from = bit - k + 1;
        uint8_t *slot =
            &cache[(x >> from & low_bits(width)) << width | (o >> from & low_bits(width))];
        if (*slot == 0) /* entries are stored inverted, so that 0 can mean "not yet" */
            *slot = (uint8_t)~work_out_shapes(x, o, bit, k);
        both = (uint8_t) ~*slot;
    } else {
        both = work_out_shapes(x, o, bit, k);
    }
    return (both | both << 12) & 0x000f000fU;
}

/* Moves one side's totals from a cell's old pattern to its new one. */
static inline void account(position *board, side_id side, int cell, pattern from, pattern to) {
    summary *now = board->now;
    const pattern_facts before = board->facts[from];
    const pattern_facts after = board->facts[to];
    now->value[side][MOVER] += after.value[MOVER] - before.value[MOVER];
    now->value[side][WAITER] += after.value[WAITER] - before.value[WAITER];
    if (before.threat == after.threat)
        return;
    now->threats[side][before.threat]--;
    now->threats[side][after.threat]++;
    if (after.threat >= THREAT_FOUR)
        set_add(&now->fours[side], cell);
    else
        set_remove(&now->fours[side], cell);
}

static inline void account_both(position *board, int cell, uint32_t from, uint32_t to) {
    account(board, SIDE_X, cell, (pattern)from, (pattern)to);
    account(board, SIDE_O, cell, (pattern)(from >> 16), (pattern)(to >> 16));
}

static void flip_on_tracks(position *board, side_id side, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const track_place place = board->places[cell][direction];
        board->tracks[place.track][side] ^= (uint64_t)1 << place.bit;
    }
}

static uint64_t mark_key(side_id side, int cell) {
    return scramble((uint64_t)cell * SIDES + side);
}

static side_id side_of(ttt_mark mark) {
    return mark == TTT_X ? SIDE_X : SIDE_O;
}

static void load_marks(position *board, const ttt_game *game) {
    memset(board->tracks, 0xff, sizeof board->tracks);
    board->empty = (cellset){{0}};
    for (int cell = 0; cell < board->cell_count; cell++) {
        const ttt_mark mark = ttt_game_at(game, cell_at(board->rules, cell));
        if (mark != TTT_X)
            flip_on_tracks(board, SIDE_X, cell);
        if (mark != TTT_O)
            flip_on_tracks(board, SIDE_O, cell);
        if (mark == TTT_EMPTY)
            set_add(&board->empty, cell);
        else
            board->now->key ^= mark_key(side_of(mark), cell);
    }
}

void ttt_position_load(position *board, const ttt_game *game) {
    const side_id turn = side_of(ttt_game_turn(game));
    board->now = board->history;
    *board->now = (summary){.key = turn == SIDE_O ? TURN_KEY : 0,
                            .turn = turn,
                            .empty_count = ttt_game_empty_cells(game, NULL),
                            .last_move = {NO_CELL, NO_CELL}};
    for (int i = max_of(ttt_game_ply(game) - 2, 0); i < ttt_game_ply(game); i++)
        board->now->last_move[side_of(ttt_game_mover(game, i))] =
            cell_index(board->rules, ttt_game_move(game, i));
    load_marks(board, game);

    int cell = NO_CELL;
    for (cell_walk empty = walk(&board->empty); next_cell(&empty, &cell);) {
        board->patterns[cell] = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const track_place place = board->places[cell][direction];
            const uint64_t *track = board->tracks[place.track];
            board->patterns[cell] |= shapes_on_track(board->shape_cache, track[SIDE_X],
                                                     track[SIDE_O], place.bit, board->rules.k)
                                     << 4 * direction;
        }
        account_both(board, cell, 0, board->patterns[cell]);
    }
}

/* The empty bits of a track that can share a line with `bit`. */
static inline uint64_t empty_in_reach(const uint64_t track[SIDES], int bit, int k) {
    return ~(track[SIDE_X] | track[SIDE_O]) & low_bits(bit + k) & ~low_bits(max_of(bit - k + 1, 0));
}

static inline void update_track(position *board, int cell, int direction, int k) {
    const track_place place = board->places[cell][direction];
    const uint64_t x = board->tracks[place.track][SIDE_X];
    const uint64_t o = board->tracks[place.track][SIDE_O];
    const int stride = board->strides[direction];
    uint8_t *cache = board->shape_cache;
    change *log = &board->changes[board->now->change_count];
    for (uint64_t rest = empty_in_reach(board->tracks[place.track], place.bit, k); rest;
         rest &= rest - 1) {
        const int bit = lowest_bit(rest);
        const int neighbour = cell + (bit - place.bit) * stride;
        const uint32_t before = board->patterns[neighbour];
        const uint32_t after = (before & ~(0x000f000fU << 4 * direction)) |
                               shapes_on_track(cache, x, o, bit, k) << 4 * direction;
        *log++ = (change){neighbour, before};
        board->patterns[neighbour] = after;
        account_both(board, neighbour, before, after);
    }
    board->now->change_count = (int)(log - board->changes);
}

void ttt_position_pass(position *board) {
    board->now[1] = board->now[0];
    board->now++;
    board->now->key ^= TURN_KEY;
    board->now->turn = other(board->now->turn);
}

void ttt_position_play(position *board, int cell) {
    const side_id side = board->now->turn;
    ttt_position_pass(board);
    board->now->key ^= mark_key(side, cell);
    board->now->empty_count--;
    board->now->last_move[side] = cell;
    set_remove(&board->empty, cell);
    flip_on_tracks(board, side, cell);
    /* The cell keeps its patterns: nothing reads them until this move is taken back. */
    account_both(board, cell, board->patterns[cell], 0);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        update_track(board, cell, direction, board->rules.k);
}

void ttt_position_undo(position *board, int cell) {
    const int end = board->now->change_count;
    board->now--;
    for (int i = board->now->change_count; i < end; i++)
        board->patterns[board->changes[i].cell] = board->changes[i].patterns;
    flip_on_tracks(board, board->now->turn, cell);
    set_add(&board->empty, cell);
}

int ttt_position_find(const position *board, side_id side, threat kind) {
    int cell = NO_CELL;
    for (cell_walk fours = walk(&board->now->fours[side]); next_cell(&fours, &cell);)
        if (threat_at(board, side, cell) == kind)
            return cell;
    return NO_CELL;
}

int ttt_position_completions(const position *board, side_id side, int cell, int cells[3]) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (shape_in(pattern_at(board, side, cell), direction) < SHAPE_FOUR)
            continue;
        const track_place place = board->places[cell][direction];
        const uint64_t *track = board->tracks[place.track];
        const uint64_t blocked = track[other(side)];
        for (uint64_t rest =
                 ttt_shape_completions(track[side] & ~blocked, blocked, place.bit, board->rules.k);
             rest && count < 3; rest &= rest - 1)
            cells[count++] = cell + (lowest_bit(rest) - place.bit) * board->strides[direction];
    }
    return count;
}

void ttt_position_along(const position *board, side_id side, int cell, int direction, shape least,
                        cellset *cells) {
    const track_place place = board->places[cell][direction];
    for (uint64_t rest = empty_in_reach(board->tracks[place.track], place.bit, board->rules.k);
         rest; rest &= rest - 1) {
        const int neighbour = cell + (lowest_bit(rest) - place.bit) * board->strides[direction];
        if (shape_in(pattern_at(board, side, neighbour), direction) >= least)
            set_add(cells, neighbour);
    }
}

int ttt_position_evaluate(const position *board, const weights *fitted) {
    const summary *now = board->now;
    const side_id mover = now->turn;
    const side_id waiter = other(mover);
    int value = (now->value[mover][MOVER] + now->value[waiter][WAITER]) / WEIGHT_PRECISION;
    for (int kind = THREAT_THREE; kind < THREAT_FIVE; kind++)
        value += (now->threats[mover][kind] > 0) * fitted->presence[MOVER][kind] +
                 (now->threats[waiter][kind] > 0) * fitted->presence[WAITER][kind];
    return value + fitted->tempo;
}
