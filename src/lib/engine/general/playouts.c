/* The general search. A result runs from -1, for a loss, to 1, for a win. */
#include "engine/general/general.h"

#include "engine/general/appeal.h"

#include <string.h>

enum {
    MOST_NODES = 1 << 19,
    CELLS_A_NODE = 128,
    MOST_VISITS = 1 << 23,
    HEARSAY_VISITS = 40,
    CURIOSITY = 30
};

/** A position in the tree. Its results are for the side that has just moved. */
typedef struct {
    int first_child, visits, results;
    int later_games,
        later_results; /* of all games in which that side took the cell, now or later */
    float share;       /* of the appeal of all the moves beside it */
    int16_t children, cell;
    int16_t root_of_visits;
    int8_t sure_result; /* 0 unless it is won or lost against every move */
} node;

typedef struct {
    ttt_game *game;
    budget *work;
    uint64_t seed;
    node *nodes;
    int count, capacity;
    char last_board[TTT_MAX_CELLS]; /* at the end of the latest game */
} search_tree;

static int result_for(const ttt_game *game, ttt_mark side) {
    return (game->winner == side) - (game->winner == ttt_opponent(side));
}

/* At random, but for a win that is there to take, or a line that would lose. */
static ttt_cell playout_move(search_tree *tree, const ttt_cell *cells, int count) {
    const ttt_game *game = tree->game;
    const int first = (int)ttt_random_below(&tree->seed, (uint32_t)count);
    for (int i = 0; i < count; i++) {
        const ttt_cell cell = cells[(first + i) % count];
        if (game->kind.makes_line(game, ttt_game_turn(game), cell) != game->kind.line_loses)
            return cell;
    }
    return cells[first];
}

static int play_out(search_tree *tree, ttt_mark side) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int ply = ttt_game_ply(tree->game);
    int listed = 0;
    for (int count; (count = ttt_game_legal_moves(tree->game, cells)) > 0; listed += count)
        ttt_game_play(tree->game, playout_move(tree, cells, count));
    const int result = result_for(tree->game, side);
    memcpy(tree->last_board, tree->game->cells, sizeof tree->last_board);
    ttt_game_seek(tree->game, ply);
    tree->work->nodes += (uint64_t)listed / CELLS_A_NODE;
    return result;
}

/* Children come in a random order, so that no corner of the board is favoured. */
static void expand(search_tree *tree, node *parent, const cellset *skipped) {
    ttt_game *game = tree->game;
    const ttt_mark mover = ttt_game_turn(game);
    ttt_cell cells[TTT_MAX_CELLS];
    double appeal[TTT_MAX_CELLS];
    double total = 0;
    ttt_weigh_cells(game, 100, appeal);
    parent->first_child = tree->count;
    for (int left = ttt_game_legal_moves(game, cells); left > 0; left--) {
        ttt_cell *drawn = &cells[ttt_random_below(&tree->seed, (uint32_t)left)];
        const int cell = cell_index(game->rules, *drawn);
        ttt_game_play(game, *drawn);
        if (!skipped || !set_has(skipped, cell))
            tree->nodes[tree->count++] = (node){.share = (float)appeal[cell],
                                                .cell = (int16_t)cell,
                                                .sure_result = (int8_t)result_for(game, mover)};
        ttt_game_undo(game);
        total += appeal[cell];
        *drawn = cells[left - 1];
    }
    for (int i = parent->first_child; i < tree->count && total > 0; i++)
        tree->nodes[i].share /= (float)total;
    parent->children = (int16_t)(tree->count - parent->first_child);
}

/* A move's mean result. What it did when played later stands in until it has been tried enough. */
/* Hearsay is how the cell did when it was taken later in a game. It fades as visits grow. */
static double promise_of(const node *move, double curiosity) {
    const double hearsay = move->later_results / (move->later_games + 4.0);
    return (move->results + HEARSAY_VISITS * hearsay + curiosity * move->share) /
           (move->visits + HEARSAY_VISITS);
}

/* While `exploring`, the most promising, with a bonus for being little tried; else the most tried.
 */
static node *best_child(const search_tree *tree, const node *parent, bool exploring) {
    const double curiosity = CURIOSITY * (parent->root_of_visits + 10.0);
    node *best = &tree->nodes[parent->first_child];
    double most = -4.0 * MOST_VISITS;
    for (node *child = best, *end = best + parent->children; child < end; child++) {
        const double merit = 2.0 * MOST_VISITS * child->sure_result +
                             (exploring ? promise_of(child, curiosity) : child->visits);
        if (merit > most) {
            most = merit;
            best = child;
        }
    }
    return best;
}

static void credit_cells(search_tree *tree, const node *parent, int result) {
    const char mover = (char)ttt_game_turn(tree->game);
    for (int i = 0; i < parent->children; i++) {
        node *child = &tree->nodes[parent->first_child + i];
        child->later_games += tree->last_board[child->cell] == mover;
        child->later_results += tree->last_board[child->cell] == mover ? result : 0;
    }
}

/* Follows the tree to its edge, plays one game from there, and counts its result on the way back.
 */
static int visit(search_tree *tree, node *here) {
    ttt_game *game = tree->game;
    if (here->children == 0 && here->visits > 0 &&
        tree->count + game->empty_cells <= tree->capacity)
        expand(tree, here, NULL);
    int result = 0;
    if (here->children == 0) {
        result = play_out(tree, ttt_opponent(ttt_game_turn(game)));
    } else {
        node *child = best_child(tree, here, true);
        here->sure_result = (int8_t)-child->sure_result;
        ttt_game_play(game, cell_at(game->rules, child->cell));
        result = child->sure_result != 0 ? here->sure_result : -visit(tree, child);
        if (here->sure_result != 0)
            memcpy(tree->last_board, game->cells, sizeof tree->last_board);
        ttt_game_undo(game);
        credit_cells(tree, here, -result);
    }
    here->visits++;
    here->results += result;
    if (here->root_of_visits * here->root_of_visits < here->visits)
        here->root_of_visits++;
    return result;
}

static int open_children(const search_tree *tree, const node *parent) {
    int count = 0;
    for (int i = 0; i < parent->children; i++)
        count += tree->nodes[parent->first_child + i].sure_result == 0;
    return count;
}

/* The logit of the expected result is twice the inverse hyperbolic tangent of the mean. */
static int score_of(const node *move) {
    const double mean = move->results / (move->visits + 4.0);
    double sum = 0;
    double power = mean;
    for (int odd = 1; odd < 100; odd += 2, power *= mean * mean)
        sum += power / odd;
    return move->sure_result != 0 ? move->sure_result * WIN_SCORE
                                  : (int)(2 * SCORE_PER_LOGIT * sum);
}

estimate ttt_search_by_playouts(ttt_solver *solver, const search_goal *goal) {
    budget *work = &solver->work;
    const size_t allowed = solver->memory / 4 / sizeof(node) + (size_t)2 * TTT_MAX_CELLS;
    const size_t bytes =
        ttt_enough_for(solver->rules, (allowed < MOST_NODES ? allowed : MOST_NODES) * sizeof(node));
    search_tree tree = {&solver->game,
                        work,
                        work->request->seed,
                        ttt_solver_room(solver, SEARCH_ROOM, bytes),
                        0,
                        .capacity = (int)(bytes / sizeof(node))};
    if (!tree.nodes)
        return (estimate){NO_CELL, 0, 0};
    node root = {0};
    expand(&tree, &root, &goal->skipped);
    if (root.children == 0)
        return (estimate){NO_CELL, 0, 0};
    const limit whole = ttt_budget_slice(work, nodes_for_depth(goal->depth));
    do
        visit(&tree, &root);
    while (!budget_spend(work) && root.sure_result == 0 && root.visits < MOST_VISITS &&
           (goal->needs_score || open_children(&tree, &root) > 1));
    ttt_budget_restore(work, whole);
    const node *best = best_child(&tree, &root, false);
    estimate found = {best->cell, score_of(best), 1};
    for (; best->children > 0; best = best_child(&tree, best, false))
        found.depth++;
    return found;
}
