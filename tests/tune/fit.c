/* Fits the weighted sum to the freestyle gomoku games on stdin, and writes weights.c. */
#include "model.h"

#include <stdlib.h>

enum { SIDE = 15 };

/* A result is the truth but noisy; the search's score is steady but has the old weights' faults. */
static const double SHARE_OF_RESULT = 0.4;

static void learn_game(position *board, const ttt_game *game, const played_game *played) {
    const played_move *moves = played->moves;
    ttt_position_load(board, game);
    for (int i = 0; i < played->length; ttt_position_play(board, moves[i++].cell)) {
        if (moves[i].best == UNSEARCHED)
            continue;
        const double chance =
            SHARE_OF_RESULT * result_at(played, i) +
            (1 - SHARE_OF_RESULT) * logistic((double)moves[i].score / VALUE_SCALE);
        const lesson from = lesson_of(board, &moves[i], (float)chance);
        if (!wins_by_fours(board, 1000))
            value_learn(&from);
        order_learn(&from);
    }
}

static void print_row(const int16_t *row, int count) {
    for (int i = 0; i < count; i++)
        printf("%s%d", i > 0 ? ", " : "{", row[i]);
    printf("}");
}

static void print_table(const char *name, const int16_t *mover, const int16_t *waiter, int count) {
    printf(".%s = {", name);
    print_row(mover, count);
    printf(", ");
    print_row(waiter, count);
    printf("},\n");
}

static void print_weights(const weights *fitted) {
    printf("/* Written by tests/tune/fit.c. tests/bench/README.md says how to fit it again. */\n"
           "#include \"engine/evaluate/weights.h\"\n\nconst weights ttt_weights = {\n");
    print_table("value", fitted->value[MOVER], fitted->value[WAITER], FEATURES);
    print_table("presence", fitted->presence[MOVER], fitted->presence[WAITER], THREATS);
    printf(".tempo = %d,\n", fitted->tempo);
    print_table("order", fitted->order[MOVER], fitted->order[WAITER], FEATURES);
    print_table("step", fitted->step[MOVER], fitted->step[WAITER], STEP_KINDS);
    printf("};\n");
}

int main(void) {
    const ttt_rules rules = {SIDE, SIDE, GOMOKU_K};
    position *board = checked(ttt_position_new(rules, TTT_FREESTYLE, NULL));
    const ttt_game *game = new_game(rules, TTT_FREESTYLE);
    played_game *games = NULL;
    for (size_t count = games_read(&games); count-- > 0;)
        if (is_gomoku(&games[count], SIDE))
            learn_game(board, game, &games[count]);
    free(games);
    static weights fitted;
    value_fit(&fitted);
    order_fit(&fitted);
    print_weights(&fitted);
    return 0;
}
