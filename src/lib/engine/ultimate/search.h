/*
 * Ultimate's timed search, which is best first. Each visit follows the moves that look best, or are
 * least known, to a new position, and has the network value every move there. It only guesses.
 */
#ifndef TTT_ENGINE_ULTIMATE_SEARCH_H
#define TTT_ENGINE_ULTIMATE_SEARCH_H

#include "engine/search/search.h"
#include "engine/ultimate/network.h"

enum {
    /* Of a free choice of boards, only the moves that the network likes best are followed. */
    BRANCHES = 16,
    MOST_VISITS = INT16_MAX,
    LONGEST_LEAD = 1600
};

/** A position and its moves, in 128 bytes. The loops over all branches become vector code. */
typedef struct {
    _Alignas(CACHE_LINE) uint64_t key;
    uint16_t age;
    int16_t all_visits;
    int16_t first_value; /* the network's, before any move was tried */
    bool is_final;
    int16_t values[BRANCHES]; /* the mover's expected result, or a decided score */
    int16_t doubts[BRANCHES]; /* they fall with each visit; 0 once a value is final */
    int16_t visits[BRANCHES];
    uint8_t moves[BRANCHES];
} fork_node;

typedef struct {
    ultimate_network network;
    int16_t value_of_lead[LONGEST_LEAD + 1];
    int16_t doubt_after[MOST_VISITS + 1];
    budget *work;
    uint64_t nodes_added, depths; /* by this search; the sum of theirs */
    uint16_t age;                 /* counts searches, so that old nodes give way */
    size_t node_count;
    fork_node nodes[]; /* a hash table, so a search can go on for ever, and the next one gains */
} ultimate_searcher;

/** The searcher in an aligned room that is larger than one. It is set up if the room is zeroed. */
ultimate_searcher *ttt_ultimate_searcher_in(void *room, size_t bytes, const uint8_t *trained);

/** Searches a game that is not over, while `work` lasts. Moves are cells of the flat board. */
estimate ttt_ultimate_search(ultimate_searcher *search, const nine_boards *boards,
                             const search_goal *goal, budget *work);

#endif
