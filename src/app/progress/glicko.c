#include "app/progress/glicko.h"

#include <math.h>
#include <stdbool.h>

enum { MOST_STEPS = 100 };

static const double SCALE = 173.7178; /* rating points to the paper's unit */
static const double TAU = 0.5;        /* how fast the volatility may change */
static const double TOLERANCE = 1e-6;
static const double PI = 3.14159265358979323846;

/* In the paper's terms: the logarithm of sigma squared, delta squared, and phi squared plus v. */
typedef struct {
    double old, surprise, spread;
} period;

static double misfit(const period *it, double x) {
    const double added = exp(x);
    const double total = it->spread + added;
    return added * (it->surprise - total) / (2 * total * total) - (x - it->old) / (TAU * TAU);
}

/* Finds where the misfit is 0, by the Illinois method. */
static double new_volatility(const period *it) {
    double a = it->old;
    double b = it->surprise > it->spread ? log(it->surprise - it->spread) : a - TAU;
    double at_a = misfit(it, a);
    double at_b = misfit(it, b);
    while (it->surprise <= it->spread && at_b < 0)
        at_b = misfit(it, b -= TAU);
    for (int step = 0; step < MOST_STEPS && fabs(b - a) > TOLERANCE; step++) {
        const double c = a + (a - b) * at_a / (at_b - at_a);
        const double at_c = misfit(it, c);
        const bool crosses = at_c * at_b <= 0;
        a = crosses ? b : a;
        at_a = crosses ? at_b : at_a / 2;
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

skill glicko_update(skill before, const rated_game *games, int count) {
    double information = 0; /* 1 / v */
    double gain = 0;
    for (const rated_game *game = games; game < games + count; game++) {
        const double doubt = game->deviation / SCALE;
        const double weight = 1 / sqrt(1 + 3 * doubt * doubt / (PI * PI));
        const double odds = exp(weight * (game->rating - before.rating) / SCALE);
        /* E(1 - E), in a form that does not round to 0 however far apart the two are. */
        information += weight * weight * odds / ((1 + odds) * (1 + odds));
        gain += weight * (game->score - 1 / (1 + odds));
    }
    const double variance = before.deviation * before.deviation / (SCALE * SCALE);
    const double volatility = new_volatility(&(period){2 * log(before.volatility),
                                                       gain * gain / (information * information),
                                                       variance + 1 / information});
    const double after = 1 / (1 / (variance + volatility * volatility) + information);
    return (skill){before.rating + SCALE * after * gain, SCALE * sqrt(after), volatility};
}
