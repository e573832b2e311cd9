/*
 * The two clocks of a game. They follow a referee, and write each side's time into its tree. So
 * undo and a saved game both bring the times back, and the referee need know nothing of them.
 */
#ifndef TTT_APP_CLOCKS_GAME_CLOCK_H
#define TTT_APP_CLOCKS_GAME_CLOCK_H

#include "app/referee/referee.h"

typedef struct {
    const open_game *game;
    int left_ms[SIDES]; /* before the present run */
    side_id actor;      /* where play stands, which is `at` */
    ttt_node at;
    bool is_running;
    int64_t since;
} game_clock;

/** Sets stopped clocks to a referee's game, and has them follow it. */
void clock_follow(game_clock *self, referee *judge);

/** Runs the actor's clock from a time of `milliseconds`, until the next change. */
void clock_start(game_clock *self, int64_t since);

/** Stops it. */
void clock_stop(game_clock *self);

/** The milliseconds that a side has left now. */
int clock_left(const game_clock *self, side_id side);

/** Whether a clock is running, and has run out. */
static inline bool clock_has_run_out(const game_clock *self) {
    return self->is_running && clock_left(self, self->actor) == 0;
}

/** Writes the times into the tree, where play stands. */
void clock_write(const game_clock *self);

/** Cuts a request down to what the actor can afford, if its clock is running. */
void clock_budget(const game_clock *self, ttt_request *request);

#endif
