#include "coach/chance.h"

#include "engine/bits.h"
#include "rules/game.h"

family ttt_family_of(const ttt_game *game) {
    enum { GOMOKU_K = 5, LARGEST_SMALL_BOARD = 11 * 11 };
    const ttt_rules rules = ttt_game_rules(game);
    if (rules.k != GOMOKU_K)
        return rules.k < GOMOKU_K ? FAMILY_SHORT_LINES : FAMILY_LONG_LINES;
    if (rules.rows * rules.columns <= LARGEST_SMALL_BOARD)
        return FAMILY_SMALL_GOMOKU;
    if (ttt_game_rule(game) != TTT_RENJU)
        return FAMILY_GOMOKU;
    return ttt_game_turn(game) == TTT_X ? FAMILY_RENJU_X_TO_MOVE : FAMILY_RENJU_O_TO_MOVE;
}

int ttt_chance_of(const ttt_game *game, int score) {
    /* The variants' engines score in logits, so theirs is the logistic curve. */
    static const int16_t LOGISTIC[KNOTS] = {1,   29,  95,  182, 269, 354, 438, 500,
                                            562, 646, 731, 818, 905, 971, 999};
    const int16_t *curve = is_plain(game) ? ttt_chance_curves[ttt_family_of(game)] : LOGISTIC;
    const ttt_rules rules = ttt_game_rules(game);
    if (is_plain(game))
        score =
            score_on_curve(score, rules.rows * rules.columns - ttt_game_empty_cells(game, NULL));
    if (score <= KNOT_SCORES[0] || score >= KNOT_SCORES[KNOTS - 1])
        return score < 0 ? 1 : 99;
    int above = 1;
    while (KNOT_SCORES[above] < score)
        above++;
    const int thousandths = curve[above] - (curve[above] - curve[above - 1]) *
                                               (KNOT_SCORES[above] - score) /
                                               (KNOT_SCORES[above] - KNOT_SCORES[above - 1]);
    return max_of(1, min_of((thousandths + 5) / 10, 99));
}
