#include "engine/position/forced.h"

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
