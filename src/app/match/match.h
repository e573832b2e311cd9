/* Games between two computers, several at a time if need be. */
#ifndef TTT_APP_MATCH_MATCH_H
#define TTT_APP_MATCH_MATCH_H

#include "app/match/openings.h"
#include "app/players/players.h"

#include <stdatomic.h>

enum { CONTESTANTS = 2, MOST_JOBS = 64 };

/** One game, as it ended. */
typedef struct {
    int number; /* from 0 */
    ttt_tree *tree;
    int playing_x;   /* which contestant, after any swap */
    message forfeit; /* why the loser gave no move; empty if it did */
    int64_t thinking_ms[CONTESTANTS], moves[CONTESTANTS];
} match_game;

typedef struct {
    player_id contestants[CONTESTANTS];
    const ttt_game *start;
    const opening_list *openings;
    bool swap2;
    int games, jobs;
    limits allowed;
    /** Gets each game as it ends, never two at once. False ends the match. */
    bool (*take)(void *context, const match_game *game);
    /** Polled from every thread; true ends the match. A game that it cuts short does not count. */
    bool (*interrupted)(void *context);
    void *context;
} match_plan;

/** Plays a match. False if a player cannot take part, or memory or threads are short. */
bool match_play(const match_plan *plan, message *why);

#endif
