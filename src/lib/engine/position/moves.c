#include "engine/position/moves.h"

#include <stdlib.h>

enum { SQUARE_REACH = 2, LINE_REACH = 4 };

cellset ttt_cells_around(ttt_rules rules, int cell) {
    const ttt_cell centre = cell_at(rules, cell);
    cellset cells = {{0}};
    for (int down = -LINE_REACH; down <= LINE_REACH; down++)
        for (int across = -LINE_REACH; across <= LINE_REACH; across++) {
            const ttt_cell near = {centre.row + down, centre.column + across};
            const bool in_line = down == 0 || across == 0 || abs(down) == abs(across);
            const bool close = abs(down) <= SQUARE_REACH && abs(across) <= SQUARE_REACH;
            if ((in_line || close) && on_board(rules, near))
                set_add(&cells, cell_index(rules, near));
        }
    return cells;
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
