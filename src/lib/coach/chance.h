/* From the search's score to a chance of winning. tests/tune/chances.c fits the curves. */
#ifndef TTT_COACH_CHANCE_H
#define TTT_COACH_CHANCE_H

#include <ttt/game.h>

#include <stdint.h>

/** Boards on which a score means about the same. */
typedef enum {
    FAMILY_SHORT_LINES,
    FAMILY_SMALL_GOMOKU,
    FAMILY_GOMOKU,
    FAMILY_RENJU_X_TO_MOVE,
    FAMILY_RENJU_O_TO_MOVE,
    FAMILY_LONG_LINES,
    FAMILIES
} family;

enum { KNOTS = 15 };

/** The scores between which a curve is straight. */
static const int KNOT_SCORES[KNOTS] = {-1500, -700, -450, -300, -200, -120, -50, 0,
                                       50,    120,  200,  300,  450,  700,  1500};

/** For each family, the chance at each knot, in thousandths. */
extern const int16_t ttt_chance_curves[FAMILIES][KNOTS];

/** A score as the curves take it. In self-play a lead counts for less the fuller the board is. */
static inline int score_on_curve(int score, int marks) {
    enum { UNSCALED_AT = 40, HALVED_AT = 50 };
    return score * (HALVED_AT + UNSCALED_AT) / (HALVED_AT + marks);
}

/** A game's family. */
family ttt_family_of(const ttt_game *game);

/** The chance, from 1 to 99, of a side to move that the search gives `score`. */
int ttt_chance_of(const ttt_game *game, int score);

#endif
