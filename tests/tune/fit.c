/* Fits the weighted sum to the freestyle gomoku games on stdin, and writes weights.c. */
#include "games.h"
#include "model.h"

#include <stdlib.h>

enum { SIDE = 15 };

static void learn_game(position *board, const ttt_game *game, const played_game *played) {
    const played_move *moves = played->moves;
    ttt_position_load(board, game);
    for (int i = 0; i < played->length; i++) {
        const int result = i % 2 == 0 ? played->x_result : -played->x_result;
        const lesson from = {board, moves[i].best, moves[i].score, (result + 1) / 2.0};
        if (moves[i].best != UNSEARCHED) {
            value_learn(&from);
            order_learn(&from);
        }
        ttt_position_play(board, moves[i].cell);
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
    const ttt_rules rules = {SIDE, SIDE, NETWORK_K};
    position *board = checked(ttt_position_new(rules, TTT_FREESTYLE, NULL));
    ttt_game *game = NULL;
    ttt_game_new(&game, rules);
    played_game *games = NULL;
    for (size_t count = games_read(&games); count-- > 0;)
        if (games[count].side == SIDE && games[count].k == NETWORK_K &&
            games[count].rule == TTT_FREESTYLE)
            learn_game(board, checked(game), &games[count]);
    free(games);
    static weights fitted;
    value_fit(&fitted);
    order_fit(&fitted);
    print_weights(&fitted);
    return 0;
}
