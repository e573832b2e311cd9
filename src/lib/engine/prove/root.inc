/*
 * From a game to the root of a proof tree. This header and those it includes are compiled once for
 * each width of cellset, so that small boards get one-word sets from the same source. The
 * including file names the result, as SIZED_PROVER.
 */
#ifndef TTT_ENGINE_PROVE_ROOT_INC
#define TTT_ENGINE_PROVE_ROOT_INC

#include "engine/prove/prover.h"
#include "engine/prove/tree.inc"
#include "rules/game.h"

typedef struct {
    const prover *memory;
    const ttt_game *game;
    line_list *list;
    const char *arena_end;
    int moves;
} collector;

static inline bool collect_line(void *context, open_line found) {
    const collector *into = context;
    const ttt_rules rules = into->memory->rules;
    line next = {.missing = rules.k - found.marks};
    /* A line that is whole while the game goes on is one that the rule did not let win. */
    if (next.missing > into->moves || next.missing == 0)
        return true;
    if ((size_t)(into->arena_end - (const char *)&into->list->lines[into->list->count]) <
        sizeof next)
        return false;
    for (int i = 0; i < rules.k; i++) {
        const ttt_cell cell = cell_of_line(found, i);
        if (ttt_game_at(into->game, cell) == TTT_EMPTY)
            set_add(&next.gaps, into->memory->number_of[cell_index(rules, cell)]);
    }
    add_line(into->list, next);
    return true;
}

/** Fills in the next mirror, and returns whether it leaves the position as it is. */
static inline bool set_mirror(tree *proof_tree, const prover *memory, const ttt_game *game,
                              int symmetry) {
    const ttt_rules rules = memory->rules;
    for (int index = 0; index < rules.rows * rules.columns; index++) {
        ttt_cell image = cell_at(rules, index);
        if (!game->kind.mirror(rules, symmetry, &image) ||
            game->cells[index] != game->cells[cell_index(rules, image)])
            return false;
        /* The image of a live cell is live, so it has a number too. */
        if (memory->number_of[index] >= 0)
            proof_tree->mirrors[proof_tree->mirror_count][memory->number_of[index]] =
                memory->number_of[cell_index(rules, image)];
    }
    return true;
}

/** Most wins need only likely moves, so narrow searches, ever wider, come before the whole one. */
static inline answer search_ever_wider(tree *proof_tree, node *root) {
    enum { LEEWAY_STEP = 2, MOST_LEEWAY = 12 };
    answer found = UNLIKELY;
    for (int leeway = LEEWAY_STEP; found == UNLIKELY; leeway += LEEWAY_STEP) {
        root->leeway = leeway <= MOST_LEEWAY && root->moves == ANY_NUMBER ? leeway : FULL_WIDTH;
        found = decide(proof_tree, root);
    }
    return found;
}

reply SIZED_PROVER(const void *prepared, const question *asked, int member, claims *busy) {
    const prover *memory = prepared;
    char *arena = (char *)memory->arena + (size_t)member * memory->arena_bytes;
    tree proof_tree = {.order = memory->order,
                       .k = memory->rules.k,
                       .table = asked->table,
                       .work = asked->work,
                       .busy = busy,
                       .arena_end = arena + memory->arena_bytes,
                       .narrow_limit = INT_MAX};
    node root = {
        .turn = attacker_moves(asked) ? ATTACKER : DEFENDER, .moves = asked->moves, .room = arena};
    for (int side = ATTACKER; side < PARTIES; side++) {
        line_list *list = &root.lines[side];
        list->lines = (line *)(void *)root.room;
        collector into = {memory, asked->game, list, proof_tree.arena_end,
                          side == ATTACKER ? asked->moves : ANY_NUMBER};
        const ttt_mark mark = side == ATTACKER ? asked->attacker : ttt_opponent(asked->attacker);
        if ((side == ATTACKER || !asked->only_blocking) &&
            !asked->game->kind.open_lines(asked->game, mark, collect_line, &into))
            return (reply){UNKNOWN, NO_CELL, 0};
        root.room = (char *)(list->lines + list->count);
    }
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        proof_tree.mirror_count += set_mirror(&proof_tree, memory, asked->game, symmetry);

    reply result = {search_ever_wider(&proof_tree, &root), NO_CELL, 0};
    if (result.found == goal_of(root.turn) && proof_tree.move != NO_CELL)
        result.cell = memory->cell_of[proof_tree.move];
    if (result.found == YES && asked->moves != ANY_NUMBER)
        result.moves = asked->moves;
    return result;
}

#endif
