#include "engine/ultimate/prove.h"

typedef struct {
    ultimate_network *network;
    const question *asked;
    int attacker;
} trial;

typedef struct {
    int move;
    int lead; /* of the other side, after it */
} candidate;

/* Whether `side` could make a line of boards with so many marks, if nobody were in its way. */
static bool is_within_reach(const nine_boards *boards, int side, int marks) {
    if (marks >= NINE)
        return has_hope(boards, side);
    for (int line = 0; line < LINES_OF_NINE; line++) {
        const unsigned missing = ttt_lines_of_nine[line] & ~boards->won[side];
        if (!(missing & boards->hopeless[side]) &&
            count_bits(missing) + count_bits(missing & ~boards->ripe[side]) <= marks)
            return true;
    }
    return false;
}

/* `moves` is what the attacker has left. */
static answer answer_without_search(const trial *search, const nine_boards *boards, int moves) {
    const int mover = boards->turn;
    if (holds_line(boards->won[!mover]))
        return mover == search->attacker ? NO : YES;
    if (!is_within_reach(boards, search->attacker, moves))
        return NO;
    if (wins_at_once(boards))
        return mover == search->attacker ? YES : NO;
    return mover == search->attacker && moves == 1 ? NO : UNKNOWN;
}

static reply look_up(const trial *search, const nine_boards *boards, int moves);

/* A first pass looks for a move that settles it with no search. */
static reply try_moves(const trial *search, const nine_boards *boards, int moves) {
    const bool attacking = boards->turn == search->attacker;
    const answer wanted = attacking ? YES : NO;
    moves -= attacking && moves != ANY_NUMBER;
    uint8_t legal[ULTIMATE_CELLS];
    int open = 0;
    for (int i = 0, count = ttt_boards_moves(boards, legal); i < count; i++) {
        const nine_boards next = boards_after(*boards, legal[i]);
        const answer found = answer_without_search(search, &next, moves);
        if (found == wanted)
            return (reply){found, regrouped(legal[i]), 0};
        if (found == UNKNOWN)
            legal[open++] = legal[i];
    }
    candidate list[ULTIMATE_CELLS];
    for (int i = 0; i < open; i++) {
        if (budget_spend(search->asked->work))
            return (reply){UNKNOWN, NO_CELL, 0};
        const nine_boards next = boards_after(*boards, legal[i]);
        const int lead = open > 1 ? ttt_ultimate_evaluate(search->network, &next) : 0;
        int at = i;
        for (; at > 0 && list[at - 1].lead > lead; at--)
            list[at] = list[at - 1];
        list[at] = (candidate){legal[i], lead};
    }
    for (int i = 0; i < open; i++) {
        const nine_boards next = boards_after(*boards, list[i].move);
        const answer found = look_up(search, &next, moves).found;
        if (found == wanted || found == UNKNOWN)
            return (reply){found, found == wanted ? regrouped(list[i].move) : NO_CELL, 0};
    }
    return (reply){attacking ? NO : YES, NO_CELL, 0};
}

/* The table's answer, or else a new one, which the table then keeps. */
static reply look_up(const trial *search, const nine_boards *boards, int moves) {
    const question *asked = search->asked;
    const uint64_t key = boards_key(boards) ^ (uint64_t)search->attacker;
    const answer kept = ttt_proof_find(asked->table, key, moves, &(int){0});
    if (kept != UNKNOWN)
        return (reply){kept, NO_CELL, 0};
    const uint64_t nodes_before = asked->work->nodes;
    const reply found = try_moves(search, boards, moves);
    ttt_proof_keep(asked->table, key, moves, found.found, NO_CELL,
                   asked->work->nodes - nodes_before);
    return found;
}

reply ttt_ultimate_prove(ultimate_network *net, const nine_boards *boards, const question *asked) {
    if (asked->moves == 0)
        return (reply){NO, NO_CELL, 0};
    const trial search = {net, asked, asked->attacker == TTT_O};
    reply found = try_moves(&search, boards, asked->moves);
    found.moves = found.found == YES && asked->moves != ANY_NUMBER ? asked->moves : 0;
    return found;
}
