/* The timed search: alpha-beta that guesses where it cannot see. Nothing it finds is a proof. */
#ifndef TTT_ENGINE_SEARCH_SEARCH_H
#define TTT_ENGINE_SEARCH_SEARCH_H

#include "engine/search/searcher.h"

enum { MAX_DEPTH = 60 };

/** The searchers of all threads, and the table through which they help each other. */
typedef struct {
    score_table table;
    int size;
    searcher members[];
} search_team;

/** What to search for. Zeroed, it asks for the best move. */
typedef struct {
    bool needs_score; /* even if there is only one move to play */
    int depth;        /* unless 0, stop there */
    cellset skipped;  /* moves to leave out; not all */
} search_goal;

/** Makes a team of `size` with a table of at most `bytes`; NULL if memory is short. */
search_team *ttt_search_team_new(ttt_rules rules, ttt_rule rule, const uint8_t *network_bytes,
                                 size_t bytes, int size);

/** Frees a team. NULL is allowed. */
void ttt_search_team_free(search_team *team);

/** Searches a game that is not over, ever deeper while the budget lasts. */
estimate ttt_search(search_team *team, const ttt_game *game, const search_goal *goal, budget *work);

/** The move that the table, or a threat, gives for `game`; else NO_CELL. */
int ttt_expected_move(searcher *search, const ttt_game *game, budget *work);

#endif
