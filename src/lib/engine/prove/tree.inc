/*
 * The proof tree: the attacker wins if one of its moves wins, and the defender loses only if all
 * of its moves lose. Every shortcut here is a theorem; a guess may only change the order.
 */
#ifndef TTT_ENGINE_PROVE_TREE_INC
#define TTT_ENGINE_PROVE_TREE_INC

#include "engine/prove/pairing.inc"
#include "engine/prove/question.h"
#include "engine/prove/weighing.inc"

enum {
    SYMMETRIES = 8,
    MIRRORED_PLIES = 6,
    /* How many of the defender's moves get a glance before any gets a search. */
    GLANCES = 8
};

typedef enum { ATTACKER, DEFENDER, PARTIES } party;

typedef struct {
    line_list lines[PARTIES];
    party turn;
    int moves; /* left to the attacker */
    int ply;
    bool glance; /* answer only if that takes no search */
    char *room;  /* the part of the arena that no ancestor uses */
} node;

typedef struct {
    proof_table *table;
    budget *work;
    const char *arena_end;
    int move; /* that settled the node just left, in favour of its mover; NO_CELL if any does */
    scales scratch;
    int mirror_count; /* the symmetries of the root, the identity first */
    int16_t mirrors[SYMMETRIES][MAX_CELLS];
} tree;

static answer decide(tree *proof_tree, const node *here);

static inline party opposite(party side) {
    return side == ATTACKER ? DEFENDER : ATTACKER;
}

/** The answer that a side wants. */
static inline answer goal_of(party side) {
    return side == ATTACKER ? YES : NO;
}

static inline answer settled_by(tree *proof_tree, const node *here, int cell) {
    proof_tree->move = cell;
    return goal_of(here->turn);
}

static inline answer play(tree *proof_tree, const node *here, int cell, bool glance, char *room) {
    const party mover = here->turn;
    const party waiter = opposite(mover);
    node next = {.turn = waiter, .moves = here->moves, .ply = here->ply + 1, .glance = glance};
    if (mover == ATTACKER && next.moves != ANY_NUMBER)
        next.moves--;
    line *lines = (line *)(void *)room;
    next.lines[mover] = after_own_move(&here->lines[mover], cell,
                                       mover == ATTACKER ? next.moves : ANY_NUMBER, lines);
    lines += next.lines[mover].count;
    next.lines[waiter] = after_block(&here->lines[waiter], cell, lines);
    next.room = (char *)(lines + next.lines[waiter].count);
    return decide(proof_tree, &next);
}

enum { CELL_BITS = 10 };

/** Lists the moves that matter, each as its weight above its cell. Returns their number. */
static inline int list_moves(tree *proof_tree, const node *here, const cellset *only,
                             uint64_t *moves) {
    scales *weighed = &proof_tree->scratch;
    clear_scales(weighed, &here->lines[ATTACKER], &here->lines[DEFENDER]);
    weigh_lines(weighed, &here->lines[ATTACKER], 2);
    weigh_lines(weighed, &here->lines[DEFENDER], 1);
    cellset cells = undominated(weighed);
    if (only)
        cells = set_and(cells, *only);
    int count = 0;
    int cell = NO_CELL;
    for (cell_walk each = walk(&cells); next_cell(&each, &cell);)
        moves[count++] = weighed->weight[cell] << CELL_BITS | (uint64_t)cell;
    return count;
}

static inline int cell_of_move(uint64_t move) {
    return (int)(move & low_bits(CELL_BITS));
}

/** Brings the heaviest of `count` moves to the front. */
static inline void raise_heaviest(uint64_t *moves, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = moves[i] > moves[best] ? i : best;
    const uint64_t heaviest = moves[best];
    moves[best] = moves[0];
    moves[0] = heaviest;
}

static inline answer try_moves(tree *proof_tree, const node *here, const cellset *only) {
    uint64_t *moves = (uint64_t *)(void *)here->room;
    const int count = list_moves(proof_tree, here, only, moves);
    char *room = (char *)(moves + count);
    /* The second-best defence is often proved at once where the best would take a search. */
    const int glances = here->turn == DEFENDER ? min_of(count, here->ply > 0 ? GLANCES : count) : 0;
    for (int i = 0; i < glances; i++) {
        raise_heaviest(moves + i, count - i);
        if (play(proof_tree, here, cell_of_move(moves[i]), true, room) == NO)
            return settled_by(proof_tree, here, cell_of_move(moves[i]));
    }
    for (int i = 0; i < count; i++) {
        raise_heaviest(moves + i, count - i);
        const answer found = play(proof_tree, here, cell_of_move(moves[i]), false, room);
        if (found == UNKNOWN)
            return UNKNOWN;
        if (found == goal_of(here->turn))
            return settled_by(proof_tree, here, cell_of_move(moves[i]));
    }
    return goal_of(opposite(here->turn));
}

/** A position's key in the table, and the mirror under which it is kept. */
typedef struct {
    uint64_t key;
    const int16_t *mirror;
} identity;

static inline uint64_t hash_node(const node *here, const int16_t *mirror) {
    return hash_lines(&here->lines[ATTACKER], mirror, scramble(here->turn)) +
           hash_lines(&here->lines[DEFENDER], mirror, scramble(PARTIES));
}

/** Mirror images share the smallest of their keys, near the root where that saves the most. */
static inline identity identify(const tree *proof_tree, const node *here) {
    identity best = {hash_node(here, NULL), proof_tree->mirrors[0]};
    for (int i = 1; i < proof_tree->mirror_count && here->ply > 0 && here->ply <= MIRRORED_PLIES;
         i++) {
        const uint64_t key = hash_node(here, proof_tree->mirrors[i]);
        if (key < best.key)
            best = (identity){key, proof_tree->mirrors[i]};
    }
    return best;
}

/** A node that no threat settles: look it up, or prove it and keep the proof. */
static inline answer search(tree *proof_tree, const node *here, const cellset *only) {
    if (here->turn == ATTACKER && (too_light_to_win(&here->lines[ATTACKER], &proof_tree->scratch) ||
                                   has_pairing(&here->lines[ATTACKER])))
        return NO;
    const identity name = identify(proof_tree, here);
    /* Only the root's move is used, and that is never mirrored. */
    answer found = recall_answer(proof_tree->table, name.key, here->moves, &proof_tree->move);
    if (found != UNKNOWN || here->glance)
        return found;
    const uint64_t nodes_before = proof_tree->work->nodes;
    found = try_moves(proof_tree, here, only);
    record_answer(proof_tree->table, name.key, here->moves, found,
                  found == goal_of(here->turn) ? name.mirror[proof_tree->move] : NO_CELL,
                  proof_tree->work->nodes - nodes_before);
    return found;
}

static inline bool has_room(const tree *proof_tree, const node *here) {
    const size_t lines = (size_t)here->lines[ATTACKER].count + (size_t)here->lines[DEFENDER].count;
    return (size_t)(proof_tree->arena_end - here->room) >=
           lines * sizeof(line) + MAX_CELLS * sizeof(uint64_t);
}

/** A node of the widest prover is slow enough to be worth a look at the clock. */
static inline bool out_of_budget(budget *work) {
    return budget_spend(work) || (CELLSET_WORDS > 2 && ttt_budget_check(work));
}

static answer decide(tree *proof_tree, const node *here) {
    const line_list *own = &here->lines[here->turn];
    const line_list *theirs = &here->lines[opposite(here->turn)];
    if (!set_is_empty(own->winning))
        return settled_by(proof_tree, here, set_first(own->winning));
    if (here->lines[ATTACKER].count == 0) {
        proof_tree->move = NO_CELL;
        return NO;
    }
    if (set_has_two(theirs->winning))
        return goal_of(opposite(here->turn));
    if (out_of_budget(proof_tree->work) || !has_room(proof_tree, here))
        return UNKNOWN;

    if (!set_is_empty(theirs->winning)) {
        const int block = set_first(theirs->winning);
        const answer found = play(proof_tree, here, block, here->glance, here->room);
        proof_tree->move = block;
        return found;
    }
    const pressure mine = find_pressure(own);
    if (mine.fork != NO_CELL)
        return settled_by(proof_tree, here, mine.fork);
    /* Against a fork, a move must spoil it or make a threat of its own. */
    const pressure against = find_pressure(theirs);
    const cellset urgent = set_or(against.answers, mine.forcing);
    return search(proof_tree, here, against.fork != NO_CELL ? &urgent : NULL);
}

#endif
