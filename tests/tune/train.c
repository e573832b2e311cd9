/* Trains the network on the self-play games on stdin, and writes its weights to stdout. */
#include "float_network.h"

#include <math.h>
#include <stdlib.h>

enum { GAMES_A_BATCH = 256, ONE_MOVE_IN = 6, HELD_OUT_ONE_IN = 50, REPORTS = 5, MOST_RULES = 8 };
enum { LATE_PLY = 60 };

/* A result is the truth but noisy; the search's score is steady but has the old weights' faults. */
static const float SHARE_OF_RESULT = 0.5F;
static const float RATE = 0.007F, DECAY = 0.02F, WINDOW_DECAY = 0.3F, WINDOW_RATE = 0.15F;

static line_kinds kinds;
static parameters model, gradient, mean, square;

/* All the games have one K. */
static position *empty_board(const played_game *game) {
    static position *boards[TTT_MAX_SIDE + 1][TTT_MAX_SIDE + 1][MOST_RULES];
    static ttt_game *games[TTT_MAX_SIDE + 1][TTT_MAX_SIDE + 1][MOST_RULES];
    position **board = &boards[game->rows][game->columns][game->rule];
    if (!*board) {
        const ttt_rules rules = rules_of(game);
        *board = checked(ttt_position_new(rules, (ttt_rule)game->rule, &kinds));
        games[game->rows][game->columns][game->rule] = new_game(rules, (ttt_rule)game->rule);
    }
    ttt_position_load(*board, games[game->rows][game->columns][game->rule]);
    return *board;
}

/* The chance that a score of the search stands for. */
static float chance_of(int score) {
    return 1 /
           (1 + expf((float)max_of(-MAX_EVALUATION, min_of(-score, MAX_EVALUATION)) / VALUE_SCALE));
}

/* The result says nothing of a position that came before a move made at random. */
static float chance_at(const played_game *game, int ply) {
    float later = (float)result_at(game, 0);
    for (int i = game->length - 1; i >= ply; i--) {
        const played_move *move = &game->moves[i];
        if (move->best == UNSEARCHED)
            continue;
        const float x_chance = chance_of(i % 2 ? -move->score : move->score);
        later = move->cell != move->best ? x_chance : 0.9F * later + 0.1F * x_chance;
    }
    return SHARE_OF_RESULT * (ply % 2 ? 1 - later : later) +
           (1 - SHARE_OF_RESULT) * chance_of(game->moves[ply].score);
}

static void study(const played_game *game, uint64_t *seed, parameters *slopes, losses *total) {
    position *board = empty_board(game);
    /* The ends of long games are many and teach little, so they are mostly left out. */
    const int end =
        seed && random_below(seed, 3) > 0 ? min_of(game->length, LATE_PLY) : game->length;
    for (int ply = 0; ply < end; ttt_position_play(board, game->moves[ply++].cell)) {
        const played_move *move = &game->moves[ply];
        if (move->best == UNSEARCHED || (seed && random_below(seed, ONE_MOVE_IN) > 0) ||
            wins_by_fours(board, 200))
            continue;
        const lesson from = lesson_of(board, move, chance_at(game, ply));
        network_learn(&model, &from, slopes, total);
    }
}

/* AdamW. Single windows learn more slowly and fade faster, since most are rare. */
static void step(float rate) {
    float *values = (float *)&model;
    float *slopes = (float *)&gradient;
    float *means = (float *)&mean;
    float *squares = (float *)&square;
    for (int i = 0; i < PARAMETERS; i++) {
        means[i] += 0.1F * (slopes[i] - means[i]);
        squares[i] += 0.01F * (slopes[i] * slopes[i] - squares[i]);
        values[i] -=
            rate * ((i < WINDOW_BYTES ? WINDOW_RATE : 1) * means[i] / (sqrtf(squares[i]) + 0.01F) +
                    (i < WINDOW_BYTES ? WINDOW_DECAY : DECAY) * values[i]);
        slopes[i] = 0;
    }
}

static void report(const char *label, losses total) {
    fprintf(stderr, "%s: value %.5f, order %.4f, best move first %.1f%% (%.0f)   ", label,
            total.value / total.values, total.policy / total.policies,
            100 * total.hits / total.policies, total.values);
}

int main(int count, char **words) {
    if (count != 2 && count != 3) {
        fputs("usage: train EPOCHS [NETWORK_TO_START_FROM] < GAMES > NETWORK\n", stderr);
        return 2;
    }
    played_game *games = NULL;
    const size_t game_count = games_read(&games);
    const long batches =
        strtol(words[1], NULL, 10) * (long)game_count * ONE_MOVE_IN / GAMES_A_BATCH + REPORTS;
    uint64_t seed = 1;
    count == 3 ? network_load(&model, network_read(words[2])) : network_randomise(&model);
    losses trained = {0};
    for (long batch = 1; batch <= batches; batch++) {
        network_begin(&model, &kinds);
        for (int i = 0; i < GAMES_A_BATCH; i++) {
            const int number = random_below(&seed, (int)game_count);
            if (number % HELD_OUT_ONE_IN != 0)
                study(&games[number], &seed, &gradient, &trained);
        }
        network_end(&gradient);
        step(RATE * fminf((float)batch / 50, 1 - (float)batch / (float)batches));
        if ((batches - batch) % (batches / REPORTS) != 0)
            continue;
        losses held_out = {0};
        network_begin(&model, &kinds);
        for (size_t number = 0; number < game_count; number += HELD_OUT_ONE_IN)
            study(&games[number], NULL, NULL, &held_out);
        report("trained", trained);
        report("held out", held_out);
        fputc('\n', stderr);
        trained = (losses){0};
    }
    network_write(&model);
    free(games);
    return 0;
}
