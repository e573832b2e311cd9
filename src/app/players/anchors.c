#include "app/players/anchors.h"

#include "app/game_facts.h"

#include <ttt/strategy.h>

#include <math.h>
#include <string.h>

/** The game that stands for a family, and the ratings of its levels, which rise strictly. */
typedef struct {
    const char *variant;
    ttt_rules rules;
    double ratings[TTT_LEVELS];
} anchor;

#include "app/players/anchors.inc"

/* Where there is little room for a line, most games are drawn and the levels lie close. */
static double room_on(ttt_rules rules) {
    return (double)(rules.rows * rules.columns) / (rules.k * rules.k);
}

/* A variant is nearest to its own rows, and if it has none, to those of the plain game. */
static double distance(const anchor *row, const ttt_game *game) {
    enum { TO_OTHER_LADDER = 10, TO_PLAIN = 100 }; /* short lines never have gomoku's long ladder */
    const ttt_rules rules = ttt_game_rules(game);
    const double between_boards =
        fabs(log(room_on(rules) / room_on(row->rules))) +
        2 * fabs(log((double)rules.k / row->rules.k)) +
        TO_OTHER_LADDER * (rules.k < GOMOKU_K && row->rules.k >= GOMOKU_K);
    if (strcmp(row->variant, variant_of(game)) == 0)
        return between_boards;
    return row->variant[0] ? HUGE_VAL : TO_PLAIN + between_boards;
}

static const double *ratings_in(const ttt_game *game) {
    const anchor *nearest = ANCHORS;
    for (size_t i = 1; i < sizeof ANCHORS / sizeof *ANCHORS; i++)
        if (distance(&ANCHORS[i], game) < distance(nearest, game))
            nearest = &ANCHORS[i];
    return nearest->ratings;
}

double rating_of_level(const ttt_game *game, double level) {
    const double *ratings = ratings_in(game);
    const double place = fmax(1, fmin(level, TTT_LEVELS)) - 1;
    const int below = (int)fmin(place, TTT_LEVELS - 2);
    return ratings[below] + (place - below) * (ratings[below + 1] - ratings[below]);
}

double level_of_rating(const ttt_game *game, double rating) {
    const double *ratings = ratings_in(game);
    int below = 0;
    while (below < TTT_LEVELS - 2 && ratings[below + 1] < rating)
        below++;
    const double share = (rating - ratings[below]) / (ratings[below + 1] - ratings[below]);
    return 1 + below + fmax(0, fmin(share, 1));
}
