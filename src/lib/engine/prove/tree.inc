/*
 * The proof tree: the attacker wins if one of its moves wins, and the defender loses only if all
 * of its moves lose. Every shortcut here is a theorem; a guess may only change the order.
 *
 * A narrow search lets the attacker stray only so far from its likeliest moves: a win that it
 * finds is a proof, and its size hints at that of the whole search.
 */
#ifndef TTT_ENGINE_PROVE_TREE_INC
#define TTT_ENGINE_PROVE_TREE_INC

#include "engine/prove/ordering.inc"
#include "engine/prove/pairing.inc"

#include <limits.h>

enum {
    SYMMETRIES = 8,
    MIRRORED_PLIES = 6,
    /* Nearer the leaves, telling other threads of a move costs more than trying it twice. */
    SHARED_PLIES = 16,
    /* How many defences are tried with no search, and then a narrow one, before a whole one. */
    QUICK_DEFENCES = 8,
    COMPARED_DEFENCES = 4,
    LEEWAY_TO_COMPARE = 3,
    SMALL_ENOUGH = 200,
    FULL_WIDTH = 1000
};

/* Keeps the entries of narrow searches, and the defences that they choose, apart from proofs. */
static const uint64_t NARROW_KEY = 0x3c6ef372fe94f82bU, DEFENCE_KEY = 0xa54ff53a5f1d36f1U;

typedef struct {
    line_list lines[PARTIES];
    party turn;
    int moves; /* left to the attacker */
    int ply;
    int leeway;     /* the ranks of the attacker's moves may add up to this; or FULL_WIDTH */
    bool no_search; /* answer only what forced moves and pairings settle */
    char *room;     /* the part of the arena that no ancestor uses */
} node;

typedef struct {
    const proof_order *order;
    int k;
    proof_table *table;
    budget *work;
    claims *busy; /* or NULL, with one thread */
    const char *arena_end;
    int move; /* that settled the node just left, in favour of its mover; NO_CELL if any does */
    /* A NO that `has_zone` would stand if the attacker had one more mark, outside `zone`. */
    bool has_zone;
    cellset zone;
    int narrow_size, narrow_limit; /* a narrow search's size so far, and where it gives up */
    int mirror_count;              /* the symmetries of the root, the identity first */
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

/** A node of the widest prover is slow enough to be worth a look at the clock. */
static inline bool out_of_budget(budget *work) {
    return budget_spend(work) || (CELLSET_WORDS > 2 && ttt_budget_check(work));
}

/** `next` says how to go on: its leeway, no_search and room. */
static inline answer play(tree *proof_tree, const node *here, int cell, node *next) {
    const party mover = here->turn;
    const party waiter = opposite(mover);
    next->turn = waiter;
    next->ply = here->ply + 1;
    next->moves = here->moves - (mover == ATTACKER && here->moves != ANY_NUMBER);
    line *lines = (line *)(void *)next->room;
    next->lines[mover] = after_own_move(&here->lines[mover], cell,
                                        mover == ATTACKER ? next->moves : ANY_NUMBER, lines);
    lines += next->lines[mover].count;
    next->lines[waiter] = after_block(&here->lines[waiter], cell, lines);
    next->room = (char *)(lines + next->lines[waiter].count);
    const answer found = decide(proof_tree, next);
    if (found == NO && proof_tree->has_zone) {
        set_add(&proof_tree->zone, cell);
        /* With a mark there the attacker would win now, whatever it had to block. */
        if (mover == DEFENDER)
            proof_tree->zone = set_or(proof_tree->zone, forcing_cells(&next->lines[ATTACKER]));
    }
    return found;
}

static inline uint64_t hash_node(const node *here, const int16_t *mirror) {
    return hash_lines(&here->lines[ATTACKER], mirror, scramble(here->turn)) +
           hash_lines(&here->lines[DEFENDER], mirror, scramble(PARTIES));
}

/** A node's moves, and the room after them. */
typedef struct {
    listed_move *moves;
    int count;
    char *room;
} choices;

static inline bool holds_without_search(tree *proof_tree, const node *here, int cell,
                                        const cellset *forcing, char *room) {
    if (set_has(forcing, cell))
        return play(proof_tree, here, cell,
                    &(node){.leeway = here->leeway, .no_search = true, .room = room}) == NO;
    cellset blocked = {{0}};
    set_add(&blocked, cell);
    return proof_tree->has_zone =
               !out_of_budget(proof_tree->work) &&
               has_pairing(&here->lines[ATTACKER], blocked, room, &proof_tree->zone);
}

/**
 * Searches narrowly after the likeliest defences, and promotes the one that leaves least to prove.
 * The first choice made is kept, or another thread would go on to prove a second defence too.
 */
static inline void promote_easiest_defence(tree *proof_tree, const node *here, choices list) {
    const uint64_t key = hash_node(here, NULL) ^ DEFENCE_KEY;
    int best = NO_CELL;
    int kept = NO_CELL;
    const uint64_t nodes_before = proof_tree->work->nodes;
    for (int i = 0; ttt_proof_find(proof_tree->table, key, 1, &kept) != NO; i++) {
        if (i == min_of(list.count, COMPARED_DEFENCES) || proof_tree->narrow_limit < SMALL_ENOUGH) {
            kept = best;
            if (!proof_tree->work->stopped)
                ttt_proof_keep(proof_tree->table, key, 1, NO, best,
                               proof_tree->work->nodes - nodes_before);
            break;
        }
        proof_tree->narrow_size = 0;
        const int cell = next_move(list.moves, i, list.count);
        const answer found =
            play(proof_tree, here, cell, &(node){.leeway = LEEWAY_TO_COMPARE, .room = list.room});
        if (found == NO ||
            (found == UNLIKELY && proof_tree->narrow_size < proof_tree->narrow_limit)) {
            best = cell;
            proof_tree->narrow_limit = found == NO ? 0 : proof_tree->narrow_size;
        }
    }
    proof_tree->narrow_limit = INT_MAX;
    promote(list.moves, list.count, kept);
}

/** A move that another thread is trying is left for a second pass, by when it may be in the table.
 */
static inline answer try_each(tree *proof_tree, const node *here, uint64_t key, choices list,
                              cellset untried) {
    const bool attacks = here->turn == ATTACKER;
    const bool is_narrow = attacks && here->leeway != FULL_WIDTH;
    const int reach = is_narrow ? min_of(list.count, here->leeway + 1) : list.count;
    claims *busy = here->ply < SHARED_PLIES ? proof_tree->busy : NULL;
    answer all = goal_of(opposite(here->turn));
    for (int pass = 0; pass < (busy ? 2 : 1); pass++)
        for (int i = 0; i < reach && !set_is_empty(untried); i++) {
            const int cell =
                pass == 0 ? next_move(list.moves, i, list.count) : cell_of_move(list.moves[i]);
            if (!set_has(&untried, cell) ||
                (busy && !claim(busy, key + (uint64_t)cell) && pass == 0 && i > 0))
                continue;
            set_remove(&untried, cell);
            node next = {.leeway = here->leeway - (is_narrow ? i : 0), .room = list.room};
            const answer found = play(proof_tree, here, cell, &next);
            /* The defence that held against this attack holds against any other outside its zone.
             */
            if (attacks && found == NO && proof_tree->has_zone && here->moves == ANY_NUMBER)
                untried = set_and(untried, proof_tree->zone);
            if (busy)
                release(busy, key + (uint64_t)cell);
            if (found == goal_of(here->turn))
                return settled_by(proof_tree, here, cell);
            if (found == UNKNOWN || (found == UNLIKELY && !attacks))
                return found;
            all = found == UNLIKELY ? UNLIKELY : all;
        }
    proof_tree->has_zone = false;
    return set_is_empty(untried) ? all : UNLIKELY;
}

/** Leaves one of each set of moves that are mirror images, lest two threads take one each. */
static inline cellset without_twins(const tree *proof_tree, const node *here, cellset cells) {
    const bool matters = proof_tree->busy && here->ply <= MIRRORED_PLIES;
    for (int i = 1; i < proof_tree->mirror_count && matters; i++) {
        const int16_t *mirror = proof_tree->mirrors[i];
        if (hash_node(here, mirror) != hash_node(here, NULL))
            continue;
        for (int cell = 0; cell < MAX_CELLS; cell++)
            if (set_has(&cells, cell) && mirror[cell] > cell && set_has(&cells, mirror[cell]))
                set_remove(&cells, cell);
    }
    return cells;
}

static inline answer try_moves(tree *proof_tree, const node *here, uint64_t key,
                               const cellset *only, const cellset *forcing) {
    choices list = {(listed_move *)(void *)here->room, 0, NULL};
    list.count =
        list_moves(proof_tree->order, proof_tree->k, here->lines, here->turn, only, list.moves);
    list.room = (char *)(list.moves + list.count);
    /* The second-best defence is often proved at once where the best would take a search. */
    const int quick = here->turn == DEFENDER
                          ? min_of(list.count, here->ply > 0 ? QUICK_DEFENCES : list.count)
                          : 0;
    for (int i = 0; i < quick; i++)
        if (holds_without_search(proof_tree, here, next_move(list.moves, i, list.count), forcing,
                                 list.room))
            return settled_by(proof_tree, here, cell_of_move(list.moves[i]));
    if (here->no_search)
        return UNKNOWN;
    const cellset cells =
        without_twins(proof_tree, here,
                      only ? set_and(*only, undominated(here->lines)) : undominated(here->lines));
    list.count = keep_moves(list.moves, list.count, &cells);
    if (here->turn == DEFENDER && here->leeway == FULL_WIDTH && here->moves == ANY_NUMBER &&
        list.count > 1)
        promote_easiest_defence(proof_tree, here, list);
    return try_each(proof_tree, here, key, list, cells);
}

/** A position's key in the table, and the mirror under which it is kept. */
typedef struct {
    uint64_t key;
    const int16_t *mirror;
} identity;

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

/** A failed narrow search is kept under its own key, with its leeway, and its size as the move. */
static inline bool has_failed_narrow_search(tree *proof_tree, const node *here, uint64_t key) {
    int size = 0;
    if (here->leeway == FULL_WIDTH ||
        ttt_proof_find(proof_tree->table, key ^ NARROW_KEY, here->leeway + 1, &size) != NO)
        return false;
    proof_tree->narrow_size += size;
    return true;
}

/** A node that no threat settles: look it up, or prove it and keep the proof. */
static inline answer search(tree *proof_tree, const node *here, const cellset *only,
                            const cellset *forcing) {
    const bool attacks = here->turn == ATTACKER;
    if (attacks && (too_light_to_win(&here->lines[ATTACKER]) ||
                    (proof_tree->has_zone = has_pairing(&here->lines[ATTACKER], (cellset){{0}},
                                                        here->room, &proof_tree->zone))))
        return NO;
    if (here->no_search)
        return attacks ? UNKNOWN : try_moves(proof_tree, here, 0, only, forcing);
    const identity name = identify(proof_tree, here);
    /* Only the root's move is used, and that is never mirrored. */
    answer found = ttt_proof_find(proof_tree->table, name.key, here->moves, &proof_tree->move);
    if (found != UNKNOWN || proof_tree->narrow_size > proof_tree->narrow_limit)
        return found;
    if (has_failed_narrow_search(proof_tree, here, name.key))
        return UNLIKELY;
    const uint64_t nodes_before = proof_tree->work->nodes;
    const int size_before = proof_tree->narrow_size;
    proof_tree->narrow_size =
        min_of(size_before + (attacks ? 8 + here->lines[ATTACKER].count : 0), INT_MAX / 2);
    found = try_moves(proof_tree, here, name.key, only, forcing);
    const uint64_t nodes = proof_tree->work->nodes - nodes_before;
    if (found == UNLIKELY)
        ttt_proof_keep(proof_tree->table, name.key ^ NARROW_KEY, here->leeway + 1, NO,
                       min_of(proof_tree->narrow_size - size_before, INT16_MAX), nodes);
    else
        ttt_proof_keep(proof_tree->table, name.key, here->moves, found,
                       found == goal_of(here->turn) ? name.mirror[proof_tree->move] : NO_CELL,
                       nodes);
    return found;
}

static inline bool has_room(const tree *proof_tree, const node *here) {
    const size_t lines = (size_t)here->lines[ATTACKER].count + (size_t)here->lines[DEFENDER].count;
    return (size_t)(proof_tree->arena_end - here->room) >=
           lines * sizeof(line) + MAX_CELLS * sizeof(listed_move);
}

static answer decide(tree *proof_tree, const node *here) {
    const line_list *own = &here->lines[here->turn];
    const line_list *theirs = &here->lines[opposite(here->turn)];
    proof_tree->has_zone = false;
    if (!set_is_empty(own->winning))
        return settled_by(proof_tree, here, set_first(own->winning));
    if (here->lines[ATTACKER].count == 0) {
        proof_tree->move = NO_CELL;
        return NO;
    }
    if (set_has_two(theirs->winning)) {
        proof_tree->has_zone = true;
        proof_tree->zone = theirs->winning;
        return goal_of(opposite(here->turn));
    }
    if (out_of_budget(proof_tree->work) || !has_room(proof_tree, here))
        return UNKNOWN;

    if (!set_is_empty(theirs->winning)) {
        const int block = set_first(theirs->winning);
        const answer found =
            play(proof_tree, here, block,
                 &(node){.leeway = here->leeway, .no_search = here->no_search, .room = here->room});
        proof_tree->move = block;
        return found;
    }
    const pressure mine = find_pressure(own);
    if (mine.fork != NO_CELL) {
        proof_tree->has_zone = true;
        proof_tree->zone = set_or(mine.forcing, forcing_cells(theirs));
        return settled_by(proof_tree, here, mine.fork);
    }
    /* Against a fork, a move must spoil it or make a threat of its own. */
    const pressure against = find_pressure(theirs);
    const cellset urgent = set_or(against.answers, mine.forcing);
    return search(proof_tree, here, against.fork != NO_CELL ? &urgent : NULL, &mine.forcing);
}

#endif
