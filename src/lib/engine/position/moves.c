#include "engine/position/moves.h"

/* The empty cell at one end of the run of `side` through `cell`, or NO_CELL. */
static int open_end(const position *board, side_id side, int cell, int direction, int sign) {
    const track_place place = board->places[cell][direction];
    const track_view view = view_of(board->tracks[place.track], side);
    int bit = place.bit + sign;
    while (view.own >> bit & 1)
        bit += sign;
    if ((view.enemy | view.walls) >> bit & 1)
        return NO_CELL;
    return cell + (bit - place.bit) * board->strides[direction];
}

/* X has just played `cell`: can it make a straight four of it along `direction`? */
static bool is_real_three(position *board, int cell, int direction) {
    for (int sign = -1; sign <= 1; sign += 2) {
        const int end = open_end(board, SIDE_X, cell, direction, sign);
        if (end != NO_CELL &&
            shape_in(pattern_at(board, SIDE_X, end), direction) == SHAPE_OPEN_FOUR &&
            threat_at(board, SIDE_X, end) != THREAT_FIVE && !is_forbidden(board, end))
            return true;
    }
    return false;
}

bool ttt_position_is_foul(position *board, int cell) {
    const pattern shapes = pattern_at(board, SIDE_X, cell);
    if (ttt_pattern_foul(shapes) != TTT_DOUBLE_THREE)
        return true;
    ttt_position_play(board, cell);
    ttt_position_pass(board);
    int threes = 0;
    for (int direction = 0; direction < DIRECTIONS && threes < 2; direction++) {
        const shape made = shape_in(shapes, direction);
        threes += (made == SHAPE_THREE || made == SHAPE_WIDE_THREE) &&
                  is_real_three(board, cell, direction);
    }
    position_unpass(board);
    ttt_position_undo(board, cell);
    return threes == 2;
}

/* Any block stops the line through `gap`, so it is the gap or an end. Each is simply tried. */
static int blocks_and_caps(position *board, side_id attacker, int gap, int cells[MOST_BLOCKS]) {
    int direction = 0;
    while (shape_in(pattern_at(board, attacker, gap), direction) != SHAPE_FIVE)
        direction++;
    const int tries[MOST_BLOCKS] = {gap, open_end(board, attacker, gap, direction, -1),
                                    open_end(board, attacker, gap, direction, 1)};
    int count = 0;
    for (int i = 0; i < MOST_BLOCKS; i++) {
        if (tries[i] == NO_CELL)
            continue;
        ttt_position_play(board, tries[i]);
        if (threat_count(board, attacker, THREAT_FIVE) == 0)
            cells[count++] = tries[i];
        ttt_position_undo(board, tries[i]);
    }
    return count;
}

int ttt_position_blocks(position *board, int cells[MOST_BLOCKS]) {
    const side_id attacker = other(board->now->turn);
    cells[0] = ttt_position_find(board, attacker, THREAT_FIVE);
    if (board->line_rules[attacker].can_be_capped)
        return blocks_and_caps(board, attacker, cells[0], cells);
    return threat_count(board, attacker, THREAT_FIVE) == 1 && !is_forbidden(board, cells[0]);
}

/* Where a four-three at `cell` must be blocked; NO_CELL if it is none, or the block is a four. */
static int harmless_block(const position *board, side_id side, int cell) {
    int blocks[3] = {NO_CELL};
    if (threat_at(board, side, cell) != THREAT_FOUR_THREE)
        return NO_CELL;
    ttt_position_completions(board, side, cell, blocks);
    return threat_at(board, other(side), blocks[0]) < THREAT_FOUR ? blocks[0] : NO_CELL;
}

bool ttt_has_winning_four_three(const position *board, side_id side) {
    /* Where there are fouls, the three may be one that cannot be played on. */
    if (threat_count(board, side, THREAT_FOUR_THREE) == 0 || board->line_rules[side].has_fouls)
        return false;
    int cell = NO_CELL;
    for (cell_walk fours = walk(&board->now->fours[side]); next_cell(&fours, &cell);)
        if (harmless_block(board, side, cell) != NO_CELL)
            return true;
    return false;
}

/* Where a line can be capped, a mark beyond either end of it may be an answer too. */
static cellset with_caps(const position *board, side_id attacker, int cell, cellset cells) {
    for (int direction = 0; direction < DIRECTIONS && board->line_rules[attacker].can_be_capped;
         direction++)
        if (shape_in(pattern_at(board, attacker, cell), direction) >= SHAPE_THREE)
            ttt_position_along(board, attacker, cell, direction, SHAPE_DEAD, &cells);
    return cells;
}

/* Take the cell itself, or one of its two ways to win. Three ways are too many. */
static cellset answers_to_open_four(const position *board, side_id attacker, int cell) {
    cellset cells = {{0}};
    set_add(&cells, cell);
    int wins[3];
    if (ttt_position_completions(board, attacker, cell, wins) == 2) {
        set_add(&cells, wins[0]);
        set_add(&cells, wins[1]);
    }
    return with_caps(board, attacker, cell, cells);
}

/* Spoil the four, spoil the three, or prepare for the block to be a four. */
static cellset answers_to_four_three(const position *board, side_id attacker, int cell, int block) {
    const side_id defender = other(attacker);
    cellset cells = {{0}};
    set_add(&cells, cell);
    set_add(&cells, block);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const shape made = shape_in(pattern_at(board, attacker, cell), direction);
        if (made == SHAPE_THREE || made == SHAPE_WIDE_THREE)
            ttt_position_along(board, attacker, cell, direction, SHAPE_CLOSED_THREE, &cells);
        if (shape_in(pattern_at(board, defender, block), direction) >= SHAPE_CLOSED_THREE)
            ttt_position_along(board, defender, block, direction, SHAPE_CLOSED_THREE, &cells);
    }
    return with_caps(board, attacker, cell, cells);
}

bool ttt_find_defences(const position *board, cellset *cells) {
    const side_id defender = board->now->turn;
    const side_id attacker = other(defender);
    if (threat_count(board, attacker, THREAT_OPEN_FOUR) == 0 &&
        threat_count(board, attacker, THREAT_FOUR_THREE) == 0)
        return false;
    bool threatened = false;
    cellset answers = board->empty;
    int cell = NO_CELL;
    for (cell_walk fours = walk(&board->now->fours[attacker]); next_cell(&fours, &cell);) {
        const int block = harmless_block(board, attacker, cell);
        if (threat_at(board, attacker, cell) == THREAT_OPEN_FOUR)
            answers = set_and(answers, answers_to_open_four(board, attacker, cell));
        else if (block != NO_CELL)
            answers = set_and(answers, answers_to_four_three(board, attacker, cell, block));
        else
            continue;
        threatened = true;
    }
    *cells = set_or(answers, board->now->fours[defender]);
    return threatened;
}
