/* Exhaustive proofs under any rule. */
#include "engine/position/moves.h"
#include "engine/prove/fours.h"
#include "engine/prove/on_position.h"

/* Keep these entries apart from others for the same position. */
static const uint64_t ATTACKER_KEYS[SIDES] = {0x3c6ef372fe94f82bU, 0xa54ff53a5f1d36f1U};
static const uint64_t PASSING_KEY = 0x510e527fade682d1U;

typedef struct {
    position *board;
    const question *asked;
    side_id attacker;
    bool may_pass; /* the defender */
    int move;      /* that settled the node just left, in favour of its mover */
} trial;

static answer decide(trial *search, int moves);

/*
 * With two moves left the first must be a four. With three it must be a three at least, or the win
 * would be there without it; but where marks cap lines or make fouls, any move may be a
 * preparation.
 */
static bool is_too_slow(const position *board, int cell, int moves) {
    const side_id mover = board->now->turn;
    const bool is_simple =
        !board->line_rules[SIDE_X].has_fouls && !board->line_rules[SIDE_X].can_be_capped;
    if (moves > (is_simple ? 3 : 2))
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (shape_in(pattern_at(board, mover, cell), direction) >=
            (moves == 3 ? SHAPE_CLOSED_THREE : SHAPE_FOUR))
            return false;
    return true;
}

static void list_moves(trial *search, int moves, move_list *list) {
    position *board = search->board;
    const side_id mover = board->now->turn;
    list->count = list->taken = 0;
    int blocks[MOST_BLOCKS];
    if (threat_count(board, other(mover), THREAT_FIVE) > 0) {
        for (int i = ttt_position_blocks(board, blocks) - 1; i >= 0; i--)
            moves_add(list, blocks[i], 0);
        return;
    }
    int cell = NO_CELL;
    for (cell_walk each = walk(&board->empty); next_cell(&each, &cell);)
        if (!(mover == search->attacker && is_too_slow(board, cell, moves)) &&
            !is_forbidden(board, cell))
            moves_add(list, cell, pattern_order(board, cell));
}

/* The attacker never gains by one, since the defender would answer it with another. */
static answer try_pass(trial *search, int moves) {
    ttt_position_pass(search->board);
    const answer found = decide(search, moves);
    position_unpass(search->board);
    search->move = found == YES ? search->move : NO_CELL;
    return found;
}

static answer try_moves(trial *search, int moves) {
    const bool attacking = search->board->now->turn == search->attacker;
    move_list list;
    list_moves(search, moves, &list);
    for (int cell; (cell = moves_next(&list)) != NO_CELL;) {
        ttt_position_play(search->board, cell);
        const answer found = decide(search, moves - (attacking && moves != ANY_NUMBER));
        ttt_position_undo(search->board, cell);
        search->move = cell;
        if (found != (attacking ? NO : YES))
            return found;
    }
    return attacking ? NO : search->may_pass ? try_pass(search, moves) : YES;
}

static answer decide(trial *search, int moves) {
    const position *board = search->board;
    const question *asked = search->asked;
    const side_id mover = board->now->turn;
    const bool attacking = mover == search->attacker;
    search->move = ttt_position_find(board, mover, THREAT_FIVE);
    if (search->move != NO_CELL)
        return attacking ? YES : NO;
    if (board->now->empty_count == 0 ||
        (moves == 1 && threat_count(board, search->attacker, THREAT_FIVE) == 0))
        return NO;
    if (budget_spend(asked->work))
        return UNKNOWN;
    four_search fours = {.board = search->board, .work = asked->work};
    if (attacking && ttt_find_fours(&fours, moves) > 0) {
        search->move = fours.line[0];
        return YES;
    }

    const uint64_t key =
        board->now->key ^ ATTACKER_KEYS[search->attacker] ^ (search->may_pass ? PASSING_KEY : 0);
    answer found = ttt_proof_find(asked->table, key, moves, &search->move);
    if (found != UNKNOWN)
        return found;
    const uint64_t nodes_before = asked->work->nodes;
    found = try_moves(search, moves);
    ttt_proof_keep(asked->table, key, moves, found,
                   found == (attacking ? YES : NO) ? search->move : NO_CELL,
                   asked->work->nodes - nodes_before);
    return found;
}

reply ttt_prove_by_rule(position *board, const question *asked) {
    trial search = {board, asked, side_of(asked->attacker), false, NO_CELL};
    ttt_position_load(board, asked->game);
    answer found = decide(&search, asked->moves);
    /* Renju is played both with passes and without, so an answer must hold either way. */
    search.may_pass = found == YES && board->line_rules[SIDE_X].has_fouls;
    if (search.may_pass && decide(&search, asked->moves) != YES)
        found = UNKNOWN;
    const bool favours_mover = found == (board->now->turn == search.attacker ? YES : NO);
    return (reply){found, favours_mover ? search.move : NO_CELL,
                   found == YES && asked->moves != ANY_NUMBER ? asked->moves : 0};
}
