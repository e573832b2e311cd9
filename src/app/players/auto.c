#include "app/players/auto.h"

#include <ttt/strategy.h>

#include <limits.h>
#include <math.h>

follower follower_at_first(void) {
    return (follower){TTT_EASY_LEVEL, 0};
}

/*
 * A staircase: up after the opponent's win, and as far down after a loss. The steps shrink as it
 * finds its place, but never to nothing, since people improve. The level cannot drift far, so the
 * wins and losses must come out about even.
 */
void follower_learn(follower *self, double score) {
    const double first_step = 1.5;
    const double least_step = 0.2;
    const double step = fmax(first_step / (1 + self->games / 2.0), least_step);
    self->level = fmax(1, fmin(self->level + step * (2 * score - 1), TTT_LEVELS));
    self->games += self->games < INT_MAX;
}
