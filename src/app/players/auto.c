#include "app/players/auto.h"

#include <ttt/strategy.h>

#include <math.h>

follower follower_at_first(void) {
    return (follower){TTT_EASY_LEVEL, 0};
}

void follower_learn(follower *self, double score) {
    self->level = fmax(1, fmin(self->level + score - 0.5, TTT_LEVELS));
    self->games++;
}
