#include "engine/prove/fours.h"

#include "engine/position/moves.h"
#include "engine/prove/on_position.h"

/* Keeps these entries apart from others for the same position. */
static const uint64_t FOURS_KEY = 0x6a09e667f3bcc909U;

static int attack(four_search *search, int played, int moves);

static int try_four(four_search *search, int cell, int played, int moves) {
    position *board = search->board;
    const side_id attacker = board->now->turn;
    search->line[played] = cell;
    if (threat_at(board, attacker, cell) == THREAT_OPEN_FOUR)
        return played + 2;
    const bool may_trap = board->line_rules[other(attacker)].has_fouls;
    if (played + (may_trap ? 2 : 3) > moves)
        return 0;
    ttt_position_play(board, cell);
    int blocks[MOST_BLOCKS];
    int length = played + 2;
    for (int i = ttt_position_blocks(board, blocks) - 1; i >= 0 && length > 0; i--) {
        ttt_position_play(board, blocks[i]);
        const int rest = played + 3 > moves ? 0 : attack(search, played + 1, moves);
        ttt_position_undo(board, blocks[i]);
        length = rest == 0 ? 0 : max_of(length, rest);
    }
    ttt_position_undo(board, cell);
    return length;
}

static cellset fours_to_try(const four_search *search, int played) {
    const position *board = search->board;
    const side_id attacker = board->now->turn;
    if (search->table || played == 0)
        return board->now->fours[attacker];
    cellset cells = {{0}};
    const int last = search->line[played - 1];
    /* What the last four made: its block has been played since. */
    const pattern shapes = (pattern)(board->now[-1].covered >> 16 * attacker);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const shape made = shape_in(shapes, direction);
        if (made >= SHAPE_CLOSED_THREE)
            ttt_position_along(board, attacker, last, direction, SHAPE_FOUR, &cells);
        else if (made >= SHAPE_CLOSED_TWO) /* it may have given an older four a follow-up */
            ttt_position_along(board, attacker, last, direction, SHAPE_CLOSED_THREE, &cells);
    }
    return set_and(cells, board->now->fours[attacker]);
}

static int try_all_fours(four_search *search, int played, int moves) {
    const position *board = search->board;
    const side_id attacker = board->now->turn;
    const cellset cells = fours_to_try(search, played);
    const int weakest = search->table || board->line_rules[other(attacker)].has_fouls
                            ? THREAT_FOUR
                            : THREAT_FOUR_PLUS;
    for (int kind = THREAT_FOUR_THREE; kind >= weakest; kind--) {
        if (threat_count(board, attacker, (threat)kind) == 0)
            continue;
        int cell = NO_CELL;
        for (cell_walk fours = walk(&cells); next_cell(&fours, &cell);) {
            if (threat_at(board, attacker, cell) != (threat)kind)
                continue;
            const int length = try_four(search, cell, played, moves);
            if (length > 0)
                return length;
        }
    }
    return 0;
}

/* The attacker is to move, has made `played` moves, and cannot win at once. */
static int attack(four_search *search, int played, int moves) {
    const position *board = search->board;
    const side_id attacker = board->now->turn;
    const side_id defender = other(attacker);
    if (budget_spend(search->work))
        return 0;

    /* A block that made a four must itself be blocked, and only a four keeps the attack going. */
    if (threat_count(board, defender, THREAT_FIVE) > 0) {
        const int block = ttt_position_find(board, defender, THREAT_FIVE);
        const bool keeps_attacking = threat_count(board, defender, THREAT_FIVE) == 1 &&
                                     threat_at(board, attacker, block) >= THREAT_FOUR;
        return keeps_attacking ? try_four(search, block, played, moves) : 0;
    }
    if (threat_count(board, attacker, THREAT_OPEN_FOUR) > 0)
        return try_four(search, ttt_position_find(board, attacker, THREAT_OPEN_FOUR), played,
                        moves);
    if (!search->table)
        return try_all_fours(search, played, moves);

    /* No sequence outlasts MAX_FOURS in practice, so a failure counts for every move limit. */
    const uint64_t key = board->now->key ^ FOURS_KEY;
    if (ttt_proof_find(search->table, key, ANY_NUMBER, &(int){0}) == NO)
        return 0;
    const uint64_t nodes_before = search->work->nodes;
    const int length = try_all_fours(search, played, moves);
    if (length == 0 && !search->work->stopped)
        ttt_proof_keep(search->table, key, ANY_NUMBER, NO, NO_CELL,
                       search->work->nodes - nodes_before);
    return length;
}

int ttt_find_fours(four_search *search, int moves) {
    const position *board = search->board;
    const side_id attacker = board->now->turn;
    if (threat_count(board, attacker, THREAT_FIVE) > 0) {
        search->line[0] = ttt_position_find(board, attacker, THREAT_FIVE);
        return 1;
    }
    if (moves < 2 || !has_fours(board, attacker))
        return 0;
    return attack(search, 0, min_of(moves, MAX_FOURS));
}

int ttt_shortest_fours(four_search *search) {
    int shortest = 0;
    four_search trial = *search;
    for (int moves = MAX_FOURS; moves > 0 && (moves = ttt_find_fours(&trial, moves)) > 0; moves--) {
        shortest = moves;
        *search = trial;
    }
    return shortest;
}

reply ttt_prove_by_fours(position *board, const question *asked) {
    ttt_position_load(board, asked->game);
    four_search search = {board, asked->work, NULL, {0}};
    int moves = ttt_shortest_fours(&search);
    search.table = asked->table;
    if (moves == 0)
        moves = ttt_find_fours(&search, MAX_FOURS);
    return (reply){moves > 0 ? YES : UNKNOWN, search.line[0], moves};
}
