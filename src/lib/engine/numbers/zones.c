/* Works out a win's relevance zone by going over its proof. */
#include "engine/numbers/hunt.h"

static void add_win(hunt *self, zone *area);

static void need_cell(zone *area, int cell) {
    for (int ring = 0; ring < RINGS; ring++)
        set_add(&area->rings[ring], cell);
}

static void need_all(zone *area, const position *board) {
    for (int ring = 0; ring < RINGS; ring++)
        area->rings[ring] = set_or(area->rings[ring], board->empty);
}

/* After a pass the rings move in by one, since a reply takes the pass's place. */
static void join(zone *area, const zone *part, bool after_pass, const position *board) {
    for (int ring = 0, from = after_pass; ring < RINGS; ring++, from++)
        area->rings[ring] =
            set_or(area->rings[ring], from < RINGS ? part->rings[from] : board->empty);
}

/* Whether any of four shapes is `least` or better. */
static inline bool reaches(pattern shapes, shape least) {
    const unsigned gap = (16U - least) * 0x0101U;
    return (((shapes & 0x0f0fU) + gap) | ((shapes >> 4 & 0x0f0fU) + gap)) & 0x1010U;
}

/* One more mark of the defender matters where it makes a four, two where it makes a three. */
static void add_lines(zone *area, const position *board, side_id defender, int rings) {
    static const shape LEAST[RINGS] = {SHAPE_FOUR, SHAPE_CLOSED_THREE, SHAPE_CLOSED_TWO};
    if (rings == 1 && !board->line_rules[defender].has_fouls) {
        area->rings[0] = set_or(area->rings[0], board->now->fours[defender]);
        return;
    }
    int cell = NO_CELL;
    for (cell_walk each = walk(&board->empty); next_cell(&each, &cell);)
        for (int ring = RINGS - 1;
             ring >= 0 && reaches(pattern_at(board, defender, cell), LEAST[ring]); ring--)
            set_add(&area->rings[ring], cell);
}

/* The defender faces a four. Only the first `rings` of `area` are kept true. */
static void add_four(zone *area, position *board, int rings) {
    const side_id attacker = other(board->now->turn);
    add_lines(area, board, board->now->turn, rings);
    int cell = NO_CELL;
    for (cell_walk each = walk(&board->now->fours[attacker]); next_cell(&each, &cell);)
        if (threat_at(board, attacker, cell) == THREAT_FIVE)
            need_cell(area, cell);
    if (threat_count(board, attacker, THREAT_FIVE) == 1 &&
        is_forbidden(board, ttt_position_find(board, attacker, THREAT_FIVE)))
        need_all(area, board); /* any mark may lift a foul */
}

static void add_fours(zone *area, position *board, const int *line, int fours, int rings) {
    const side_id attacker = board->now->turn;
    need_cell(area, line[0]);
    if (fours == 0) {
        add_lines(area, board, other(attacker), rings);
        return;
    }
    ttt_position_play(board, line[0]);
    add_four(area, board, rings);
    if (fours > 1) {
        const int block = ttt_position_find(board, attacker, THREAT_FIVE);
        ttt_position_play(board, block);
        add_fours(area, board, line + 1, fours - 1, rings);
        ttt_position_undo(board, block);
    }
    ttt_position_undo(board, line[0]);
}

static void add_defences(hunt *self, zone *area) {
    position *board = self->board;
    cellset replies = {{0}};
    int blocks[MOST_BLOCKS];
    if (threat_count(board, other(board->now->turn), THREAT_FIVE) > 0) {
        add_four(area, board, RINGS);
        if (ttt_position_blocks(board, blocks) > 0)
            set_add(&replies, blocks[0]);
    } else {
        zone passed = {0};
        ttt_position_pass(board);
        add_win(self, &passed);
        position_unpass(board);
        join(area, &passed, true, board);
        replies = set_and(passed.rings[0], board->empty);
    }
    int cell = NO_CELL;
    for (cell_walk each = walk(&replies);
         next_cell(&each, &cell) && !set_within(board->empty, area->rings[0]);) {
        if (is_forbidden(board, cell)) {
            need_all(area, board);
            return;
        }
        ttt_position_play(board, cell);
        add_win(self, area);
        ttt_position_undo(board, cell);
    }
}

static void add_win(hunt *self, zone *area) {
    position *board = self->board;
    const uint64_t key = key_of(self);
    known_zone *kept = &self->zones[key % self->zone_count];
    if (kept->key == key) {
        join(area, &kept->area, false, board);
        return;
    }
    const int moves = find_fours(self);
    if (moves > 0) {
        add_fours(area, board, self->fours.line, moves - 1, RINGS);
        return;
    }
    const int cell = budget_spend(self->asked->work) ? NO_CELL : move_in_table(self);
    /* Any mark may turn a false three into a real one. */
    if (cell == NO_CELL || facts_at(board, board->now->turn, cell).looks_foul) {
        need_all(area, board);
        return;
    }
    zone own = {0};
    need_cell(&own, cell);
    ttt_position_play(board, cell);
    add_defences(self, &own);
    ttt_position_undo(board, cell);
    if (!self->asked->work->stopped) /* or it is true, but needlessly large */
        *kept = (known_zone){key, own};
    join(area, &own, false, board);
}

/* Where a mark can cap a line, a four has several blocks, which no zone here follows. */
static bool has_zones(const position *board) {
    return !board->line_rules[SIDE_X].can_be_capped;
}

cellset ttt_zone_of_fours(hunt *self, int moves) {
    zone area = {0};
    if (!has_zones(self->board))
        return self->board->empty;
    add_fours(&area, self->board, self->fours.line, moves - 1, 1);
    return set_and(area.rings[0], self->board->empty);
}

cellset ttt_zone_of_win(hunt *self) {
    zone area = {0};
    if (!has_zones(self->board))
        return self->board->empty;
    add_win(self, &area);
    return set_and(area.rings[0], self->board->empty);
}
