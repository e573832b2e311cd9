/* Games between two computers: their openings, their play, and what their score says. */
#ifndef TTT_APP_MATCH_MATCH_H
#define TTT_APP_MATCH_MATCH_H

#include "app/players/players.h"

enum { CONTESTANTS = 2, MOST_JOBS = 64 };

/* openings.c */

/** Openings, checked against the game that they start from. Zeroed, it is empty. */
typedef struct {
    const ttt_game *start;
    char **lines;
    int count;
} opening_list;

/** Reads a file with an opening on each line. Every one must be legal, and leave a game to play. */
bool openings_load(opening_list *out, const char *path, const ttt_game *start, message *why);

/** Plays opening `number`, cycling through the list; with no list, a random one from `seed`. */
void openings_play(const opening_list *list, int number, uint64_t seed, ttt_game *game);

/** Frees a list, even after a failure to load it. */
void openings_free(opening_list *list);

/* match.c */

/** One game, as it ended. */
typedef struct {
    int number; /* from 0 */
    ttt_tree *tree;
    int playing_x;   /* which contestant, after any swap */
    ttt_mark winner; /* on the board or by forfeit; TTT_EMPTY in a draw */
    message forfeit; /* why the loser gave no move; empty if it did */
    int64_t thinking_ms[CONTESTANTS], moves[CONTESTANTS];
} match_game;

typedef struct {
    player_id contestants[CONTESTANTS];
    const ttt_game *start;
    opening_list openings;
    bool swap2;
    int games, jobs;
    limits allowed;
    /** Gets each game as it ends, never two at once. False ends the match. */
    bool (*take)(void *context, const match_game *game);
    /** Polled from every thread; true ends the match. A game that it cuts short does not count. */
    bool (*interrupted)(void *context);
    void *context;
} match_plan;

/** What a contestant scored in a game: 0, 0.5 or 1. */
double match_score(const match_game *game, int contestant);

/**
 * Plays a match, in which `auto` starts afresh and follows its opponent. False if a player cannot
 * take part, or memory or threads are short.
 */
bool match_play(const match_plan *plan, message *why);

/* rating.c */

typedef struct {
    int wins, losses, draws;
} tally;

/** A difference in whole Elo points, with its 95% interval. A clean sweep has infinite ones. */
typedef struct {
    double elo, low, high;
} rating;

/** What a sequential test says so far. */
typedef enum { TEST_GOES_ON, TEST_NOT_STRONGER, TEST_STRONGER } test_result;

/** What a score of at least one game says of the strength of its owner. */
rating rating_of(tally games);

/** Tests "stronger by `elo`" against "no stronger", and is wrong one time in 20 either way. */
test_result sequential_test(tally games, double elo);

#endif
