/*
 * Settles the search's margins by self-play (SPSA): it moves all of them at random, plays a pair of
 * games against the opposite move, and steps towards the winner. It prints them for margins.c.
 */
#include "duel.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { TABLE_BYTES = 1 << 21, SIDE = 15, REPORTS = 20 };

static const double RATE = 0.012;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static double values[MARGINS], reach[MARGINS];
static const uint8_t *weights_file;
static uint64_t nodes;
static long pairs, played;

static void print_values(FILE *out) {
    for (int i = 0; i < MARGINS; i++)
        fprintf(out, "%s%ld", i > 0 ? ", " : "{", lround(values[i]));
    fputs("}\n", out);
}

static void *play_pairs(void *first_seed) {
    const ttt_rules rules = {SIDE, SIDE, NETWORK_K};
    uint64_t seed = *(uint64_t *)first_seed;
    int margins[2][MARGINS];
    duellist sides[2];
    ttt_game *game = NULL;
    ttt_game_new(&game, rules);
    for (int side = 0; side < 2; side++) {
        sides[side] = (duellist){
            checked(ttt_search_team_new(rules, TTT_FREESTYLE, weights_file, TABLE_BYTES, 1)),
            nodes};
        sides[side].team->members[0].margins = margins[side];
    }
    pthread_mutex_lock(&lock);
    while (played < pairs) {
        double moves[MARGINS];
        for (int i = 0; i < MARGINS; i++) {
            moves[i] = random_below(&seed, 2) ? reach[i] : -reach[i];
            for (int side = 0; side < 2; side++)
                margins[side][i] = (int)lround(fmax(values[i] + (side ? -moves[i] : moves[i]),
                                                    i == ASPIRATION_WINDOW ? 4 : -2 * PLY));
        }
        pthread_mutex_unlock(&lock);
        const int lead = duel_pair(sides, checked(game), &seed);
        pthread_mutex_lock(&lock);
        for (int i = 0; i < MARGINS; i++)
            values[i] += RATE * (1.5 - (double)played / (double)pairs) * lead * moves[i];
        if (++played % (pairs / REPORTS + 1) == 0)
            print_values(stderr);
    }
    pthread_mutex_unlock(&lock);
    ttt_search_team_free(sides[0].team);
    ttt_search_team_free(sides[1].team);
    ttt_game_free(game);
    return NULL;
}

int main(int count, char **words) {
    if (count != 5) {
        fputs("usage: margins NETWORK|sum PAIRS NODES SEED\n", stderr);
        return 2;
    }
    weights_file = network_read(words[1]);
    pairs = strtol(words[2], NULL, 10);
    nodes = strtoull(words[3], NULL, 10);
    for (int i = 0; i < MARGINS; i++) {
        values[i] = (weights_file ? ttt_network_margins : ttt_sum_margins)[i];
        reach[i] = 4 + fabs(values[i]) / 4;
    }
    uint64_t seeds[2] = {strtoull(words[4], NULL, 10), ~strtoull(words[4], NULL, 10)};
    pthread_t second;
    if (pthread_create(&second, NULL, play_pairs, &seeds[1]) != 0)
        return 1;
    play_pairs(&seeds[0]);
    pthread_join(second, NULL);
    print_values(stdout);
    return 0;
}
