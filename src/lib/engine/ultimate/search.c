#include "engine/ultimate/search.h"

#include <stdlib.h>

enum {
    CERTAIN = 8192,      /* the value of an expected win; a draw is 0 */
    UNUSED = -WIN_SCORE, /* that of a branch with no move */
    FULL_DOUBT = INT16_MAX
};

/* Settled by self-play. Twice the bonus of a move not yet tried; it grows with its node's visits.
 */
enum { BOLDNESS = 1300, BOLDNESS_PER_DOUBLING = 380 };
/* The same as a penalty, in the final choice. */
enum { CAUTION = 3000 };
/* See sum_up and explore. */
enum { MEAN_PERCENT = 45, RUN_SHIFT = 3 };

ultimate_searcher *ttt_ultimate_searcher_in(void *room, size_t bytes, const uint8_t *trained) {
    ultimate_searcher *search = room;
    if (search->node_count > 0)
        return search;
    search->node_count = (bytes - sizeof *search) / sizeof *search->nodes;
    ttt_ultimate_network_init(&search->network, trained);
    double odds = 1;
    for (int lead = 0; lead <= LONGEST_LEAD; lead++) {
        search->value_of_lead[lead] = (int16_t)(CERTAIN * (odds - 1) / (odds + 1));
        odds *= (2.0 * SCORE_PER_LOGIT + 1) / (2.0 * SCORE_PER_LOGIT - 1);
    }
    /* Doubt falls as the square root of the visits grows. */
    for (int visits = 0, doubt = FULL_DOUBT; visits <= MOST_VISITS; visits++) {
        while (doubt * doubt > FULL_DOUBT * FULL_DOUBT / (visits + 1))
            doubt--;
        search->doubt_after[visits] = (int16_t)doubt;
    }
    return search;
}

static int score_of(const ultimate_searcher *search, int value) {
    if (is_decided(value))
        return value;
    int lead = 0;
    while (lead < LONGEST_LEAD && search->value_of_lead[lead] < abs(value))
        lead++;
    return value < 0 ? -lead : lead;
}

/* What is known of a move, for the side that makes it. */
typedef struct {
    int value;
    bool is_final;
} judgement;

static judgement judge(ultimate_searcher *search, nine_boards boards, int move) {
    const int side = boards.turn;
    budget_spend(search->work);
    ttt_boards_play(&boards, move);
    if (holds_line(boards.won[side]))
        return (judgement){WIN_SCORE - 1, true};
    if (wins_at_once(&boards))
        return (judgement){2 - WIN_SCORE, true};
    const int most = has_hope(&boards, side) ? LONGEST_LEAD : 0;
    const int least = has_hope(&boards, !side) ? -LONGEST_LEAD : 0;
    if (least == most)
        return (judgement){0, true};
    const int lead = max_of(least, min_of(-ttt_ultimate_evaluate(&search->network, &boards), most));
    return (judgement){(lead < 0 ? -1 : 1) * search->value_of_lead[abs(lead)], false};
}

/* Whether a move wins, or none is in doubt. */
static bool is_settled(const fork_node *node) {
    int doubts = 0;
    int wins = 0;
    for (int i = 0; i < BRANCHES; i++) {
        doubts |= node->doubts[i];
        wins |= node->values[i] > DECIDED_SCORE;
    }
    return wins || !doubts;
}

/* Lists the moves, best first. */
static void expand(ultimate_searcher *search, fork_node *node, const nine_boards *boards,
                   const cellset *skipped) {
    for (int i = 0; i < BRANCHES; i++)
        node->values[i] = UNUSED;
    uint8_t moves[ULTIMATE_CELLS];
    const int count = ttt_boards_moves(boards, moves);
    for (int n = 0; n < count; n++) {
        if (skipped && set_has(skipped, regrouped(moves[n])))
            continue;
        const judgement found = judge(search, *boards, moves[n]);
        int at = min_of(n, BRANCHES - 1);
        if (found.value <= node->values[at])
            continue;
        for (; at > 0 && node->values[at - 1] < found.value; at--) {
            node->values[at] = node->values[at - 1];
            node->doubts[at] = node->doubts[at - 1];
            node->moves[at] = node->moves[at - 1];
        }
        node->values[at] = (int16_t)found.value;
        node->doubts[at] = found.is_final ? 0 : FULL_DOUBT;
        node->moves[at] = moves[n];
    }
    node->is_final = is_settled(node);
}

static inline int16_t larger(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

/*
 * The node as the move that led to it sees it. Its value lies between that of the best move and the
 * mean of those visited, so a position is worse for a side that has only one way through.
 */
static judgement sum_up(const fork_node *node) {
    int16_t best = UNUSED;
    int16_t assured = UNUSED;
    int sum = node->first_value;
    for (int i = 0; i < BRANCHES; i++) {
        const int16_t value = node->values[i];
        best = larger(best, value);
        assured = larger(assured, (int16_t)(node->doubts[i] ? UNUSED : value));
        sum += value * node->visits[i];
    }
    if (node->is_final)
        return (judgement){-best + (best > DECIDED_SCORE) - (best < -DECIDED_SCORE), true};
    const int mean = sum / (node->all_visits + 1);
    return (judgement){-max_of(assured, best + (mean - best) * MEAN_PERCENT / 100), false};
}

/* The first branch whose value is highest, with `boldness` / 65536 of its doubt added. */
static inline int best_branch(const fork_node *node, int16_t boldness, bool only_open) {
    int16_t hopes[BRANCHES];
    int16_t best = UNUSED;
    for (int i = 0; i < BRANCHES; i++) {
        const int16_t hope =
            (int16_t)(node->values[i] + (int16_t)(node->doubts[i] * boldness >> 16));
        hopes[i] = (int16_t)(only_open && node->doubts[i] == 0 ? UNUSED : hope);
        best = larger(best, hopes[i]);
    }
    int branch = 0;
    while (hopes[branch] != best)
        branch++;
    return branch;
}

static void set_visits(const ultimate_searcher *search, fork_node *node, int branch, int visits) {
    node->all_visits = (int16_t)(node->all_visits + visits - node->visits[branch]);
    node->visits[branch] = (int16_t)visits;
    if (node->doubts[branch] > 0)
        node->doubts[branch] = search->doubt_after[visits];
}

static void record_visits(const ultimate_searcher *search, fork_node *node, int branch, int count,
                          judgement found) {
    if (node->all_visits + count > MOST_VISITS)
        for (int i = 0; i < BRANCHES; i++)
            set_visits(search, node, i, node->visits[i] / 2);
    node->values[branch] = (int16_t)found.value;
    if (found.is_final) {
        node->doubts[branch] = 0;
        node->is_final = is_settled(node);
    }
    set_visits(search, node, branch, is_decided(found.value) ? 0 : node->visits[branch] + count);
}

static int worth_of(const ultimate_searcher *search, const fork_node *node) {
    return node->all_visits + (node->age == search->age) * MOST_VISITS;
}

/* The node that has `key`, or else one that can be spared. */
static fork_node *node_for(ultimate_searcher *search, uint64_t key) {
    fork_node *pair = &search->nodes[2 * ((key >> 32) * (search->node_count / 2) >> 32)];
    if (pair[0].key == key || pair[1].key == key)
        return pair + (pair[0].key != key);
    return pair + (worth_of(search, pair + 1) < worth_of(search, pair));
}

static judgement explore(ultimate_searcher *search, fork_node *node, const nine_boards *boards,
                         int visits, int depth);

/* Judges a move anew: by adding its node, or by `visits` more below that. */
static judgement follow(ultimate_searcher *search, nine_boards boards, int move, int value,
                        int visits, int depth) {
    ttt_boards_play(&boards, move);
    const uint64_t key = boards_key(&boards);
    fork_node *node = node_for(search, key);
    if (node->key != key) {
        *node = (fork_node){.key = key, .first_value = (int16_t)-value};
        expand(search, node, &boards, NULL);
        search->nodes_added++;
        search->depths += (uint64_t)depth;
        visits--;
    }
    node->age = search->age;
    return explore(search, node, &boards, visits, depth + 1);
}

static judgement explore(ultimate_searcher *search, fork_node *node, const nine_boards *boards,
                         int visits, int depth) {
    const uint64_t key = node->key;
    const judgement at_first = {-node->first_value, false};
    while (visits > 0 && !node->is_final && !search->work->stopped) {
        const int doublings = 32 - __builtin_clz((unsigned)node->all_visits + 1);
        const int branch =
            best_branch(node, (int16_t)(BOLDNESS + BOLDNESS_PER_DOUBLING * doublings), true);
        /* One more visit would hardly change a well-known move, so it gets several in a row. */
        const int count = min_of(visits, 1 + (node->visits[branch] >> RUN_SHIFT));
        const judgement found =
            follow(search, *boards, node->moves[branch], node->values[branch], count, depth);
        if (node->key != key) /* It has given way to a node below it. */
            return at_first;
        record_visits(search, node, branch, count, found);
        visits -= count;
    }
    return sum_up(node);
}

estimate ttt_ultimate_search(ultimate_searcher *search, const nine_boards *boards,
                             const search_goal *goal, budget *work) {
    search->work = work;
    search->nodes_added = search->depths = 1;
    search->age++;
    fork_node root = {0};
    expand(search, &root, boards, &goal->skipped);
    if (root.values[0] == UNUSED)
        return (estimate){NO_CELL, 0, 0};
    const bool is_forced = root.values[1] == UNUSED && !goal->needs_score;
    while (!root.is_final && !is_forced && !work->stopped)
        explore(search, &root, boards, INT32_MAX, 2);
    const int branch = best_branch(&root, -CAUTION, false);
    return (estimate){regrouped(root.moves[branch]), score_of(search, root.values[branch]),
                      (int)(search->depths / search->nodes_added)};
}
