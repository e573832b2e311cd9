/* Games between computers: their openings, their play, and what their score says. */
#ifndef TTT_APP_MATCH_MATCH_H
#define TTT_APP_MATCH_MATCH_H

#include "app/clocks/time_control.h"
#include "app/players/players.h"

enum { SEATS = 2, MOST_CONTESTANTS = 200, MOST_JOBS = 64 };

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

/** One game, as it ended. The earlier of its two contestants has the first seat. */
typedef struct {
    int number; /* from 0 */
    ttt_tree *tree;
    int contestants[SEATS];
    int playing_x;   /* which seat, after any swap */
    ttt_mark winner; /* on the board or off it; TTT_EMPTY in a draw */
    message forfeit; /* why the loser gave no move; empty if it did, or lost on time */
    message remarks[SEATS];
    int64_t thinking_ms[SEATS], moves[SEATS];
} match_game;

typedef struct {
    player_id contestants[MOST_CONTESTANTS];
    int count;
    const ttt_game *start;
    opening_list openings;
    bool swap2;
    time_control clock;
    int games; /* in all: each round has one for every pair */
    int jobs;
    limits allowed;
    /** Gets each game as it ends, never two at once. False ends the match. */
    bool (*take)(void *context, const match_game *game);
    /** Polled from every thread; true ends the match. A game that it cuts short does not count. */
    bool (*interrupted)(void *context);
    void *context;
} match_plan;

/** How many pairs so many contestants make. */
static inline int pairs_among(int count) {
    return count * (count - 1) / 2;
}

/** What a seat scored in a game: 0, 0.5 or 1. */
double match_score(const match_game *game, int seat);

/**
 * Plays a match, in which `auto` starts afresh and follows its opponents. False if memory or
 * threads are short.
 */
bool match_play(const match_plan *plan, message *why);

/* rating.c */

typedef struct {
    int wins, losses, draws;
    int repeats; /* of earlier games: these count in a score, but are no evidence for it */
} tally;

/** How many games there are. */
static inline int games_in(tally results) {
    return results.wins + results.losses + results.draws;
}

/** One for a win, and a half for a draw. */
static inline double points_in(tally results) {
    return results.wins + results.draws / 2.0;
}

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

/* standings.c */

/** How one contestant has done. */
typedef struct {
    tally score;
    int forfeits;
    message first_forfeit, remark;
    int met[MOST_CONTESTANTS]; /* games against each of the others */
} contestant_record;

/** How they all have. Start it zeroed, but for `plan`. */
typedef struct {
    const match_plan *plan;
    contestant_record of[MOST_CONTESTANTS];
    int games, repeats;
    void *seen; /* a key for each game, in a tree of tsearch's */
} standings;

/** Takes in a game. */
void standings_add(standings *self, const match_game *game);

/** Lists the contestants, best first; equals keep their order. */
void standings_order(const standings *self, int order[MOST_CONTESTANTS]);

/** The ratings that best explain the points, with a mean of 0. */
void standings_rate(const standings *self, double elo[MOST_CONTESTANTS]);

/** Frees what it holds. */
void standings_free(standings *self);

#endif
