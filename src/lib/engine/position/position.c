#include "engine/position/position.h"

#include "rules/allocate.h"

#include <string.h>

/* Bits before a track's first cell, so that every cached neighbourhood lies in the word. */
enum { TRACK_MARGIN = LONGEST_CACHED_REACH };

static int rounded(int sum) {
    return (sum + (sum < 0 ? -1 : 1) * WEIGHT_PRECISION / 2) / WEIGHT_PRECISION;
}

static pattern_facts weigh(pattern shapes, bool has_fouls) {
    const weights *fitted = &ttt_weights;
    if (has_fouls && ttt_pattern_foul(shapes) != TTT_NO_FOUL)
        return (pattern_facts){.looks_foul = true};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (shape_in(shapes, direction) >= SHAPES) /* a five excuses it */
            shapes &= (pattern) ~(15 << 4 * direction);
    int features[FEATURES_OF_A_PATTERN];
    pattern_features(shapes, features);
    pattern_facts facts = {.threat = (uint8_t)(features[FEATURES_OF_A_PATTERN - 1] - SHAPE_PAIRS)};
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

/* With three in a row or fewer, any mark with room is a three already. */
static bool can_occur(int shapes, int k) {
    for (int direction = 0; direction < DIRECTIONS && k <= 3; direction++) {
        const shape made = shape_in((pattern)shapes, direction);
        if (made != SHAPE_DEAD && (made < SHAPE_CLOSED_THREE || made > SHAPE_FOUL))
            return false;
    }
    return true;
}

/* Directions are all alike, so a pattern with two shapes out of order copies its twin's facts. */
static void weigh_patterns(pattern_facts *facts, int k, bool has_fouls) {
    for (int shapes = 0; shapes < PATTERNS; shapes++) {
        if (!can_occur(shapes, k))
            continue; /* pages that are never touched keep a 3x3 game small */
        int twin = shapes;
        for (int shift = 0; shift < 4 * (DIRECTIONS - 1) && twin == shapes; shift += 4) {
            const int low = shapes >> shift & 15;
            const int high = shapes >> (shift + 4) & 15;
            if (high > low)
                twin -= (high - low) * 15 << shift;
        }
        facts[shapes] = twin != shapes ? facts[twin] : weigh((pattern)shapes, has_fouls);
    }
}

static void lay_tracks(position *board) {
    const ttt_rules rules = board->rules;
    uint8_t track = 0;
    uint16_t slot = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        board->strides[direction] = cell_index(rules, STEPS[direction]);
        for (int first = 0; first < board->cell_count; first++) {
            ttt_cell cell = cell_at(rules, first);
            if (on_board(rules, step_from(cell, direction, -1)))
                continue;
            slot += SLOT_GAP;
            for (uint8_t bit = TRACK_MARGIN; on_board(rules, cell);
                 cell = step_from(cell, direction, 1))
                board->places[cell_index(rules, cell)][direction] =
                    (track_place){track, bit++, slot++};
            track++;
        }
    }
}

/*
 * Numbers the neighbourhoods of a cell without gaps, so that their cache stays small. Each half is
 * a number in base three, in which X counts 1, O 2 and a wall 3: only walls lie beyond a wall.
 */
static void number_neighbourhoods(position *board, int halves) {
    for (int bits = 0; bits < 2 << 2 * board->reach; bits++)
        for (int step = 1, worth = 1; step <= board->reach; step++, worth *= 3)
            board->worths[bits] +=
                (uint16_t)(worth * ((bits >> (board->reach - step) & 1) +
                                    (bits >> (board->reach + step) & 1) * halves));
}

position *ttt_position_new(ttt_rules rules, ttt_rule rule, line_kinds *known_kinds) {
    const int of_shapes = rule == TTT_FREESTYLE ? rules.k - 1 : rules.k; /* a line's ends count */
    const int reach = known_kinds ? max_of(of_shapes, KIND_REACH) : of_shapes;
    int halves = 0;
    for (int step = 0; step <= reach && reach <= LONGEST_CACHED_REACH; step++)
        halves = 3 * halves + 1;
    position *board =
        ttt_allocate(sizeof *board + sizeof *board->line_cache * (size_t)(halves * halves));
    if (!board)
        return NULL;
    board->rules = rules;
    board->reach = reach;
    board->cell_count = rules.rows * rules.columns;
    board->known_kinds = known_kinds;
    board->line_rules[SIDE_X] = ttt_line_rule(rule, rules.k, TTT_X);
    board->line_rules[SIDE_O] = ttt_line_rule(rule, rules.k, TTT_O);
    lay_tracks(board);
    if (halves > 0)
        number_neighbourhoods(board, halves);
    weigh_patterns(board->free_facts, rules.k, false);
    board->facts[SIDE_X] = board->facts[SIDE_O] = board->free_facts;
    if (board->line_rules[SIDE_X].has_fouls) {
        weigh_patterns(board->restricted_facts, rules.k, true);
        board->facts[SIDE_X] = board->restricted_facts;
    }
    return board;
}

/* A line in one word: X's shape in the lowest four bits, then O's, a 1, and the kind on top. */
enum { LINE_IS_KNOWN = 1 << 8, LINE_KIND_AT = 16 };

/* Where a line's two shapes go in `patterns`, for direction 0. */
static const uint32_t LINE_SHAPES = 0x000f000fU;

static inline uint32_t shapes_in(uint32_t line) {
    return (line & 0xf) | (line & 0xf0) << 12;
}

static inline uint16_t kind_in(uint32_t line) {
    return (uint16_t)(line >> LINE_KIND_AT);
}

static uint32_t work_out_line(const position *board, const uint64_t track[SIDES], int bit) {
    const uint32_t x = ttt_shape_at(&board->line_rules[SIDE_X], view_of(track, SIDE_X), bit);
    const uint32_t o = ttt_shape_at(&board->line_rules[SIDE_O], view_of(track, SIDE_O), bit);
    const uint32_t kind = board->known_kinds
                              ? ttt_line_kind(board->known_kinds, track[SIDE_X], track[SIDE_O], bit,
                                              (uint8_t)(x | o << 4))
                              : 0;
    return x | o << 4 | LINE_IS_KNOWN | kind << LINE_KIND_AT;
}

/* The line around an empty bit of a track. */
static inline uint32_t line_at(position *board, const uint64_t track[SIDES], int bit, int reach) {
    if (reach > LONGEST_CACHED_REACH)
        return work_out_line(board, track, bit);
    const uint64_t x = track[SIDE_X] >> (bit - reach) & low_bits(2 * reach + 1);
    const uint64_t o = track[SIDE_O] >> (bit - reach) & low_bits(2 * reach + 1);
    uint32_t *slot = &board->line_cache[board->worths[x] + 2 * board->worths[o]];
    if (*slot == 0)
        *slot = work_out_line(board, track, bit);
    return *slot;
}

/* Moves one side's threats from a cell's old pattern to its new one. */
static inline void recount(position *board, side_id side, int cell, pattern from, pattern to) {
    summary *now = board->now;
    const uint8_t after = board->facts[side][to].threat;
    now->threats[side][board->facts[side][from].threat]--;
    now->threats[side][after]++;
    uint64_t *fours = &now->fours[side].words[word_of(cell)];
    *fours = (*fours & ~bit_of(cell)) | (after >= THREAT_FOUR ? bit_of(cell) : 0);
}

static inline void reweigh(position *board, uint32_t from, uint32_t to) {
    for (side_id side = SIDE_X; side < SIDES; side++)
        for (role who = MOVER; who < ROLES; who++)
            board->now->value[side][who] +=
                board->facts[side][(pattern)(to >> 16 * side)].value[who] -
                board->facts[side][(pattern)(from >> 16 * side)].value[who];
}

static inline void recount_both(position *board, int cell, uint32_t from, uint32_t to) {
    recount(board, SIDE_X, cell, (pattern)from, (pattern)to);
    recount(board, SIDE_O, cell, (pattern)(from >> 16), (pattern)(to >> 16));
}

/* For a cell that is taken, or newly counted. */
static void account(position *board, int cell, uint32_t from, uint32_t to) {
    recount_both(board, cell, from, to);
    if (!board->known_kinds)
        reweigh(board, from, to);
}

static void flip_on_tracks(position *board, side_id side, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const track_place place = board->places[cell][direction];
        board->tracks[place.track][side] ^= (uint64_t)1 << place.bit;
    }
}

static void load_marks(position *board, const ttt_game *game) {
    memset(board->tracks, 0xff, sizeof board->tracks);
    board->empty = (cellset){{0}};
    for (int cell = 0; cell < board->cell_count; cell++) {
        const ttt_mark mark = ttt_game_at(game, cell_at(board->rules, cell));
        board->kinds[cell] = board->patterns[cell] = 0;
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
        if (!ttt_is_pass(ttt_game_move(game, i)))
            board->now->last_move[side_of(ttt_game_mover(game, i))] =
                cell_index(board->rules, ttt_game_move(game, i));
    load_marks(board, game);

    int cell = NO_CELL;
    for (cell_walk empty = walk(&board->empty); next_cell(&empty, &cell);) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const track_place place = board->places[cell][direction];
            const uint32_t line =
                line_at(board, board->tracks[place.track], place.bit, board->reach);
            board->patterns[cell] |= shapes_in(line) << 4 * direction;
            board->kinds[cell] |= (uint64_t)kind_in(line) << 16 * direction;
        }
        account(board, cell, 0, board->patterns[cell]);
    }
}

/* The empty bits of a track whose shapes can depend on `bit`. */
static inline uint64_t empty_in_reach(const uint64_t track[SIDES], int bit, int reach) {
    return ~(track[SIDE_X] | track[SIDE_O]) & low_bits(bit + reach + 1) &
           ~low_bits(max_of(bit - reach, 0));
}

/* Updates the empty cells in line with `cell`, and logs how they were. */
__attribute__((always_inline)) static inline change *
update_track(position *board, int cell, int direction, int reach, change *log) {
    const track_place place = board->places[cell][direction];
    const uint64_t track[SIDES] = {board->tracks[place.track][SIDE_X],
                                   board->tracks[place.track][SIDE_O]};
    const int stride = board->strides[direction];
    const change *first = log;
    for (uint64_t rest = empty_in_reach(track, place.bit, reach); rest; rest &= rest - 1) {
        const int bit = lowest_bit(rest);
        const int neighbour = cell + (bit - place.bit) * stride;
        const uint32_t line = line_at(board, track, bit, reach);
        const change before = {board->kinds[neighbour], board->patterns[neighbour],
                               (uint16_t)neighbour, kind_in(line)};
        *log++ = before;
        board->kinds[neighbour] = kinds_after(before, direction);
        board->patterns[neighbour] =
            (before.patterns & ~(LINE_SHAPES << 4 * direction)) | shapes_in(line) << 4 * direction;
    }
    board->now->changed[direction] = (uint8_t)(log - first);
    return log;
}

__attribute__((always_inline)) static inline change *update_tracks(position *board, int cell,
                                                                   int reach, change *log) {
    log = update_track(board, cell, 0, reach, log);
    log = update_track(board, cell, 1, reach, log);
    log = update_track(board, cell, 2, reach, log);
    return update_track(board, cell, 3, reach, log);
}

static void account_changes(position *board, const change *first, const change *end) {
    const change *threatening[MAX_CHANGES_A_MOVE];
    int count = 0;
    for (const change *each = first; each < end; each++) {
        const uint32_t after = board->patterns[each->cell];
        const uint32_t differing = (((each->patterns ^ after) & LOW_SHAPE_BITS) + LOW_SHAPE_BITS) |
                                   (each->patterns ^ after);
        threatening[count] = each;
        count += ((each->patterns | after) & differing & THREATENING_SHAPES) != 0;
    }
    while (count-- > 0)
        recount_both(board, threatening[count]->cell, threatening[count]->patterns,
                     board->patterns[threatening[count]->cell]);
    for (const change *each = first; each < end && !board->known_kinds; each++)
        reweigh(board, each->patterns, board->patterns[each->cell]);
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
    board->now->covered = board->patterns[cell];
    board->patterns[cell] = 0;
    account(board, cell, board->now->covered, 0);
    /* Gomoku's reaches are worth a copy of the loop each, with its shifts worked out. */
    change *log = &board->changes[board->now->change_count];
    const change *end = board->reach == 4   ? update_tracks(board, cell, 4, log)
                        : board->reach == 5 ? update_tracks(board, cell, 5, log)
                                            : update_tracks(board, cell, board->reach, log);
    board->now->change_count = (int)(end - board->changes);
    account_changes(board, log, end);
}

void ttt_position_undo(position *board, int cell) {
    const int end = board->now->change_count;
    board->patterns[cell] = board->now->covered;
    board->now--;
    for (int i = board->now->change_count; i < end; i++) {
        board->patterns[board->changes[i].cell] = board->changes[i].patterns;
        board->kinds[board->changes[i].cell] = board->changes[i].kinds;
    }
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
        const track_view view = view_of(board->tracks[place.track], side);
        for (uint64_t rest = ttt_shape_completions(&board->line_rules[side], view, place.bit);
             rest && count < 3; rest &= rest - 1)
            cells[count++] = cell + (lowest_bit(rest) - place.bit) * board->strides[direction];
    }
    return count;
}

void ttt_position_along(const position *board, side_id side, int cell, int direction, shape least,
                        cellset *cells) {
    const track_place place = board->places[cell][direction];
    for (uint64_t rest = empty_in_reach(board->tracks[place.track], place.bit, board->reach); rest;
         rest &= rest - 1) {
        const int neighbour = cell + (lowest_bit(rest) - place.bit) * board->strides[direction];
        if (shape_in(pattern_at(board, side, neighbour), direction) >= least)
            set_add(cells, neighbour);
    }
}
