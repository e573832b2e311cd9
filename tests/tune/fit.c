/* Fits the engine's weights to self-play games on stdin, and writes src/engine/weights.c. */
#include "model.h"
#include "sample.h"

#include <stdio.h>

static void learn_game(position *board, ttt_game *game, game_header header, const sample *moves) {
    ttt_game_seek(game, 0);
    ttt_position_load(board, game);
    for (int i = 0; i < header.length; i++) {
        const int result = i % 2 == 0 ? header.x_result : -header.x_result;
        const lesson from = {board, moves[i].cell, moves[i].score, (result + 1) / 2.0};
        if (moves[i].searched) {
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
           "#include \"engine/weights.h\"\n\nconst weights ttt_weights = {\n");
    print_table("value", fitted->value[MOVER], fitted->value[WAITER], FEATURES);
    print_table("presence", fitted->presence[MOVER], fitted->presence[WAITER], THREATS);
    printf(".tempo = %d,\n", fitted->tempo);
    print_table("order", fitted->order[MOVER], fitted->order[WAITER], FEATURES);
    print_table("step", fitted->step[MOVER], fitted->step[WAITER], STEP_KINDS);
    printf("};\n");
}

int main(void) {
    const ttt_rules rules = {TUNE_SIDE, TUNE_SIDE, TUNE_K};
    position *board = ttt_position_new(rules, &ttt_weights);
    ttt_game *game = NULL;
    if (!board || ttt_game_new(&game, rules) != TTT_OK)
        return 1;
    game_header header;
    sample moves[TUNE_CELLS];
    int games = 0;
    for (; fread(&header, sizeof header, 1, stdin) == 1; games++) {
        const size_t length = (size_t)header.length;
        if (length > TUNE_CELLS || fread(moves, sizeof *moves, length, stdin) != length)
            break;
        learn_game(board, game, header, moves);
    }
    if (games == 0 || !feof(stdin)) {
        fputs("fit: the input is not what self_play writes\n", stderr);
        return 1;
    }
    static weights fitted;
    value_fit(&fitted);
    order_fit(&fitted);
    print_weights(&fitted);
    return 0;
}
