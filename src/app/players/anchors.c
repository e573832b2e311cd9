#include "app/players/anchors.h"

#include <math.h>

double rating_of_level(const ttt_game *game, double level) {
    (void)game;
    return 600 + 200 * level;
}

double level_of_rating(const ttt_game *game, double rating) {
    (void)game;
    return fmax(1, fmin((rating - 600) / 200, 10));
}
