/* Fits the curves from score to chance to the results of the games on stdin, and writes them as C.
 */
#include "games.h"

#include "coach/chance.h"

#include <math.h>
#include <stdlib.h>

enum { WIDEST = 1500, SCORES = 2 * WIDEST + 1, ROUNDS = 500 };

/* A knot with few positions near it stays near what the score is meant to say. */
static const double WEIGHT_OF_GUESS = 30;

static double positions[FAMILIES][SCORES], points[FAMILIES][SCORES];

static void count_game(const played_game *played) {
    ttt_game *game = new_game(rules_of(played), (ttt_rule)played->rule);
    for (int ply = 0; ply < played->length; ply++) {
        const played_move *move = &played->moves[ply];
        const family kind = ttt_family_of(game);
        ttt_game_play(game, cell_at(ttt_game_rules(game), move->cell));
        const int score = score_on_curve(move->score, ply);
        if (move->best == UNSEARCHED || abs(score) > WIDEST)
            continue;
        positions[kind][score + WIDEST]++;
        points[kind][score + WIDEST] += result_at(played, ply);
    }
    ttt_game_free(game);
}

/* Moves a knot to where the squared error on the two stretches beside it is least. */
static void fit_knot(family kind, double curve[KNOTS], int knot) {
    double error =
        WEIGHT_OF_GUESS * (logistic((double)KNOT_SCORES[knot] / VALUE_SCALE) - curve[knot]);
    double weight = WEIGHT_OF_GUESS;
    for (int other = knot - 1; other <= knot + 1; other += 2) {
        const int span =
            other >= 0 && other < KNOTS ? abs(KNOT_SCORES[other] - KNOT_SCORES[knot]) : 0;
        for (int step = other < knot; step < span; step++) {
            const int at = KNOT_SCORES[knot] + step * (other - knot) + WIDEST;
            const double share = 1 - (double)step / span;
            error +=
                share * (points[kind][at] -
                         positions[kind][at] * (share * curve[knot] + (1 - share) * curve[other]));
            weight += share * share * positions[kind][at];
        }
    }
    curve[knot] = fmin(fmax(curve[knot] + error / weight, knot > 0 ? curve[knot - 1] : 0),
                       knot + 1 < KNOTS ? curve[knot + 1] : 1);
}

int main(void) {
    played_game *games = NULL;
    for (size_t count = games_read(&games); count-- > 0;)
        count_game(&games[count]);
    free(games);
    puts("/* Written by tests/tune/chances.c. tests/bench/README.md says how to fit it again. */\n"
         "#include \"coach/chance.h\"\n\nconst int16_t ttt_chance_curves[FAMILIES][KNOTS] = {");
    for (family kind = 0; kind < FAMILIES; kind++) {
        double curve[KNOTS];
        for (int knot = 0; knot < KNOTS; knot++)
            curve[knot] = knot / (KNOTS - 1.0);
        for (int i = 0; i < ROUNDS * KNOTS; i++)
            fit_knot(kind, curve, i % KNOTS);
        for (int knot = 0; knot < KNOTS; knot++)
            printf("%s%ld", knot > 0 ? ", " : "    {", lround(1000 * curve[knot]));
        puts("},");
    }
    puts("};");
    return 0;
}
